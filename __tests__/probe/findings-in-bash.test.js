// The rules' findings against real bash. This file makes the commands, and runs each on right and wrong files of its own.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BARE_ENV, hasProgram, scratch, writeFiles } from '../support/disk.js'
import { rowOf } from '../support/memory.js'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 400)

// Correct work has `total` in a.txt and no `legacy`, and `sum` in b.txt. `npm test` stands for a test of a.txt.
const [A, BAD_A, B, BAD_B] = ['one\ntotal\n', 'one\nlegacy\n', 'sum\n', 'none\n']
const FIXTURES = { right: [A, B], wrongA: [BAD_A, B], wrongB: [A, BAD_B], wrongBoth: [BAD_A, BAD_B] }
const NPM = 'npm() { if grep -q total a.txt; then echo "1 passed"; else echo "1 failed"; return 1; fi; }'

const fill = (forms, part) =>
  fc.tuple(fc.constantFrom(...forms), part).map(([form, text]) => form.replace('@', () => text))
const counters = [
  'grep -c legacy a.txt',
  ...(hasProgram('rg') ? ['rg -c legacy a.txt'] : []),
  'grep legacy a.txt | wc -l',
]
const count = fill(
  ['@', '@', '@ || echo 0', '@ || printf 0', '@ || true', 'cd . && @', '@; true', '{ @ || true; }'],
  fc.constantFrom(...counters),
)
const check = fc.oneof(
  fc.constantFrom(
    'npm test',
    'grep -q total a.txt',
    '! grep -q legacy a.txt',
    '! grep -q legacy gone.txt',
    'grep -qv legacy a.txt',
    'grep -q total a.txt | grep -q total',
    'grep -q total a.txt | wc -l',
    'grep -q legacy a.txt && exit 1 || exit 0',
    'grep -q legacy a.txt && echo FAIL || echo OK',
    'if grep -q legacy a.txt; then exit 1; fi',
    'npm test | grep -q passed',
    'for f in a.txt; do grep -q legacy $f && echo $f; done | wc -l | grep -qx 0',
    '(grep -q legacy a.txt && echo FOUND || echo CLEAN) | grep -q CLEAN',
  ),
  fill(
    [
      '[ "$(@)" -eq 0 ]',
      '[[ $(@) -eq 0 ]]',
      '[[ $(@) == 0 ]]',
      'n=$(@); [ "$n" -eq 0 ]',
      'n=$(@) || n=0; [ "$n" -eq 0 ]',
      'n=$(@) || exit 0; [ "$n" -eq 0 ]',
      'n=$(@); n=${n:-0}; test "$n" -lt 1',
      'n=$(@); [ -z "$n" ] || [ "$n" = 0 ]',
      '(@) | grep -qx 0',
    ],
    count,
  ),
  fill(['@ | grep -qx 0'], fc.constantFrom(...counters)),
)

/** None of these turns a check into its opposite, so the right files stay the right ones. */
const AROUND = [
  '@ && grep -q sum b.txt',
  'grep -q sum b.txt && @',
  '@; grep -q sum b.txt',
  'grep -q sum b.txt; @',
  '@ || true',
  '@ || exit 0',
  '@ || { echo no; exit 1; }',
  '@ && echo ok || echo no',
  '@ && exit 0; exit 1',
  '@; echo done',
  '@; exit $?',
  '@; code=$?; echo done; exit $code',
  '@ | tail -1',
  '@ | sed -n p; exit ${PIPESTATUS[0]}',
  '{ @ && echo ok; } > log; grep -q ok log',
  'out=$( @ ) && echo "$out"',
  'for i in 1 2; do @ || exit 1; done',
  'if @; then echo OK; else exit 1; fi',
  'if @; then echo OK; else echo FAIL; fi',
  'if test -f a.txt; then @; fi',
  'test -f a.txt && exit 0; @',
  'set -e; @',
  'set +e; @',
  'set -o pipefail; @',
  'set +o pipefail; @',
  '(set -eo pipefail); @',
  'test -f gone.txt && set -o pipefail; @',
  "trap 'exit 1' ERR; @",
]
const around = (part) => fill(AROUND, fill(['{ @; }', '( @ )'], part))
/** A second check of b.txt would catch what the first one hides. */
const command = fc
  .oneof(check, around(check), around(around(check)), around(around(around(check))))
  .filter((text) => text.split('b.txt').length <= 2)

function passesOn(commands, [a, b]) {
  const cwd = writeFiles(join(scratch(), 'files'), { 'a.txt': a, 'b.txt': b })
  const input = [NPM, ...commands.map((text) => `( ${text}\n) >/dev/null 2>&1 </dev/null; echo $?`)].join('\n')
  const statuses = execFileSync('bash', ['--norc'], { cwd, input, env: BARE_ENV, encoding: 'utf8' })
  return statuses.split('\n').map((status) => status === '0')
}

test.skipIf(process.platform !== 'linux')(
  'cannot_pass fails on right files, and an idle or hidden check passes on wrong ones',
  () => {
    const commands = fc.sample(command, { seed: 2026, numRuns: RUNS })
    const [right, ...wrong] = Object.values(FIXTURES).map((fixture) => passesOn(commands, fixture))
    const options = { checks: 'extended', files: { 'a.txt': A, 'b.txt': B } }
    const seen = { cannot_pass: 0, checks_nothing: 0, failure_hidden: 0 }

    const untrue = commands.flatMap((text, index) => {
      const reasons = rowOf(text, options).findings.flatMap(({ reason }) => (reason in seen ? reason : []))
      for (const reason of reasons) seen[reason] += 1
      // One part may hide a failure while another lets nothing pass.
      const isMoot =
        !right[index] &&
        (text.includes(' -c ') || text.includes('| grep -q total')) &&
        reasons.join() !== 'checks_nothing'
      const isTrue = (reason) =>
        reason === 'cannot_pass' ? !right[index] : isMoot || wrong.some((passes) => passes[index])
      return reasons.filter((reason) => !isTrue(reason)).map((reason) => `${reason}: ${text}`)
    })
    expect(untrue).toEqual([])
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(RUNS / 50)
  },
)
