// <fails_when>, and the warnings that must stay silent because they would be untrue.
import { describe, expect, test } from 'vitest'
import { probeFiles, rowOf } from '../support/memory.js'
import { PLAN, plan, planPath, repo, task } from '../support/plans.js'

const options = { checks: 'extended', severity: { failure_hidden: 'warning' } }
const reasonsOf = ({ findings }) => findings.map(({ reason }) => reason).join(' ')
const rowsOf = (text, more) => probeFiles({ ...repo, [PLAN]: text }, { ...options, ...more }).commands
const stating = (command, statement) =>
  task(command).replace('</verify>', () => `\n<fails_when>${statement}</fails_when></verify>`)

const UNREACHABLE = 'fails_when_unreachable'
const PIPED = 'cd web && npm test 2>&1 | tail -5'

describe(UNREACHABLE, () => {
  test.each([
    ...[
      'Non-zero exit',
      'nonzero exit',
      'it exits non-zero',
      'the tests exit nonzero',
      'exits\n  nonzero',
      'EXIT CODE 1',
      'exit status',
      '非零退出',
    ].map((said) => [said, UNREACHABLE]),
    ['the count is non-zero', ''],
    ['the summary shows a failed test', ''],
    [' ', 'failure_hidden'],
  ])('beside %j, a hidden status gives %j', (statement, reasons) => {
    expect(rowsOf(stating(PIPED, statement)).map(reasonsOf)).toEqual([reasons])
  })

  test.each([
    ['cd web && npm test || true', true],
    ['cd web && npm run lint; npm test', true],
    ["jq '.a == 1' package.json", true],
    ['cmake --build out 2>&1 | tail -5', true],
    ['cd web && some-tool | sort | tail -5', true],
    ['some-tool || echo failed', true],
    ['some-tool; echo done', true],
    ['if some-tool; then echo a; else echo b; fi', true],

    ['cd web && npm test', false],
    ['cd web', false],
    ['cd web && echo there', false],
    ['tail -5 docs/intro.md', false],
    [`set -o pipefail; ${PIPED}`, false],
    ['set -o pipefail; some-tool | tail', false],
    ['set -e; some-tool; echo done', false],
    ['set -e; a && b; echo done', false],
    ['some-tool; other-tool', false],
    ['some-tool | grep -q ok', false],
    ["some-tool | awk '/bad/ { exit 1 }'", false],
    ['some-tool | tail; exit ${PIPESTATUS[0]}', false],
    ['for f in a b; do some-tool $f || exit 1; done; echo ok', false],
    ['cd web && npm test; echo "rc=$?"', false],
    ['cd web; npm test | Select-Object -Last 5; echo done', false],
    ['MISSING until wave 0', false],
  ])('for %j: %s', (command, isFound) => {
    const [row] = rowsOf(stating(command, 'non-zero exit'), { ignore: ['no_check'] })
    expect(reasonsOf(row).includes(UNREACHABLE)).toBe(isFound)
    expect(reasonsOf(row)).not.toContain('failure_hidden')
  })

  test('is on under extended, off under core, and points at the step and at the statement', () => {
    const text = stating(PIPED, 'non-zero exit')
    expect(rowsOf(text, { checks: 'core' })[0].findings).toEqual([])
    expect(rowsOf(text, { severity: {} })[0].findings).toMatchObject([
      { severity: 'warning', rawTarget: 'tail -5', related: [{ line: 5 }, { line: 5 }, { line: 6, column: 1 }] },
    ])
  })

  const [piped, said] = [`<automated>${PIPED}</automated>`, '<fails_when>non-zero exit</fails_when>']
  test.each([
    [`<task><verify>${piped}${piped}${said}</verify></task>`, ['failure_hidden', UNREACHABLE]],
    [`<task><verify>${piped}</verify>${said}</task>`, [UNREACHABLE]],
    [`<task><verify>${piped}</verify></task><task>${said}</task>`, ['failure_hidden']],
    [`<task><verify>${said}${piped}</verify></task>`, ['failure_hidden']],
    [`<task><verify>${piped}<fails_when>non-zero exit</verify></task>`, [UNREACHABLE]],
  ])('a statement is for the nearest command before it in its task (%#)', (text, reasons) => {
    expect(rowsOf(text).map(reasonsOf)).toEqual(reasons)
  })

  test('is not said of PowerShell, which keeps what is grounded in it', () => {
    expect(rowsOf(stating('$env:CI = "1"; npm run nope; echo done', 'non-zero exit')).map(reasonsOf)).toEqual([
      'script_missing',
    ])
  })

  test('a comment that silenced failure_hidden is not called unused', () => {
    const text = stating(PIPED, 'a test fails').replace(
      '<automated>',
      '<!-- plan-probe-ignore failure_hidden: read -->$&',
    )
    expect(rowsOf(text).map(reasonsOf)).toEqual([''])
  })
})

