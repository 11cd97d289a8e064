// Faults that take a configuration, a version or another plan to see, each beside the cases where it must stay silent.
import { describe, expect, test } from 'vitest'
import { readExport } from '../../src/probe/tools/config-file.ts'
import { probeFiles, rowOf } from '../support/memory.js'
import { plan, planPath, repo, summaryOf, task } from '../support/plans.js'

const options = { checks: 'extended', severity: { failure_hidden: 'warning' } }
const reasonsOf = (row) => row.findings.map(({ reason }) => reason).join(' ')
const found = (command, files) => reasonsOf(rowOf(command, { ...options, files }))

describe('what a configuration exports', () => {
  test.each([
    [`export default { a: ['x', "y", \`z\`] }`, { a: ['x', 'y', 'z'] }],
    [`module.exports = { 'a-b': 'x', }`, { 'a-b': 'x' }],
    [`{ "a": "x" }`, { a: 'x' }],
    [`export default defineConfig({ a: 'x' })`, { a: 'x' }],
    [`const c: Config = { a: 'x' }\nexport default c`, { a: 'x' }],
    [`export default { a: ['x'] as const, b: 'y' satisfies B }`, { a: ['x'], b: 'y' }],
    [`// export default { a: 'no' }\nexport default { /* a: 'no', */ a: 'x' }`, { a: 'x' }],
    [`export default { a: /[},]/, b: f(1, { c: 'no' }), c: 'x' }`, { a: null, b: null, c: 'x' }],
    [`export default { a, b() { return { c: 'no' } }, c: 'x' }`, { a: null, b: null, c: 'x' }],
    [`export default { a: 'x' + y, b: ['x'].concat(y), c: \`\${y}\` }`, { a: null, b: null, c: null }],
    [`export default { a: ['x', ...y] }`, { a: ['x', null] }],
    [`export default { a: { b: 'x', ...y }, c: { [k]: 'x' } }`, { a: null, c: null }],
    [`export default mergeConfig(base, { a: 'x' })`, null],
    [`export default defineConfig(() => ({ a: 'x' }))`, null],
    [`const c = { a: 'x' }\nc.a = 'y'\nexport default c`, null],
    [`const { a } = { a: 'x' }`, null],
    [`export const other = { a: 'x' }`, null],
    [`export default { a: ['x'`, { a: null }],
  ])('%j', (text, data) => expect(readExport(text).data).toEqual(data))
})

