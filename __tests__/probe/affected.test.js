import { expect, test } from 'vitest'
import { Budget } from '../../src/probe/basics/budget.ts'
import { probe } from '../../src/probe/probe.ts'
import { Tree } from '../../src/probe/repo/tree.ts'
import { memoryDisk, settingsOf, verdictOf } from '../support/memory.js'
import { PLAN, planOf, repo, summaryOf } from '../support/plans.js'

function compare(command, atBase, atHead, budget) {
  const [base, head] = [atBase, atHead].map((files) => memoryDisk({ ...repo, [PLAN]: planOf(command), ...files }))
  return probe(
    new Tree(head),
    { files: [], affected: { files: [PLAN], base } },
    settingsOf({ checks: 'extended' }),
    budget,
  )
}

const executed = { [summaryOf(PLAN)]: '' }
const passed = { '.planning/phases/01-work/01-VERIFICATION.md': '---\nstatus: passed\n---\n' }
const old = { 'old/package.json': { scripts: { a: 'x', b: 'x' } } }

test.each([
  ['a folder that goes', 'cd old', old, {}, ['missing_dir']],
  ['a folder that goes as the plan is executed', 'cd old', old, executed, ['stale_target']],
  ['a blocker that only turns stale', 'cd docs && make', {}, executed, []],
  ['a plan that was executed at the base', 'cd old', { ...old, ...executed }, executed, []],
  ['a plan whose phase was finished at the base', 'cd old', { ...old, ...passed }, passed, []],
  ['a fault below a folder that was missing', 'cd old && make', {}, old, []],
  ['a second missing script', 'cd old && npm run c && npm run b', old, { 'old/package.json': {} }, ['script_missing']],
])('%s', (_, command, atBase, atHead, verdicts) => {
  expect(compare(command, atBase, atHead).commands.map(verdictOf)).toEqual(verdicts)
})

test('an old fault is never new because the base ran out of budget', () => {
  const reports = Array.from({ length: 40 }, (_, step) => compare('cd gone', {}, {}, new Budget(20 * step)))
  expect([...new Set(reports.map(({ status }) => status))]).toEqual(['unresolvable', 'not_applicable'])
})