test.each([
  ['$env:CI = "1"; cd web; npm test; if ($LASTEXITCODE -ne 0) { exit 1 }', ''],
  ['cd web; npm test; exit $LASTEXITCODE', ''],
  ['if (-not (Test-Path web)) { throw "no" }', ''],
  ['& "./run.ps1" -All', ''],
  ['cd gone; npm test; exit $LASTEXITCODE', 'missing_dir'],
  ['cd web; npm test | tail; grep -E "a|Set-Cookie" package.json', 'failure_hidden'],
  ["cd web; npm test | tail; grep '$env:CI' package.json", 'failure_hidden'],

  ['test -f gone.ts && echo there || echo deleted', 'failure_hidden'],
  ['test -f gone.ts && echo OK || echo FAIL', 'path_missing failure_hidden'],
  ['test -f gone.ts; [ $? -eq 1 ]', ''],
  ['grep -c a docs/intro.md # should be 0 before, 1 after', ''],
  ['grep -c a docs/intro.md # -> 0', 'cannot_pass'],
  ['yarn workspace @store/web run -T check', ''],
  ['yarn workspace @store/web run gen:nope', 'script_missing'],

  ...['sed -n 1,9p', "sed -e 's/a//'", "awk -F, 'NR > 1'", 'cat', 'head -n 9', "grep -v '^#'"].flatMap((reader) => [
    [`! ${reader} gone.ts | grep -q x`, 'checks_nothing'],
    [`! ${reader} docs/intro.md | grep -q x`, ''],
  ]),
  ["! sed -n 1,9p gone.ts | grep -v '^#' | grep -q x", 'checks_nothing'],
  ['! cat gone.ts | grep -c x | grep -qx 0', ''],
  ['test -s gone.ts && ! sed -n 1,9p gone.ts | grep -q x', ''],
  ['! grep -rq x gone/src && test -d gone', ''],
  ['! some-tool gone.ts | grep -q x', ''],
  ['sed -n 1,9p gone.ts | grep -q x', ''],
  ['! grep -q x web/src/', 'checks_nothing'],
  ['! grep -rq x web/src/', ''],
  ['! grep -q -d recurse x web/src', ''],
  ['! grep -q x web/src --recurs', ''],
  ['! rg -q x web/src', ''],
])('%j gives %j', (command, reasons) => {
  expect(reasonsOf(rowOf(command, options))).toBe(reasons)
})

test.each([
  ['npm --prefix web test', 'web/package.json', 'extended', 'path_missing'],
  ['npm --prefix web test', 'web/package.json', 'core', ''],
  ['cd infra && make', 'infra/Makefile', 'extended', 'path_missing'],
  ['cd web && npx vitest', 'web/package.json', 'extended', ''],
  ['cd proxy/cmd && go test ./...', 'proxy/go.mod', 'extended', 'path_missing'],
  ['cd proxy/sub && go test ./...', 'proxy/sub/go.mod', 'extended', ''],
])('%j after a plan that deletes %s, under %s', (command, file, checks, reasons) => {
  const files = {
    ...repo,
    'proxy/sub/go.mod': '',
    [PLAN]: plan('', `wave: 1\nfiles_deleted: [${file}]`),
    [planPath('01', '02')]: plan(task(command), 'wave: 2'),
  }
  expect(probeFiles(files, { checks }).commands.map(reasonsOf)).toEqual([reasons])
})
