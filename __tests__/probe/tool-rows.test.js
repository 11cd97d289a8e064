// One case for each small condition in the tools' rows that the larger samples do not depend on.
import { describe, expect, test } from 'vitest'
import { hasUnmatchedBracket, literalsOf, strayBars } from '../../src/probe/tools/grep-pattern.ts'
import { rowOf } from '../support/memory.js'

const options = { checks: 'extended', severity: { failure_hidden: 'warning' } }
const findingsOf = (command, files) => rowOf(command, { ...options, files }).findings
const found = (command, files) =>
  findingsOf(command, files)
    .map(({ reason }) => reason)
    .join(' ')

test.each([
  ...['flutter build web', 'docker build .', 'docker buildx build .', 'docker compose build', 'dotnet test'],
  ...['dotnet build', 'mix compile', 'go -C proxy build', 'go -C proxy vet', 'next build', 'next lint', 'vite build'],
  ...['mocha', 'jest', 'playwright test', 'mvnw verify', 'gradle check', 'ctest', 'xcodebuild', 'rspec', 'mypy api'],
  ...['cd engine && cargo test', 'cd engine && cargo clippy', 'cargo nextest run', 'cd web && tsc', 'swift test'],
])('%s is a check, so a pipe hides its failure', (command) => {
  expect(found(`${command} | tail -1`, { 'Package.swift': '' })).toBe('failure_hidden')
})

test.each([
  ...['npx', 'npx cross-env A=1', 'corepack', 'env', 'env time', 'python -m', 'poetry run', 'bundle exec'].map(
    (wrapper) => `${wrapper} npm --prefix gone test`,
  ),
  'yarn --cwd gone test',
  'mvn -qf gone/pom.xml test',
  'npm --prefix gone install',
])('%s blocks', (command) => expect(findingsOf(command)).toMatchObject([{ severity: 'blocker' }]))

const [INVALID, MISSING, SCRIPT] = ['invalid_arguments', 'path_missing', 'script_missing']
const [NOTHING, CONFLICT] = ['checks_nothing', 'config_conflict']

const under = (packageManager, more) => ({
  'package.json': { packageManager, workspaces: ['web', 'libs/*'], scripts: { check: 'x' } },
  'pnpm-workspace.yaml': 'packages: [web, libs/*]',
  ...more,
})
const web = (scripts, devDependencies) => ({ 'web/package.json': { name: '@store/web', scripts, devDependencies } })
const goTests = { 'proxy/a_test.go': 'func TestPay(t *testing.T) {}' }
const pyproject = (text, more) => ({ 'api/pyproject.toml': text, ...more })
const floorOf = (floor) => `[tool.coverage.report]\nfail_under = ${floor}\n`
const ONE_FILE = 'cd api && pytest tests/test_pay.py --cov'
const solution = (more) => ({ 'web/tsconfig.json': { files: [], references: [{ path: 'a' }], ...more } })

