// The blockers against real bash, both ways. This file makes the commands, and runs each with its folder there and gone.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import { BARE_ENV, scratch, writeFiles } from '../support/disk.js'
import { rowOf, verdictOf } from '../support/memory.js'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 900)

// Each stub notes that it worked in the folder, or failed for want of it. `check` stands for any program.
const STUBS = `
note() { echo "$case $1" >>"$LOG"; }
cd() { builtin cd "$@" || { note missed; return 1; }; }
check() { note ran; [[ $PWD != */gone ]] || note worked; return $CHECK; }
npm() {
  [ "$1" = --prefix ] || { check; return; }
  [ -f "$2/package.json" ] || { note missed; return 1; }
  note ran; note worked; return $CHECK
}`

const fill = (forms, part) =>
  fc.tuple(fc.constantFrom(...forms), part).map(([form, text]) => form.replace('@', () => text))
const step = fc.constantFrom(
  ...['cd gone', 'cd gone 2>/dev/null', 'cd gone && npm test', 'cd gone && check', 'cd gone; npm test'],
  ...['cd gone 2>/dev/null && npm test', 'cd gone && check | cat', 'cd gone && for f in a b; do check || exit 1; done'],
  ...['npm --prefix gone test', 'npm --prefix gone test | tail -1'],
)
const GUARDS = [
  ...['test -d gone && @', 'ls gone/package.json && @', '[[ -f gone/package.json ]] && @', 'ls gone/*.json && @'],
  ...['test -d gone; @', 'test -d gone || exit 0; @', 'test -d gone || exit 1; @', 'test -d gone || echo no; @'],
  ...['[ ! -d gone ] && exit 0; @', '! test -d gone || @', 'if [ ! -d gone ]; then exit 0; fi; @'],
  ...['if test -d gone; then @; fi', 'test -d gone; [ $? -eq 0 ] || exit 0; @', '[ -n "$(ls gone)" ] && @'],
  'test -d gone && there=1; [ "$there" ] && { @; }',
]
/** Each tests for something, and none keeps the step from running without the folder. */
const NO_GUARDS = [
  ...['ls ../* && @', '[ -n "$PWD" ] || exit 0; @', 'test ! -f gone/old.ts && @', '! grep -q a gone/old.ts && @'],
  ...['grep -q a gone/old.ts || (echo FAIL && exit 1); @', 'test -f gone/old.ts && exit 1; @', '[ gone != a ] && @'],
]
const HANDLERS = [
  ...['@ || true', '@ || exit 0', '@ || exit 1', '@ || echo skipped', '@ || check', '@ || { echo no; exit 1; }'],
  ...['@ && exit 1 || true', '@ && { echo there; exit 1; } || echo removed', '@ && false || true', '@ && exit 1; true'],
  ...['@ && echo ok || echo no', '@ && exit 0; exit 1', '@ && check && exit 1 || exit 0', '@ && ! check || exit 0'],
  ...['! { @; }', 'if @; then exit 1; fi', '@ && check', '@; check', '@; echo done', '@ || cd ..'],
  '@ || { check && exit 0; }; false',
]
const STATUS = [
  ...['@; test $? -ne 0', '@; [ $? -eq 0 ]', '@; [[ $? != 0 ]]', '@; (( $? ))', '@; exit $?', '@; echo "rc=$?"'],
  ...['@; rc=$?; echo done; [ $rc -ne 0 ]', '@; if [ $? -eq 0 ]; then exit 1; fi', '@; case $? in 0) exit 1;; esac'],
  ...['{ @; } | cat; [ ${PIPESTATUS[0]} -ne 0 ]', 'out=$( @ ) && exit 1; true', '[ -z "$( @ && echo y)" ]'],
  ...['@ | cat; test ${PIPESTATUS[0]} -eq 0', '@; [[ "$?" == 0 ]]', '@; rc=$?; exit $rc'],
  ...['set -o pipefail; @', "trap 'exit 0' ERR; @; false", 'set -e; @'],
]
const MAKERS = [
  'mkdir gone; @',
  'echo gone | xargs mkdir; @',
  "sh <<'EOF'\nmkdir gone\nEOF\n@",
  "sh <<< 'mkdir gone'; @",
]

const around = (part) =>
  fill([...GUARDS, ...NO_GUARDS, ...HANDLERS, ...STATUS], fill(['@', '@', '{ @; }', '( @ )'], part))