describe('a test that the runner does not collect', () => {
  const tests = { 'web/scripts/a.test.ts': '', 'web/e2e/a.spec.ts': '' }
  const vitest = (config) => ({ ...tests, 'web/vitest.config.ts': `export default defineConfig(${config})` })
  const SRC = `{ test: { include: ['src/**/*.{test,spec}.?(c|m)ts'] } }`

  test.each([
    ['scripts/a.test.ts', SRC, 'config_conflict'],
    ['src/cart.test.ts scripts/a.test.ts', SRC, 'config_conflict'],
    ['src/cart.test.ts', SRC, ''],
    ['a.test.ts', SRC, ''],
    ['scripts', SRC, ''],
    ['scripts/gone.test.ts', SRC, 'path_missing'],
    ['scripts/a.test.ts --typecheck', SRC, ''],
    ['scripts/a.test.ts --dir scripts', SRC, ''],
    ['scripts/a.test.ts -c other.config.ts', SRC, ''],
    ['scripts/a.test.ts', `{ test: { include: ['src/**', './Scripts/*'] } }`, ''],
    ['scripts/a.test.ts', `{ test: { include: ['src/**', '../web/**'] } }`, ''],
    ['scripts/a.test.ts', `{ test: { include: ['src/**', ...more] } }`, ''],
    ['scripts/a.test.ts', `{ test: { include: ['src/**'], ...more } }`, ''],
    ['scripts/a.test.ts', `{ test: { include: ['src/**'], projects: ['scripts'] } }`, ''],
    ['scripts/a.test.ts', `{ root: 'x', test: { include: ['src/**'] } }`, ''],
    ['scripts/a.test.ts', `{ test: { include: [] } }`, ''],
    ['scripts/a.test.ts', `{ test: { typecheck: { include: ['src/**'] }, coverage: { include: ['src/**'] } } }`, ''],
  ])('vitest run %s with %s', (words, config, reasons) => {
    expect(found(`cd web && npx vitest run ${words}`, vitest(config))).toBe(reasons)
  })

  const COMMAND = 'cd web && npx vitest run scripts/a.test.ts'

  test('is not judged beside a workspace file, or where the failure is expected', () => {
    expect(found(COMMAND, { ...vitest(SRC), 'web/vitest.workspace.ts': '' })).toBe('')
    expect(found('cd web && ! npx vitest run scripts/a.test.ts', vitest(SRC))).toBe('')
  })

  test('points at the key, also for a test that is only promised', () => {
    const row = (declared) => {
      const files = { ...repo, ...vitest(SRC), [planPath('01')]: plan(task(COMMAND.replace('a.', 'b.'), declared)) }
      return probeFiles(files, options).commands[0]
    }
    expect(row('web/scripts/b.test.ts').findings).toMatchObject([
      {
        rawTarget: 'scripts/b.test.ts',
        related: [{ file: 'web/vitest.config.ts', line: 1, column: 39, endColumn: 46 }],
      },
    ])
    expect(reasonsOf(row('web/scripts/b.test.ts, web/vitest.config.ts'))).toBe('')
  })

  test.each([
    [`{ testMatch: ['<rootDir>/src/**/*.test.ts'] }`, 'config_conflict'],
    [`{ testMatch: ['**/__tests__/**'] }`, 'config_conflict'],
    [`{ testMatch: ['<rootDir>/scripts/*.ts'] }`, ''],
    [`{ testMatch: ['**/?(*.)+(spec|test).[jt]s?(x)'] }`, ''],
    [`{ testMatch: ['<rootDir>/*.ts'], rootDir: 'scripts' }`, ''],
    [`{ testRegex: 'src' }`, ''],
  ])('jest with %s', (config, reasons) => {
    const files = { ...tests, 'web/jest.config.js': `module.exports = ${config}` }
    expect(found('cd web && npx jest scripts/a.test.ts', files)).toBe(reasons)
  })

  test.each([
    [`{ testDir: './tests' }`, 'config_conflict'],
    [`{ testDir: './tests', projects: [{ name: 'a', use: { ...devices } }] }`, 'config_conflict'],
    [`{ testDir: 'e2e', testMatch: '*.e2e.ts' }`, 'config_conflict'],
    [`{ testDir: 'e2e', testMatch: ['*.e2e.ts', '*.spec.ts'] }`, ''],
    [`{ testDir: 'e2e', testMatch: /e2e.ts/ }`, ''],
    [`{ testDir: './tests', projects: [{ testDir: 'e2e' }] }`, ''],
    [`{ testDir: './tests', projects }`, ''],
    [`{ testDir: join(here, 'tests') }`, ''],
    [`{ testDir: '/srv/e2e' }`, ''],
    [`{}`, ''],
  ])('Playwright with %s', (config, reasons) => {
    const files = { ...tests, 'web/playwright.config.ts': `export default defineConfig(${config})` }
    expect(found('cd web && npx playwright test e2e/a.spec.ts', files)).toBe(reasons)
  })
})

