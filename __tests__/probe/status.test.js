// The analysis of exit status against real bash, on commands that this file generates from stubs of its own.
import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Budget } from '../../src/basics/budget.ts'
import { parseShell } from '../../src/probe/shell/parse.ts'
import { unwrap } from '../../src/probe/shell/source.ts'
import { addFlows } from '../../src/probe/shell/status.ts'
import { programOf } from '../../src/probe/shell/steps.ts'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 150)
const MAX_STUBS = 4
// macOS has bash 3.2, where `set -e` does not stop after a subshell.
const onLinux = test.runIf(process.platform === 'linux')

function commandsOf(...others) {
  const leaf = fc.oneof({ weight: 3, arbitrary: fc.constant('@') }, fc.constantFrom('true', ':', ...others))
  const joined = (part, ...joints) =>
    fc
      .tuple(part, fc.array(fc.tuple(fc.constantFrom(...joints), part), { maxLength: 1 }))
      .map((parts) => parts.flat(2).join(''))
  const { sequence } = fc.letrec((tie) => ({
    unit: fc.oneof(
      { maxDepth: 2, withCrossShrink: true },
      { weight: 6, arbitrary: leaf },
      tie('sequence').map((text) => `{ ${text}; }`),
      tie('sequence').map((text) => `( ${text} ) 2>&1`),
      fc.tuple(tie('list'), tie('list'), leaf).map(([a, b, c]) => `if ${a}; then ${b}; else ${c}; fi`),
    ),
    pipe: fc.tuple(fc.constantFrom('', '', '', '! '), joined(tie('unit'), ' | ')).map((parts) => parts.join('')),
    list: joined(joined(tie('pipe'), ' && ', ' || '), ' && ', ' || '),
    sequence: joined(tie('list'), '; ', '\n'),
  }))
  return sequence.filter((text) => text.includes('@') && text.split('@').length <= MAX_STUBS + 1)
}

/** For each stub: its flow, and bash's two statuses, with it passing and failing, for each way that the others go. */
function compare(template) {
  let count = 0
  const text = template.replaceAll('@', () => `stub ${count++}`)
  const ways = [...Array(2 ** count).keys()]
  const script = `stub() { return $(( failing >> $1 & 1 )); }\n${ways.map((way) => `failing=${way}; (${text}\n); echo $?`).join('\n')}`
  const statuses = execFileSync('bash', ['--norc', '-c', script], { encoding: 'utf8', env: { PATH: process.env.PATH } })
  const passes = statuses.split('\n').map((status) => status === '0')

  const isStub = (call) => programOf(call) === 'stub'
  const all = new Map()
  addFlows(all, parseShell(unwrap(text), new Budget()), isStub)
  const flows = [...all].filter(([call]) => isStub(call))
  expect(flows).toHaveLength(count)
  return flows.map(([call, flow]) => {
    const bit = 1 << Number(call.words[1].value)
    const pairs = ways.filter((way) => !(way & bit)).map((way) => [passes[way], passes[way | bit]])
    return { flow, pairs, matters: pairs.some(([a, b]) => a !== b) }
  })
}

onLinux(
  'a status that is called lost never changes that of bash, and one that is needed never helps when it is wrong',
  () => {
    const seen = { lost: 0, success: 0, failure: 0 }
    const options = fc.constantFrom('', '', 'set -o pipefail; ', 'set -e; ', 'set -euo pipefail\n')
    fc.assert(
      fc.property(
        options,
        commandsOf('false', 'exit 1', 'exit 0', 'exit', 'test $? = 1', 'set +e', 'set +o pipefail'),
        (option, template) => {
          for (const { flow, pairs, matters } of compare(option + template)) {
            const kind = flow.loss ? 'lost' : flow.expects
            if (kind in seen) seen[kind] += 1
            // Under set -e, a lost failure may skip a later step that would have failed.
            if (kind === 'lost' && !option.includes('-e')) expect(matters).toBe(false)
            if (kind === 'lost') expect(pairs).not.toContainEqual([true, false])
            if (kind === 'success') expect(pairs).not.toContainEqual([false, true])
            if (kind === 'failure') expect(pairs).not.toContainEqual([true, false])
          }
        },
      ),
      { seed: 2026, numRuns: RUNS },
    )
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(10)
  },
)

onLinux('among stubs alone, each status that makes no difference to bash is called lost', () => {
  const seen = new Set()
  const onlyStubs = commandsOf().map((text) => text.replace(/true|:/g, '@'))
  fc.assert(
    fc.property(
      onlyStubs.filter((text) => !text.includes('if') && text.split('@').length <= MAX_STUBS + 1),
      (template) => {
        for (const { flow, matters } of compare(template)) {
          seen.add(flow.loss?.to)
          expect(flow.loss === undefined).toBe(matters)
        }
      },
    ),
    { seed: 2026, numRuns: RUNS },
  )
  expect(seen).toEqual(new Set([undefined, 'pipe', 'later']))
})
