// The blockers against real bash. This file makes the commands, and runs each with and without the folder that it names.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BARE_ENV, scratch, writeFiles } from '../support/disk.js'
import { rowOf, verdictOf } from '../support/memory.js'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 600)

// Each stub notes when it fails for want of the folder. `check` stands for any other program, and exits with $CHECK.
const STUBS = `
cd() { builtin cd "$@" || { echo "$case" >>"$LOG"; return 1; }; }
npm() { [ "$1" != --prefix ] || [ -f "$2/package.json" ] || { echo "$case" >>"$LOG"; return 1; }; return $CHECK; }
check() { return $CHECK; }`

const fill = (forms, part) =>
  fc.tuple(fc.constantFrom(...forms), part).map(([form, text]) => form.replace('@', () => text))
const step = fc.constantFrom(
  ...['cd gone', 'cd gone 2>/dev/null', 'cd gone && npm test', 'cd gone && check', 'cd gone; npm test'],
  ...['npm --prefix gone test', 'npm --prefix gone test | tail -1'],
)
const GUARDS = [
  ...['test -d gone && @', 'ls gone/package.json && @', '[[ -f gone/package.json ]] && @', 'ls gone/*.json && @'],
  ...['test -d gone; @', 'test -d gone || exit 0; @', 'test -d gone || exit 1; @', 'test -d gone || echo no; @'],
  ...['[ ! -d gone ] && exit 0; @', '! test -d gone || @', 'if [ ! -d gone ]; then exit 0; fi; @'],
  ...['if test -d gone; then @; fi', 'test -d gone; [ $? -eq 0 ] || exit 0; @', '[ -n "$(ls gone)" ] && @'],
  'test -d gone && there=1; [ "$there" ] && @',
]
const HANDLERS = [
  ...['@ || true', '@ || exit 0', '@ || exit 1', '@ || echo skipped', '@ || check', '@ || { echo no; exit 1; }'],
  ...['@ && exit 1 || true', '@ && { echo there; exit 1; } || echo removed', '@ && false || true', '@ && exit 1; true'],
  ...['@ && echo ok || echo no', '@ && exit 0; exit 1', '@ && check && exit 1 || exit 0', '@ && ! check || exit 0'],
  ...[
    '! { @; }',
    'if @; then exit 1; fi',
    '@ && check',
    '@; check',
    '@; echo done',
    '@ || { check && exit 0; }; false',
  ],
]
const STATUS = [
  ...['@; test $? -ne 0', '@; [ $? -eq 0 ]', '@; [[ $? != 0 ]]', '@; (( $? ))', '@; exit $?', '@; echo "rc=$?"'],
  ...['@; rc=$?; echo done; [ $rc -ne 0 ]', '@; if [ $? -eq 0 ]; then exit 1; fi', '@; case $? in 0) exit 1;; esac'],
  ...['{ @; } | cat; [ ${PIPESTATUS[0]} -ne 0 ]', 'out=$( @ ) && exit 1; true', '[ -z "$( @ && echo y)" ]'],
  ...['@ | cat; test ${PIPESTATUS[0]} -eq 0', '@; [[ "$?" == 0 ]]'],
  ...['set -o pipefail; @', "trap 'exit 0' ERR; @; false", 'set -e; @'],
]
const MAKERS = [
  'mkdir gone; @',
  'echo gone | xargs mkdir; @',
  "sh <<'EOF'\nmkdir gone\nEOF\n@",
  "sh <<< 'mkdir gone'; @",
]

const around = (part) => fill([...GUARDS, ...HANDLERS, ...STATUS], fill(['@', '@', '{ @; }', '( @ )'], part))
const command = fc.oneof(around(step), around(around(step)), around(around(around(step))), fill(MAKERS, step))

/** For each command: whether it passes, and whether a step failed for want of the folder. */
function runAll(commands, isThere, CHECK) {
  const top = scratch()
  const LOG = join(writeFiles(top, { log: '' }), 'log')
  const cases = commands.map((text, index) => {
    writeFiles(join(top, `${index}`), isThere ? { 'gone/package.json': '{}' } : {})
    return `case=${index}; ( builtin cd ${index}\n${text}\n) >/dev/null 2>&1 </dev/null; echo $?`
  })
  const input = [STUBS, ...cases, 'echo $(cat "$LOG")'].join('\n')
  const options = { cwd: top, input, env: { ...BARE_ENV, LOG, CHECK }, encoding: 'utf8' }
  const lines = execFileSync('bash', ['--norc'], options).split('\n')
  const failed = new Set(lines[commands.length].split(' '))
  return commands.map((_, index) => ({ passes: lines[index] === '0', stepFailed: failed.has(`${index}`) }))
}

test.skipIf(process.platform !== 'linux')('bash confirms every blocker', () => {
  const all = [...new Set(fc.sample(command, { seed: 2026, numRuns: RUNS }))]
  const blocks = (text) => ['core', 'extended'].some((checks) => rowOf(text, { checks }).severity === 'blocker')
  const blocked = all.filter(blocks)
  const [missing, there] = [false, true].map((isThere) => ['0', '1'].map((status) => runAll(blocked, isThere, status)))

  const untrue = blocked.filter((text, index) => {
    const [without, withIt] = [missing, there].map((runs) => runs.map((run) => run[index]))
    // After `test -d gone && cd gone` the step is not reached, but the command fails for the same cause.
    const reallyFails = without.some(({ stepFailed }) => stepFailed) || !without.some(({ passes }) => passes)
    // Under `set -e`, the failure of `a` in `a && b` stops nothing. That hides a failing `b`, but nobody means it to.
    const runs = text.includes('set -e') ? [0] : [0, 1]
    return !reallyFails || runs.some((run) => without[run].passes && !withIt[run].passes)
  })
  expect(untrue).toEqual([])
  expect(Math.min(blocked.length, all.length - blocked.length)).toBeGreaterThan(all.length / 5)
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
  ['stat gone && cd gone', 'missing_dir'],
  ['test -d gone || echo no; cd gone', 'missing_dir'],
  ['test -d web && cd gone && npm test || true', 'missing_dir'],
  ['test -d libs && npm --prefix libs test || true', 'no_manifest'],
  ['echo gone; cat <<EOF\ngone\nEOF\ncd gone', 'missing_dir'],

  ['cd gone 2>/dev/null && exit 1 || true', 'unsupported_form'],
  ['cd gone 2>/dev/null && echo there || echo removed', 'unsupported_form'],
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
