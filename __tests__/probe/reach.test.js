// The tools behind package managers and wrappers, and what runners make of their operands. All under extended.
import { describe, expect, test } from 'vitest'
import { probeFiles } from '../support/memory.js'
import { PLAN, plan, planPath, repo, summaryOf, task } from '../support/plans.js'

const project = (name, manifest, more = {}) => ({
  [`${name}/package.json`]: manifest,
  [`${name}/src/pay.test.ts`]: '',
  [`${name}/src/pay.ts`]: '',
  [`${name}/util/money.ts`]: '',
  ...Object.fromEntries(Object.entries(more).map(([path, content]) => [`${name}/${path}`, content])),
})
const vitest = {
  scripts: { test: 'vitest --run', unit: 'dotenv -e .env -- vitest run' },
  devDependencies: { vitest: '^4.1.0' },
}
const floor = '[tool.pytest.ini_options]\naddopts = "--cov --cov-fail-under=80"\n'
const files = {
  ...project('ui', vitest, { 'vite.config.ts': "test: { coverage: { include: ['src/**'] } }" }),
  ...project('nine', { ...vitest, packageManager: 'pnpm@9.15.0' }),
  ...project('ten', { ...vitest, packageManager: 'pnpm@10.4.0+sha512.abc' }),
  ...project('own', { scripts: { vitest: 'node run.js' } }),
  ...project('inline', {}, { 'vitest.config.ts': "test: { includeSource: ['src/**/*.ts'] }" }),
  ...project(
    'wide',
    {},
    {
      'vitest.config.mts': "test: { include: [\n'../e2e/**/*.spec.ts'] }",
      'playwright.config.ts': "testDir: '../e2e'",
    },
  ),
  ...project('j29', { scripts: { test: 'jest' }, devDependencies: { jest: '~29.7.0' } }),
  ...project('jany', { devDependencies: { jest: '>=29' } }),
  ...project('six', { devDependencies: { typescript: '^6.0.0' } }, { 'tsconfig.json': {} }),
  'e2e/login.spec.ts': '',
  'crate/Cargo.toml':
    '[package]\nname = "till"\n[features]\nfast = []\n[dependencies]\nserde = { optional = true }\n[[test]]\nname = "slow"\n',
  'crate/src/main.rs': '',
  'crate/tests/totals.rs': '',
  'crate/tests/refunds/main.rs': '',
  'many/Cargo.toml': '[workspace]\nmembers = ["a"]\n',
  'ex/apps/pay/test/pay_test.exs': '',
  'py/pyproject.toml': `[project]\ndependencies = ["pytest"]\n${floor}`,
  'py/test_a.py': '',
  'two/pytest.ini': '',
  'two/pyproject.toml': floor,
  'two/test_a.py': '',
  'reset/pytest.toml': '[pytest]\naddopts = ["--cov", "--cov-fail-under=80", "--cov-reset"]\n',
  'reset/test_a.py': '',
  'req/requirements.txt': 'pytest\n',
  'req/tests/requirements.txt': 'pytest-timeout\n',
  'app/pyproject.toml': '[project]\ndependencies = ["flask"]\n[tool.pytest.ini_options]\n',
}

function rowOf(command, declared = '', action = 'Do it.', more = {}) {
  const text = plan(task(command, declared).replace('Do it.', action), 'wave: 2')
  return probeFiles({ ...repo, ...files, ...more, [PLAN]: text }, { checks: 'extended', only: [PLAN] }).commands[0]
}
const verdictOf = ({ findings, status }) => findings.map(({ reason }) => reason).join() || status

const [NA, PENDING, MISSING] = ['not_applicable', 'pending_creation', 'path_missing']
const [INVALID, DROPPED, CONFLICT] = ['invalid_arguments', 'argument_dropped', 'config_conflict']