describe('one command', () => {
  const files = {
    'docs/more.md': '',
    Makefile: '.PHONY: test lint all\nlint:\n\teslint .\nall: lint\n',
    'open/Makefile': '.PHONY: test\ninclude rules.mk\n',
  }

  test.each([
    ['if grep -q a docs/intro.md; then echo PASS; else echo FAIL; fi', 'failure_hidden'],
    ['if grep -q a docs/intro.md; then echo PASS; else echo FAIL; exit 1; fi', ''],
    ['if test -f docs/intro.md; then echo found; fi', ''],
    [`awk '/a/ { n++ } END { print n ? "PASS" : "FAIL" }' docs/intro.md`, 'failure_hidden'],
    [`awk '/a/ { n++ } END { if (!n) { print "FAIL"; exit 1 } }' docs/intro.md`, ''],
    [`awk '/a/ { print "FAIL" }' docs/intro.md | grep -c FAIL`, ''],
    [`node -e "console.assert(1 === 2)"`, 'failure_hidden'],
    [`node -e "console.assert(ok); process.exit(ok ? 0 : 1)"`, ''],
    [`jq '.name == "store"' package.json`, 'failure_hidden'],
    [`jq '.workspaces | length > 1' package.json`, 'failure_hidden'],
    [`jq -e '.name == "store"' package.json`, ''],
    [`jq '.name == "store"' package.json | grep -q true`, ''],
    [`jq 'select(.name == "store")' package.json`, ''],
    [`jq '.name == "a" | not | tostring' package.json`, ''],
    [`jq '."a==b"' package.json`, ''],
    [`jq 'if .name == "a" then . else error end' package.json`, ''],

    ['grep -c a docs/intro.md # expect 0', 'cannot_pass'],
    ['grep -c a docs/intro.md  # Should be 0 now', 'cannot_pass'],
    ['grep -c a docs/intro.md # expect 1', ''],
    ['grep -c a docs/intro.md # expect >= 0', ''],
    ['grep -c a docs/intro.md # expect 0.5', ''],
    ['grep -c a docs/intro.md # exit code should be 0', ''],
    ['! grep -c a docs/intro.md # expect 0', ''],
    ['test "$(grep -c a docs/intro.md docs/more.md)" -ge 1', 'cannot_pass'],
    ['[ $(grep -rc a docs) -eq 0 ]', 'cannot_pass'],
    ['test "$(grep -c a docs/intro.md)" -ge 1', ''],
    ['test "$(grep -rc a docs/intro.md)" -ge 1', ''],
    ['test "$(grep -rhc a docs)" -ge 1', ''],
    ['test "$(grep -lc a docs/intro.md docs/more.md | wc -l)" -ge 1', ''],
    ['test "$(grep -c a docs/*.md)" -ge 1', ''],
    ['test "$(grep -c a docs/intro.md $MORE)" -ge 1', ''],
    ['test "$(grep -rc a docs $MORE docs/*.none)" -ge 1', 'cannot_pass'],
    ['test "$(rg -c a docs/intro.md docs/more.md)" -ge 1', ''],
    ['grep a docs/intro.md # expect 0', ''],
    [`grep -c a docs/intro.md docs/more.md | grep -q '0$'`, ''],
    ['[ "$(grep -c a docs/intro.md; echo 0)" -eq 0 ]', ''],
    ['[ "$(grep -c a docs/intro.md || echo 0; date)" -eq 0 ]', ''],
    ['! [ $(rg -c a docs/intro.md) -eq 0 ]', ''],
    [`set -o pipefail; grep -c a docs/intro.md | grep '^0$' | sort`, ''],
    [`set -o pipefail; grep -c a docs/intro.md | grep -e '^0$' -e x`, 'cannot_pass'],
    [`! jq '.name == "store"' package.json`, ''],

    [`cd web && node -e "require('fs').readFileSync('web/package.json')"`, 'path_missing'],
    [`cd web && node -e "require('./web/package.json')"`, 'path_missing'],
    [`cd api && python -c "open('api/pyproject.toml').read()"`, 'path_missing'],
    [`cd web && node -e "require('fs').readFileSync('package.json')"`, ''],
    [`cd web && node -e "require('fs').readFileSync('nowhere.json')"`, ''],
    [`cd web && node -e "require('web/package.json')"`, ''],
    [`cd web && node -e "process.chdir('..'); require('fs').readFileSync('web/package.json')"`, ''],
    [`cd api && python -c "open('api/pyproject.toml', 'w')"`, ''],
    [`node -e "require('fs').readFileSync('web/gone.json')"`, ''],

    ['make test', 'checks_nothing'],
    ['make lint', ''],
    ['make all', ''],
    ['make test | grep -q passed', ''],
    ['make -C open test', ''],

    ['pnpm -r run e2e', 'script_missing'],
    ['npm run e2e --workspaces', 'script_missing'],
    ['pnpm -r run storybook', ''],
    ['pnpm -r exec tsc', ''],
  ])('%s', (command, reasons) => {
    expect(found(command, { ...files, 'pnpm-workspace.yaml': 'packages: [web, libs/*]' })).toBe(reasons)
  })

  test.each([
    ['pnpm@9.15.0', 'pnpm --filter @store/web vitest run', 'checks_nothing'],
    ['pnpm@10.2.0', 'pnpm --filter @store/web vitest run', 'invalid_arguments'],
    ['pnpm@11.0.0', 'pnpm --filter @store/web vitest run', ''],
    ['pnpm@10.2.0', 'pnpm --filter @store/web exec vitest run', ''],
    ['pnpm@10.2.0', 'pnpm --filter @store/web lint', ''],
    ['pnpm@10.2.0', 'pnpm -C web vitest run', 'invalid_arguments'],
    ['pnpm@10.2.0', 'pnpm --dir=web vitest run', ''],
    ['pnpm@12.0.0', 'pnpm -C web vitest run', ''],
    [undefined, 'pnpm -C web vitest run', ''],
    ['bun@1.3.2', 'bun --cwd web run lint', 'checks_nothing'],
    ['bun@1.3.2', 'bun run --cwd web lint', ''],
    ['bun@1.3.2', 'bun --cwd=web run lint', ''],
    [undefined, 'bun --cwd web run lint', ''],
  ])('under %s: %s', (packageManager, command, reasons) => {
    const declared = {
      'package.json': { ...repo['package.json'], packageManager },
      'pnpm-workspace.yaml': 'packages: [web, libs/*]',
    }
    expect(found(command, declared)).toBe(reasons)
  })
})