// A command, its reasons, and perhaps more files.
const groups = {
  'package managers': [
    ['npm run restart', ''],
    ['npm stop', SCRIPT],
    ['pnpm --filter ./libs storybook', '', under('pnpm@10.2.0')],
    ['bun --filter @store/web lint', '', { 'package.json': {} }],
    ['npx turbo run lint -F @store/web', '', { 'package.json': {} }],
    ['pnpm run restart', ''],
    ['yarn run env', '', web({ env: 'x' })],
    ['npm run e2e', SCRIPT, { 'server.js': '' }],
    ['yarn gen:icons', SCRIPT, under('yarn@1.22.0')],
    ['yarn gen:icons', '', under('yarn@4.1.0')],
    ['pnpm -C web vitest', '', under('pnpm@10.2.0', web({ vitest: 'x' }))],
    ['bun --cwd web lint', '', under('bun@1.3.2')],
    ['bun --bun --silent run check', '', under('bun@1.3.2')],
    ['cd web && pnpm test src --fix -- gone.ts', MISSING, web({ test: 'eslint' })],
    ['cd web && pnpm test -- src gone.ts', MISSING, web({ test: 'eslint' })],
    ['cd web && pnpm test cart -- -x', '', web({ test: 'vitest run' })],
    ['npx turbo run test -F @store/web -- gone', MISSING, web({ test: 'vitest run' })],
    ['cd web && npm test', '', { 'web/package.json': { name: 1, packageManager: 1, scripts: { test: 1 } } }],
    ['cd web && pnpm test -- cart', '', { 'web/package.json': { packageManager: 1, scripts: { test: 'vitest' } } }],
    ['cd web && npx vitest --minWorkers 1', INVALID, web({}, { vitest: '>=4' })],
  ],
  'JavaScript runners': [
    ['cd web && npx vitest run -- --run', ''],
    ['cd web && npx vitest -- --run', 'argument_dropped'],
    ['cd web && npx vitest run seed -c a.ts', '', { 'web/a.ts': "dir: 'src',\ninclude: ['../scripts/*.js']" }],
    ['cd web && npx vitest run seed -c a/b.ts', ''],
    [
      'cd web && npx vitest run money',
      MISSING,
      { 'web/vitest.config.ts': "include: ['*.test.ts']", 'web/money.ts': '' },
    ],
  ],
  TypeScript: [
    ['cd web && npx tsc -p . --noEmit true', ''],
    ['cd web && npx tsc', '', solution({ references: 'a' })],
    ['cd web && npx tsc', '', solution({ files: ['a.ts'] })],
    ['cd web && npx tsc', '', solution({ extends: ['./a.json'] })],
    ['cd web && npx tsc', '', solution({ extends: './gone.json' })],
    ['cd web && npx tsc', '', solution({ extends: './tsconfig.json' })],
    ['cd web && npx tsc', '', { ...solution({ extends: 'a.json' }), 'web/a.json': {} }],
  ],
  Python: [
    ['cd api && pytest -xq tests/test_gone.py', MISSING],
    ['python -uB gone.py', MISSING],
    ['cd api && pytest -n 2', INVALID, pyproject('\n[tool.black]\nline-length = 99\n')],
    ['cd api && pytest -n 2', INVALID, pyproject('\n')],
    ['cd api && pytest -n 2', INVALID, pyproject('dependencies = ["pytest"] # run with -n')],
    ['cd api && pytest -n 2', '', pyproject('', { 'api/requirements.txt': 'flask' })],
    ['cd api && pytest -n 2', '', pyproject('dependencies = ["flask"]', { 'api/conftest.py': 'import pytest' })],
    ['cd api && pytest -n 2', '', pyproject('', { 'api/reqs/a.txt': 'pytest-xdist' })],
    [ONE_FILE, CONFLICT, pyproject(`dependencies = ["pytest-cov"]\n${floorOf(80)}`, { 'api/setup.cfg': '' })],
    [ONE_FILE, '', pyproject(`dependencies = ["pytest-cov"]\n${floorOf(0)}`)],
    [
      'cd api && pytest tests/test_pay.py',
      CONFLICT,
      { 'api/tox.ini': '[pytest]\naddopts = --cov --cov-fail-under=80' },
    ],
  ],
  Rust: [
    ['cd engine && cargo test -qp gone', 'workspace_missing'],
    ['cd engine && cargo test pay $MORE', ''],
    ['cd engine && cargo test --features "$F gone"', ''],
    ['cd engine/src && cargo test --features gone', INVALID],
    ['cd engine && cargo test --test "pay*"', ''],
    ['cd engine && cargo test --test engine', MISSING],
    ['cd engine && cargo test --bin engine --profile fast', ''],
    ['cd engine && cargo test --lib', '', { 'engine/Cargo.toml': '[package]\n[workspace]\ndefault-members = ["a"]' }],
    ['cd engine && cargo test --features name', INVALID],
  ],
  Go: [
    ['cd proxy && go test -run TestGone', NOTHING, goTests],
    ['cd proxy && go vet -run TestGone .', '', goTests],
    ['cd proxy && go test -run TestGone -zap 1 .', '', goTests],
    ['cd proxy && go test -run TestGone . example.com/a', '', goTests],
    ['cd proxy && go test -run TestGone', '', { 'proxy/a_test.go': { linkTo: '/elsewhere' } }],
    ['cd proxy && go test -run TestPay', '', goTests],
    ['cd docs && go list -json', ''],
  ],
  'make and just': [
    ['make -C infra gone', SCRIPT, { 'infra/Makefile': 'a:\n\techo gone: 5%\n' }],
    ['just gone', SCRIPT, { justfile: 'a:\n  gone\n' }],
    ['just gone', '', { justfile: 'x := 1\n' }],
    ['just a::gone', '', { justfile: 'a:\n' }],
  ],
  others: [
    ['flutter test --coverage --zap', ''],
    ['dotnet test', ''],
    ['dotnet test --nologo -- -x', ''],
    ['jest && python -c "x"; true', ''],
    ['tar xf a.tar && cd gone', 'maybe_created'],
    ["jq 'map(.a) == []' package.json", 'failure_hidden'],
    ["awk '{ print $1 }' docs/intro.md", ''],
  ],
  'grep and rg': [
    ["grep --regexp 'a[' docs/intro.md", INVALID],
    ["grep -e a --include 'a[' docs/intro.md", ''],
    ["rg -E utf8 'a)' docs", INVALID],
    ["grep '--line-b' a docs/intro.md", ''],
    ["grep --zap 'a' docs/intro.md", ''],
    ["grep '--color-a' docs", INVALID],
    ['test "$(grep -rc a docs/intro.md)" = 1', ''],
    ["rg '--zap' a", ''],
    ["rg a '--zap' docs/intro.md", ''],
    ["rg '--glob' docs/a.md", ''],
  ],
}