// A command, its verdict, and perhaps its task's files, its action and more files.
const groups = {
  'a tool behind another': [
    ['cd ui && pnpm vitest run -x', INVALID],
    ['cd ui && yarn vitest run -- gone', MISSING],
    ['cd ui && bun run vitest gone', MISSING],
    ['cd ui && pnpm dotenv -e .env vitest -- gone', MISSING],
    ['cd ui && pnpm tsc', MISSING],
    ['yarn workspace @store/web vitest gone', MISSING],
    ['cd fresh && pnpm vitest -x', INVALID, 'fresh/package.json'],
    ['cd own && pnpm vitest -x', 'ok'],
    ['cd ui/src && pnpm vitest gone', 'manifest_inherited'],
    ['cd ui && pnpm grep a gone.txt', 'ok'],
    ['cd ui && node node_modules/vitest/vitest.mjs -x', INVALID],
    ['cd ui && node --experimental-vm-modules ./node_modules/.bin/jest -x', INVALID],
    ['cd ui && node ../node_modules/@playwright/test/cli.js test gone', MISSING],
    ['cd ui && node node_modules/other/test.js -f gone.txt', 'ok'],
    ['cd ui && npm run unit -- gone', MISSING],
    ['cd ui && npm exec vitest -- run pay', 'ok'],
    ['conda run -n shop --no-capture-output pytest api/gone.py', MISSING],
    ['dotenv run -- pytest api/gone.py', MISSING],
    ['yarn workspace @store/web storybook', 'script_missing'],
    ['yarn workspace @store/web gen:icons', 'ok'],
    ['yarn workspace @store/web gen:icons', 'script_missing', '', '', { 'yarn.lock': '# yarn lockfile v1\n' }],
  ],
  'dropped words': [
    ['cd ten && pnpm test -- pay', DROPPED],
    ['cd ten && pnpm test -- --run', 'ok'],
    ['cd nine && pnpm run test -- pay', DROPPED],
    ['cd nine && pnpm test -- pay', 'ok'],
    ['cd nine && pnpm test -- -x', INVALID],
    ['cd ui && pnpm test -- pay', 'ok'],
    ['cd ui && pnpm test -- gone -x', MISSING],
    ['cd ui && pnpm test -x', INVALID],
    ['cd j29 && pnpm run test -- pay', 'ok'],
    ['cd j29 && npm test --coverage', DROPPED],
    ['cd j29 && npm test --silent -- --coverage', 'ok'],
    ['cd j29 && npx jest --testPathPatterns=pay', DROPPED],
    ['node --check scripts/seed.js ui/src/pay.ts', DROPPED],
    ['bash -n scripts/seed.js b.sh', DROPPED],
    ['node --check scripts/seed.js passes', 'ok'],
    ['node scripts/seed.js a.json', 'ok'],
  ],
  'rejected words': [
    ['cd ui && npm test -- --run', INVALID],
    ['cd ui && npx vitest run --run', 'ok'],
    ['cd ui && npx vitest --poolOptions.forks.singleFork', INVALID],
    ['cd nine && pnpm test --coverage', INVALID],
    ['cd ten && pnpm test --coverage', 'ok'],
    ['cd j29 && npx jest --testPathPatterns pay', INVALID],
    ['cd jany && npx jest --testPathPatterns pay', 'ok'],
    ['cd ui && bun test -x', INVALID],
    ['cd six && npx tsc --noEmit -b', INVALID],
    ['cd six && npx tsc -b --noEmit', 'ok'],
    ['cd six && npx tsc --noEmit src/pay.ts', INVALID],
    ['cd six && npx tsc --ignoreConfig src/pay.ts', 'ok'],
  ],
  'an edited manifest': [
    ['cd ui && npm test -- --reporter=basic', INVALID, 'ui/package.json', 'Add zod 4.'],
    ['cd ui && npm test -- --reporter=basic', 'ok', 'ui/package.json', 'Pin "vitest": "^3.2".'],
    ['cd ui && npm test -- --reporter=basic', 'ok', 'ui/package.json', 'Downgrade vitest to version 3.'],
    ['cd ui && npm test -- --reporter=basic', INVALID, '', 'We once had vitest@3.'],
    ['cd ui && npm test -- --runInBand', 'ok', 'ui/package.json', 'Make the test script run jest.'],
    ['cd py && pytest --timeout=9', INVALID, 'py/pyproject.toml', 'Add httpx.'],
    ['cd py && pytest --timeout=9', 'ok', 'py/pyproject.toml', 'Add Pytest_Timeout.'],
  ],
  cargo: [
    ['cd crate && cargo test --features "fast serde default dep/x"', 'ok'],
    ['cd crate && cargo test -F fast -F slow', INVALID],
    ['cargo test --manifest-path crate/Cargo.toml --features slow', INVALID],
    ['cd many && cargo test -p till --features slow', INVALID],
    ['cd many && cargo test --features slow --test gone', 'ok'],
    ['cd crate && cargo test --workspace --features slow --test gone', 'ok'],
    ['cd crate && cargo test --features slow --test gone', 'ok', 'crate/Cargo.toml'],
    ['cd crate && cargo test --test totals --test refunds --test slow --bin till --test "a*"', 'ok'],
    ['cd crate && cargo test --test total', MISSING],
    ['cd crate && cargo run --bin other', MISSING],
    ['cd crate && cargo bench --bench slow', MISSING],
    ['cd crate && cargo run --example demo', PENDING, 'crate/examples/demo/main.rs'],
  ],
  filters: [
    ['cd ui && npx vitest run src/pay.ts', MISSING],
    ['cd ui && npx vitest run money', MISSING],
    ['cd ui && npx vitest run util', MISSING],
    ['cd ui && npx vitest run util', PENDING, 'ui/util/money.test.ts'],
    ['cd ui && npx vitest run util', PENDING, 'ui/util/*.test.ts'],
    ['cd ui && npx vitest run util', MISSING, 'ui/util/money.ts'],
    ['cd ui && npx vitest run src/new.ts', MISSING, 'ui/src/new.ts'],
    ['cd ui && npx vitest run src/pay.ts', 'ok', 'ui/vite.config.ts'],
    ['cd ui && npx vitest run . src pay --coverage false', 'ok'],
    ['cd ui && npx vitest run --passWithNoTests gone', MISSING],
    ['cd ui && npx jest --findRelatedTests src/pay.ts', 'ok'],
    ['cd inline && npx vitest run src/pay.ts', 'ok'],
    ['cd wide && npx vitest run login && npx playwright test login.spec.ts', 'ok'],
    ['cd wide && npx playwright test cart.spec.ts', PENDING, 'e2e/cart.spec.ts'],
    ['cd wide && npx playwright test gone.spec.ts', MISSING],
    ['cd ui && npx playwright test login.spec.ts', MISSING],
    ['cd ui && npx playwright test -c ../e2e/pw.ts login.spec.ts', 'ok'],
    ['cd ex && mix test test/pay_test.exs:3', 'ok'],
    ['cd ex && mix test test/gone_test.exs', MISSING],
    ['mix test test/pay_test.exs', MISSING],
    ['cd ui && npx playwright test ../e2e', 'ok'],
    ['npx vitest run cache', 'ok', '', '', { 'cache/deep/a.test.ts': '' }],
  ],
  'a runner with no operand': [
    ['pytest -q', 'ok'],
    ['npx vitest run', 'ok'],
    ['flutter test', NA],
    ['flutter test', PENDING, 'test/a_test.dart'],
    ['flutter test', NA, 'test/helper.dart'],
    ['pytest $TESTS', NA],
  ],
  'a folder that is only promised': [
    ['cd front && npm run build', MISSING, 'front/src/a.ts'],
    ['cd front && cargo test', MISSING, 'front/src/a.rs'],
    ['npm --prefix front run check', MISSING, 'front/src/a.ts'],
    ['cd front && npm run check', PENDING, 'front/src/a.ts'],
    ['cd crate/front && cargo test', PENDING, 'crate/front/a.rs'],
    ['cd front && npm run build', PENDING, 'front/'],
    ['cd front && npm run build', PENDING, 'front/src/a.ts', 'Run `pnpm create vite front`.'],
    ['cd front && npm run build', PENDING, 'front/src/a.ts', 'Write front/package.json.'],
    ['cd front && npm init -y && npm run build', PENDING, 'front/src/a.ts'],
    ['cd front && npx tsc', PENDING, 'front/src/a.ts'],
  ],
  'a file that the action names': [
    ...[
      'Create `api/new.py` with three cases.',
      'First, write a new unit test in **api/new.py**:',
      'Add api/a.py, api/b.py and api/new.py.',
    ].map((action) => ['pytest api/new.py', PENDING, '', action]),
    ...[
      'The cases in `api/new.py` must stay green.',
      'Add a case to `api/new.py`.',
      'Add a case in `api/new.py`.',
      'Do not create `api/new.py`.',
      'Create `api/a.py`. api/new.py covers it.',
      'Create `api/a.py` like `api/new.py`.',
      'Create `new.py`.',
    ].map((action) => ['pytest api/new.py', MISSING, '', action]),
    ['cd fresh', 'missing_dir', '', 'Create `fresh/a.ts`.'],
  ],
  'other files': [
    ['cd proxy && go build ./cmd && ./cmd.exe && ./server --help', 'ok'],
    ['cd proxy && go build ./cmd && cat notes.md', MISSING],
    ['cd proxy && go vet ./cmd && ./server', MISSING],
    ['cd proxy && go test ./cm... ./cmd/.../x', 'ok'],
    ['cd api && pytest tests/test_new.py', 'ok', 'tests/test_new.py'],
    ['cd api && pytest api/tests/test_new.py', MISSING, 'api/tests/test_new.py'],
    ['cd api && pytest checks/test_new.py', MISSING, 'checks/test_new.py'],
  ],
  pytest: [
    ['cd py && pytest test_a.py', CONFLICT],
    ['cd py && PYTEST_ADDOPTS=--no-cov pytest test_a.py', 'ok'],
    ['cd two && pytest test_a.py', 'ok'],
    ['cd reset && pytest test_a.py', 'ok'],
    ['cd req && pytest --timeout=9', 'ok'],
    ['cd req && pytest -n 2', INVALID],
    ['cd app && pytest -n 2', 'ok'],
  ],
}

