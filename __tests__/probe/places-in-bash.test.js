// Where a command stands, against real bash. A wrong place makes a false blocker of the next `cd`.
import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import { BARE_ENV, scratch, writeFiles } from '../support/disk.js'
import { rowOf, verdictOf } from '../support/memory.js'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 1500)

/** Each place has a folder that no other has, so only a walk that is in the right place finds it. */
const FILES = { 'in-repo/a': '', 'web/in-web/a': '', 'web/src/in-src/a': '' }

// A `cd` that fails spoils the answer. So does an `exit 1`, though after a subshell's the command goes on.
const STUBS = `
cd() { builtin cd "$@" || printf lost >&3; }
pushd() { builtin pushd "$@" || printf lost >&3; }
exit() { printf lost >&3; builtin exit "$@"; }
check() { :; }`

const MOVES = ['cd web', 'cd web', 'cd src', 'cd ..', 'pushd web']
const OTHERS = ['[ -n "$YES" ]', '[ -z "$YES" ]', 'test -d .', '! check', 'echo ok', 'check', 'exit 1']
const operator = fc.constantFrom(' && ', ' && ', ' || ', '; ')
const joined = (part) => fc.tuple(part, operator, part).map((parts) => parts.join(''))
const grouped = (part) =>
  fc.oneof(
    part.map((text) => `{ ${text}; }`),
    part.map((text) => `( ${text} )`),
  )

const call = fc.constantFrom(...MOVES, ...OTHERS)
const exit = fc.oneof(
  fc.tuple(call, operator).map((parts) => `${parts.join('')}exit 1`),
  fc.constant('! cd web && exit 1'),
)
const step = fc.oneof(call, call, grouped(exit), grouped(joined(call)), grouped(joined(fc.oneof(call, exit))))
const start = fc.oneof(joined(step), joined(fc.oneof(step, joined(step))))
const lead = fc.tuple(start, fc.constantFrom(' && ', '; ')).map((parts) => parts.join(''))

/** The folder in which the step after each lead runs. Empty if it does not run, or if the way there is no sound one. */
function placesAfter(leads, YES) {
  const cases = leads.map((text) => `( ${text}printf "\${PWD##*/}" >&3 ) 3>&1 >/dev/null 2>&1; echo`)
  const top = writeFiles(scratch(), Object.fromEntries(Object.keys(FILES).map((path) => [`repo/${path}`, ''])))
  const input = [STUBS, 'cd repo', ...cases].join('\n')
  const lines = execFileSync('bash', ['--norc'], { cwd: top, input, env: { ...BARE_ENV, YES }, encoding: 'utf8' })
  return lines.split('\n').map((line) => (/^(?:repo|web|src)$/.test(line) ? line : ''))
}

describe.skipIf(process.platform !== 'linux')('against bash', () => {
  let cases
  beforeAll(() => {
    const leads = [...new Set(fc.sample(lead, { seed: 2026, numRuns: RUNS }))]
    const worlds = ['', 'yes'].map((YES) => placesAfter(leads, YES))
    cases = leads.flatMap((text, index) => {
      const places = new Set(worlds.map((world) => world[index]).filter(Boolean))
      return [...places].map((place) => ({ text, place }))
    })
  }, 600_000)
  const blocksOn = (folder, text, checks) =>
    rowOf(`${text}cd ${folder}`, { checks, files: FILES }).findings.some(
      ({ severity, target }) => severity === 'blocker' && target.endsWith(folder),
    )

  test.each(['core', 'extended'])('under %s, a folder that bash finds is never a blocker', (checks) => {
    const blocked = cases.filter(({ text, place }) => blocksOn(`in-${place}`, text, checks))
    expect(blocked.map(({ text, place }) => `${text}cd in-${place}`)).toEqual([])
    expect(cases.length).toBeGreaterThan(RUNS / 5)
  })

  test('a folder that bash does not find is a blocker, if nothing is asked or handled on the way', () => {
    const straight = cases.filter(({ text }) => !/[[!]|test|\|\||exit|cd \.\./.test(text))
    const wrong = straight.map(({ text, place }) => ({ text, folder: place === 'web' ? 'in-repo' : 'in-web' }))
    expect(wrong.filter(({ text, folder }) => !blocksOn(folder, text, 'extended'))).toEqual([])
    expect(wrong.length).toBeGreaterThan(5)
  })
})

test.each([
  ['cd web && (test -f a || exit 1) && cd in-web', 'ok'],
  ['cd web && (test -f a || exit 1) && cd in-repo', 'missing_dir'],
  ['cd web && [ -n "$CI" ] && exit 1; cd in-web', 'ok'],
  ['cd old && { echo there && exit 1; }; cd in-web', 'missing_dir'],
  ['test -d web && cd web || { echo no && exit 1; }; cd in-repo', 'missing_dir'],
  ['{ cd web && [ -n "$CI" ]; } && cd src; cd in-web', 'unsupported_form'],
  ['[ -n "$CI" ] && cd web && check || true && cd in-repo', 'unsupported_form'],
  ['cd old && echo there && exit 1; cd in-web', 'missing_dir'],
  ['cd web && if [ -n "$CI" ]; then exit 1; fi; cd in-web', 'ok'],
  ['cd web && { echo ok || exit 1; }; cd in-web', 'ok'],
])('%j is %s', (text, verdict) => {
  expect(verdictOf(rowOf(text, { checks: 'extended', files: { ...FILES, 'web/a': '' } }))).toBe(verdict)
})