describe.each(Object.entries(groups))('%s', (_, cases) => {
  test.each(cases)('%s gives %j (%#)', (command, reasons, ...files) => {
    expect(found(command, ...files)).toBe(reasons)
  })
})

test.each([
  ['jest || echo failed', 'No step can fail this command: if jest fails'],
  ['cd web && npm test || true', 'No step can fail this command: if npm fails'],
  ['jest || echo failed; mocha', 'jest'],
  ['jest | tail; true', 'jest'],
])('%s is said to be hidden as a whole only if it is', (command, start) => {
  const [{ message }] = findingsOf(command, web({ test: 'jest' }))
  expect([message.includes(start), message.startsWith('No step')]).toEqual([true, start !== 'jest'])
})

test.each([
  ['pnpm --filter gone test', { 'pnpm-workspace.yaml': 'catalog: {}' }, ['package.json']],
  ['pnpm --filter gone test', under('pnpm@10.2.0'), ['pnpm-workspace.yaml']],
  ['cd api && pytest -n 2', pyproject('', { 'api/conftest.py': 'import pytest' }), ['api/pyproject.toml']],
  ['cd api && pytest -n 2', pyproject('x = "pytest"', { 'api/requirements.txt': 'flask' }), ['api/pyproject.toml']],
  ['cd web/src && npx tsc cart.test.ts', web({}, { typescript: '6' }), ['web/package.json', 'web/tsconfig.json']],
])('%s cites only the files that decide it', (command, files, cited) => {
  expect(findingsOf(command, files)[0].related?.map(({ file }) => file) ?? []).toEqual(cited)
})

test('a failure that a script hides is shown at that script, and at no place of the plan', () => {
  const [{ message, related }] = findingsOf('cd web && npm test', web({ test: 'jest || true' }))
  expect([message.startsWith('No step'), related.map(({ file }) => file)]).toEqual([false, ['web/package.json']])
})

describe('a pattern', () => {
  test.each([
    ['a)', 'ripgrep', true],
    ['a)(b', 'ripgrep', false],
    ['a)(b', 'perl', true],
    ['[\\](', 'extended', true],
    ['[\\]', 'basic', false],
    ['[\\]', 'extended', false],
    ['[a[b](', 'extended', true],
    ['\\Q(', 'perl', false],
    ['\\Q(', 'extended', true],
    ['(\n', 'extended', false],
    ['('.repeat(501), 'extended', false],
  ])('%j, read as %s, has an unmatched bracket: %j', (pattern, dialect, isUnmatched) => {
    expect(hasUnmatchedBracket(pattern, dialect)).toBe(isUnmatched)
  })

  test.each([
    ['(a|b', 'extended', []],
    ['a\\bc', 'extended', []],
    ['a<b', 'fixed', [{ text: 'a<b', isWord: false }]],
  ])('%j, read as %s, finds %j', (pattern, dialect, literals) => expect(literalsOf(pattern, dialect)).toEqual(literals))

  test.each([
    ['<one|two|three>', ['one|two', 'two|three']],
    ['one|two| three', []],
    ['one|two |three', []],
  ])('%j has the stray bars %j', (pattern, bars) => expect(strayBars(pattern, 'basic')).toEqual(bars))
})