describe.each(Object.entries(groups))('%s', (_, cases) => {
  test.each(cases)('%s is %s (%#)', (command, verdict, ...rest) => {
    expect(verdictOf(rowOf(command, ...rest))).toBe(verdict)
  })
})

test("an earlier plan's prose counts, and a later one's does not", () => {
  const other = (wave) => ({
    [planPath('01', '02')]: plan(task('', 'py/pyproject.toml').replace('Do it.', 'Add pytest-xdist.'), `wave: ${wave}`),
  })
  expect([1, 3].map((wave) => verdictOf(rowOf('cd py && pytest -n 2', '', '', other(wave))))).toEqual(['ok', INVALID])
})

test("a file that only a later task's action creates is missing", () => {
  const text = task('pytest api/new.py') + task('').replace('Do it.', 'Create api/new.py')
  expect(probeFiles({ ...repo, [PLAN]: text }, { checks: 'extended' }).commands.map(verdictOf)).toEqual([MISSING])
})

test.each(['cd gone', 'cat gone.txt', 'pnpm -F gone test'])(
  'in an executed plan, %s is not asked for a declaration or given a cause',
  (command) => {
    expect(rowOf(command, 'gone.txt', '', { [summaryOf(PLAN)]: '' }).findings[0].message).toMatch(
      /(?:checkout|package)\. The plan was already executed\.$/,
    )
  },
)

test.each([
  'files_modified: !!seq [fresh/package.json]',
  'files_modified: &all [fresh/package.json]\nbroken: "',
  'all: &all\n  - fresh/package.json\nfiles_modified: *all',
  'common: &c { files_modified: [fresh/package.json] }\n<<: *c',
  '{ "wave": 1, "files_modified": ["\\u0066resh\\/package.json"] }',
  '? files_modified\n: - &a fresh/package.json',
  'files_modified: ["fresh\\new.ts"]',
])('the frontmatter %j promises what it says', (frontmatter) => {
  expect(probeFiles({ [PLAN]: plan(task('cd fresh && npm test'), frontmatter) }).status).toBe(PENDING)
})
