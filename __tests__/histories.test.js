// The promise holds both ways over real git histories: a command that ran never blocks, and a new wrong record always does.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runAction } from './support/action.js'
import { cliJson } from './support/disk.js'
import { STEPS, buildHistory, plansOf } from './support/project-model.js'
import { pullRequestIn } from './support/repository.js'

/** Each history starts processes, so there are fewer of them than of other properties' cases. */
const RUNS = Number(process.env.PROPERTY_RUNS ?? 400) / 10

const stepsOf = (names, length) =>
  fc.array(
    fc.record({ name: fc.constantFrom(...names), on: fc.constantFrom('topic', 'topic', 'main'), n: fc.nat(11) }),
    { maxLength: length, size: 'max' },
  )
const names = [...Object.keys(STEPS), 'plan', 'plan wrongly', 'execute', 'execute', 'move a folder']
const cases = fc.record({
  past: stepsOf(names, 10),
  steps: stepsOf([...names, 'merge main', 'squash'], 24),
  scope: fc.constantFrom('changed', 'affected', 'new'),
})

const RUNNERS = {
  'the CLI': (root, scope) => cliJson(root, '--since', 'main', '--scope', scope),
  'the Action': async (root, scope) => (await runAction({ ...pullRequestIn(root), inputs: { scope } })).report,
}

test.concurrent.each(Object.entries(RUNNERS))(
  'in %s, a record that ran or that the base has never blocks, and a new wrong one always does',
  { timeout: RUNS * 5000 },
  async (_, reportOn) => {
    const seen = { stale: 0, wrong: 0 }
    const property = fc.asyncProperty(cases, async ({ past, steps, scope }) => {
      const { root, ...sides } = buildHistory(past, steps)
      const { commands, readError } = await reportOn(root, scope)
      const findings = commands.flatMap((row) => row.findings)
      const inRecords = findings.filter(({ severity, message }) => severity === 'blocker' && /execute/.test(message))
      const blocked = inRecords.map(({ target }) => target)
      const { may, must } = foldersThatBlock(sides, scope)

      expect({
        wronglyRed: blocked.filter((folder) => !may.includes(folder)),
        wronglyGreen: must.filter((folder) => !blocked.includes(folder)),
        readError,
      }).toEqual({ wronglyRed: [], wronglyGreen: [], readError: null })
      seen.stale += findings.filter(({ reason }) => reason === 'stale_target').length
      seen.wrong += must.length
    })
    await fc.assert(property, { seed: 2026, numRuns: RUNS })
    expect(Math.min(seen.stale, seen.wrong)).toBeGreaterThan(RUNS / 10)
  },
)

/** Those of the wrong records that the base does not have. */
function foldersThatBlock({ fork, base, head }, scope) {
  const idsOf = (plans) => new Set(plans.map(({ id }) => id))
  const oldRecords = idsOf([fork, base].flatMap(plansOf).filter(({ isExecuted }) => isExecuted))
  const wrong = plansOf(head).filter(({ id, isWrong, isExecuted }) => isWrong && isExecuted && !oldRecords.has(id))
  // Under `new`, a blocker that an open plan had at the base is an old one.
  const excused = idsOf(scope === 'new' ? plansOf(fork) : [])
  return {
    may: wrong.map(({ folder }) => folder),
    must: wrong.filter(({ id }) => !excused.has(id)).map(({ folder }) => folder),
  }
}
