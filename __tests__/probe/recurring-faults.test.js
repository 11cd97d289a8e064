// Faults that take a configuration, a version or another plan to see, each beside the cases where it must stay silent.
import { describe, expect, test } from 'vitest'
import { probeFiles, rowOf } from '../support/memory.js'
import { plan, planPath, repo, summaryOf, task } from '../support/plans.js'

const options = { checks: 'extended', severity: { failure_hidden: 'warning' } }
const reasonsOf = (row) => row.findings.map(({ reason }) => reason).join(' ')
const found = (command, files) => reasonsOf(rowOf(command, { ...options, files }))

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

test.each([
  ['--noEmit --noCheck', {}, true],
  ['--noEmit', { compilerOptions: { noCheck: true } }, true],
  ['', { compilerOptions: { noCheck: true, noEmit: true } }, true],
  ['--noEmit', { extends: ['@org/config', './base'] }, true],
  ['--noEmit', { extends: ['./base.json', '@org/config'] }, false],
  ['--noEmit', { extends: './base.json', compilerOptions: { noCheck: false } }, false],
  ['--noEmit --noCheck false', { compilerOptions: { noCheck: true } }, false],
  ['--noEmit --noCheck null', { compilerOptions: { noCheck: true } }, false],
  ['--noEmit --noCheck --isolatedDeclarations', {}, false],
  ['--noEmit --noCheck', { compilerOptions: { isolatedDeclarations: true } }, false],
  ['--noEmit --noCheck --isolatedDeclarations false', { compilerOptions: { isolatedDeclarations: true } }, true],
  ['--noCheck', {}, false],
  ['--noEmit --noCheck && npx tsc --noEmit', {}, false],
])('tsc %s with %j checks nothing: %s', (flags, config, isIdle) => {
  const files = { 'web/tsconfig.json': config, 'web/base.json': { compilerOptions: { noCheck: true } } }
  expect(rowOf(`cd web && npx tsc ${flags}`, { checks: 'extended', files }).reason).toBe(
    isIdle ? 'checks_nothing' : null,
  )
})

test.each([
  ['cd caf\u00e9', /another Unicode form/],
  ['cd Cafe\u0301', /another letter case/],
])('%j says how the name differs', (command, message) => {
  const [finding] = rowOf(command, { files: { 'cafe\u0301/': '' } }).findings
  expect(finding).toMatchObject({ reason: 'case_mismatch', message: expect.stringMatching(message) })
})