/** Two tests for the one folder may contradict each other. */
const hasOneGuardAtMost = (text) => text.split(/-d gone|ls gone|gone\/(?:package|old)/).length <= 2
const command = fc
  .oneof(around(step), around(around(step)), around(around(around(step))), fill(MAKERS, step))
  .filter(hasOneGuardAtMost)

/** For each command: whether it passes, whether a program ran, whether one worked in the folder, and whether a step missed the folder. */
function runAll(commands, isThere, CHECK) {
  const top = scratch()
  const LOG = join(writeFiles(top, { log: '' }), 'log')
  const cases = commands.map((text, index) => {
    writeFiles(join(top, `${index}/repo`), isThere ? { 'gone/package.json': '{}' } : {})
    return `case=${index}; ( builtin cd ${index}/repo\n${text}\n) >/dev/null 2>&1 </dev/null; echo $?`
  })
  const input = [STUBS, ...cases].join('\n')
  const options = { cwd: top, input, env: { ...BARE_ENV, LOG, CHECK }, encoding: 'utf8' }
  const statuses = execFileSync('bash', ['--norc'], options).split('\n')
  const notes = new Set(readFileSync(LOG, 'utf8').split('\n'))
  return commands.map((_, index) => ({
    passes: statuses[index] === '0',
    ran: notes.has(`${index} ran`),
    worked: notes.has(`${index} worked`),
    missed: notes.has(`${index} missed`),
  }))
}