describe('files_deleted', () => {
  const [FIRST, SECOND, THIRD] = ['01', '02', '03'].map((number) => planPath('01', number))
  const deleting = (wave, body = '') => plan(body, `wave: ${wave}\nfiles_deleted:\n  - scripts/seed.js`)
  const READ = 'node scripts/seed.js'
  const rowAfter = (files, command = READ) =>
    probeFiles({ ...repo, [THIRD]: plan(task(command), 'wave: 3'), ...files }, options).commands.at(-1)

  test('of an earlier plan takes the file away, and is cited', () => {
    expect(rowAfter({ [FIRST]: deleting(1) }).findings).toMatchObject([
      { reason: 'path_missing', severity: 'warning', related: [{ file: FIRST, line: 4 }] },
    ])
    expect(reasonsOf(rowAfter({ [planPath('00')]: deleting(1) }))).toBe('path_missing')
  })

  test.each([
    ['a later plan', { [FIRST]: deleting(4) }],
    ['a plan of the same wave', { [FIRST]: deleting(3) }],
    ['an executed plan', { [FIRST]: deleting(1), [summaryOf(FIRST)]: '' }],
    ['the same plan, which may delete it last', { [THIRD]: deleting(3, task(READ)) }],
    [
      'a file that is written again',
      { [FIRST]: deleting(1), [SECOND]: plan(task('true', 'scripts/seed.js'), 'wave: 2') },
    ],
    ['a check that it is gone', { [FIRST]: deleting(1) }, '! test -f scripts/seed.js'],
    ['a command that writes it', { [FIRST]: deleting(1) }, `echo > scripts/seed.js && ${READ}`],
  ])('says nothing for %s', (_, files, command) => expect(reasonsOf(rowAfter(files, command))).toBe(''))
})