const CLOSERS = String.raw`(?:; \}| \))*`
/** What only the text shows: the failure is handled, or the step is in a branch, which the probe does not follow. */
const EXCUSED = {
  atOnce: new RegExp(String.raw`cd gone(?: 2>/dev/null)?${CLOSERS} \|\| (?!exit 1|\{ echo no)`),
  secondTry: new RegExp(String.raw`--prefix gone test(?: \| tail -1| \| cat)*${CLOSERS} \|\| .*check`),
  byAnotherCd: /\|\| cd \.\./,
  muted: new RegExp(String.raw`2>/dev/null(?!${CLOSERS} (?:&&|\|\|))|2>/dev/null.*\|\| (?:\{ )?check`),
  inABranch: /\bif (?!\[ [$!])|! test -d gone \|\|/,
}

describe.skipIf(process.platform !== 'linux')('against bash', () => {
  let cases
  beforeAll(() => {
    const all = [...new Set(fc.sample(command, { seed: 2026, numRuns: RUNS }))]
    const [gone, there] = [false, true].map((isThere) => ['0', '1'].map((status) => runAll(all, isThere, status)))
    cases = all.map((text, index) => ({
      text,
      gone: gone.map((runs) => runs[index]),
      there: there.map((runs) => runs[index]),
      blocksUnder: ['core', 'extended'].filter((checks) => rowOf(text, { checks }).severity === 'blocker'),
    }))
  }, 600_000)
  const any = (runs, fact) => runs.some((run) => run[fact])
  const textsOf = (some) => some.map(({ text }) => text)

  test('a command that is blocked misses its folder, and has work to do or cannot pass', () => {
    const blocked = cases.filter(({ blocksUnder }) => blocksUnder.length > 0)
    const isSound = ({ gone, there }) => any(gone, 'passes') && (!any(gone, 'missed') || !any(there, 'ran'))
    expect(textsOf(blocked.filter(isSound))).toEqual([])
    expect(blocked.length).toBeGreaterThan(cases.length / 5)
  })

  test('a command that misses a folder in which it has work to do is blocked, unless it handles that', () => {
    const isExcused = (text) => Object.values(EXCUSED).some((pattern) => pattern.test(text))
    const faulty = cases.filter(
      ({ text, gone, there }) => any(there, 'worked') && any(gone, 'missed') && !isExcused(text),
    )
    const unmade = faulty.filter(({ text }) => !text.includes('mkdir'))
    expect(textsOf(unmade.filter(({ blocksUnder }) => !blocksUnder.includes('extended')))).toEqual([])
    expect(unmade.length).toBeGreaterThan(cases.length / 5)
  })
})

test.each([
  ['cd gone && npm test || true', 'missing_dir'],
  ['cd gone && ./check || true', 'missing_dir'],
  ['cd gone && npm test || cleanup; other', 'missing_dir'],
  ['cd gone && npm test && echo ok || echo no', 'missing_dir'],
  ['cd gone && npm test; exit $?', 'missing_dir'],
  ['cd gone && npm test; echo "rc=$?"', 'missing_dir'],
  ['cd gone && npm test; [ $? -eq 0 ]', 'missing_dir'],
  ['cd gone && npm test | grep error; test ${PIPESTATUS[0]} -eq 0', 'missing_dir'],
  ['cd gone; npm test', 'missing_dir'],
  ['npm --prefix gone test && echo ok || echo no', 'missing_dir'],
  ['test -d gone && cd gone && npm test', 'missing_dir'],
  ['cd gone && npx tsc | grep error && exit 1 || echo OK', 'missing_dir'],
  ['cd web && grep -q a web/a.txt || (echo FAIL && exit 1); cd web && npm test', 'missing_dir'],
  ['cd gone 2>&1; npm test', 'missing_dir'],
  ['cd gone || false', 'missing_dir'],
  ['cd gone && npm test || { cd ..; exit 1; }', 'missing_dir'],
  ['ls docs/intro.md && npm --prefix docs test || echo skipped', 'no_manifest'],
  ['! (cd gone && npm test)', 'missing_dir'],
  ['[ "$CI" ] && cd gone; npm test || true', 'missing_dir'],
  ['grep -q gone package.json && cd gone && npm test || echo FAIL', 'missing_dir'],
  ['ls docs/*.md && npm --prefix docs test || echo skipped', 'no_manifest'],
  ['npm --prefix docs test && npm run check || cat log', 'no_manifest'],
  ['stat gone && cd gone', 'missing_dir'],
  ['test -d gone || echo no; cd gone', 'missing_dir'],
  ['test -d web && cd gone && npm test || true', 'missing_dir'],
  ['test -d libs && npm --prefix libs test || true', 'no_manifest'],
  ['echo gone; cat <<EOF\ngone\nEOF\ncd gone', 'missing_dir'],

  ['cd gone 2>/dev/null && exit 1 || true', 'unsupported_form'],
  ['cd gone 2>/dev/null && echo there || echo removed', 'unsupported_form'],
  ['cd gone && false || echo removed', 'unsupported_form'],
  ['cd gone && exit 1; npm run check', 'unsupported_form'],
  ['! cd gone', 'unsupported_form'],
  ['cd gone && npm test || { cd web && npm test || exit 1; }', 'unsupported_form'],
  ['ls docs/tsconfig.json && npm --prefix docs test || echo skipped', 'path_missing'],
  ['cd web && npm test; cd web 2>/dev/null; npm test', 'unsupported_form'],
  ['cd gone 2>/dev/null && npm test || npm run check', 'unsupported_form'],
  ['ls docs/*.json && npm --prefix docs test || echo skipped', 'unsupported_form'],
  ['test -d $PWD/gone && cd gone && npm test || true', 'unsupported_form'],
  ['test -d /ws/repo/gone && cd gone && npm test || true', 'unsupported_form'],
  ['npm --prefix gone run build && npm --prefix gone test || npm --prefix web test', 'unsupported_form'],
  ['(cd docs && make test) || npm run check', 'path_missing'],
  ['cd gone 2>&1 | grep -q "No such"', 'unsupported_form'],
  ['test -d gone && npm --prefix gone test || echo skipped', 'unsupported_form'],
  ['bash -c "cd gone"; test $? -ne 0', 'unsupported_form'],
  ['test -f libs/package.json && npm --prefix libs test || true', 'path_missing'],
  ['cat <<EOF | sh\nmkdir gone\nEOF\ncd gone', 'maybe_created'],
])('%j is %s', (text, verdict) => {
  expect(verdictOf(rowOf(text, { checks: 'extended' }))).toBe(verdict)
})

test.each([
  ['/e2e export-ignore', {}, 'not_in_checkout'],
  ['e2e/ text export-ignore', {}, 'not_in_checkout'],
  ['"e2e"\texport-ignore\r\n', {}, 'not_in_checkout'],
  ['/e2e/** export-ignore', {}, 'not_in_checkout'],
  ['/e2e export-ignore', { '.git/HEAD': '' }, 'missing_dir'],
  ['e2* export-ignore\ne2e -export-ignore', {}, 'missing_dir'],
  ['# e2e export-ignore\ne2e text', {}, 'missing_dir'],
])('with the attributes %j and %j, a missing folder is %s', (attributes, more, verdict) => {
  expect(verdictOf(rowOf('cd e2e', { files: { '.gitattributes': attributes, ...more } }))).toBe(verdict)
})
