import { expect, test } from 'vitest'
import { Budget } from '../../src/probe/basics/budget.ts'
import { probeBetween, verdictOf } from '../support/memory.js'
import { PLAN, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

function compare(command, atBase, atHead, options) {
  const common = { ...repo, [PLAN]: planOf(command) }
  return probeBetween({ ...common, ...atBase }, { ...common, 'other.txt': '', ...atHead }, options)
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
  ['a file below a folder that was missing', 'cd old && cat a/b.txt', {}, old, []],
  ['a missing file that a later plan now declares', 'cat a.txt', {}, { [planPath('02')]: plan(task('', 'a.txt')) }, []],
])('%s', async (_, command, atBase, atHead, verdicts) => {
  expect((await compare(command, atBase, atHead)).commands.map(verdictOf)).toEqual(verdicts)
})

test('an unchanged plan answers for a new read error, and not for an old one', async () => {
  const config = { '.planning/config.json': '{' }
  expect((await compare('cd gone', config, config)).readError).toBeNull()
  expect((await compare('cd gone', {}, config)).readError).toContain('config.json')
})

test('an old fault is never new because the base ran out of budget', async () => {
  const reports = await Promise.all(
    Array.from({ length: 60 }, (_, step) => compare('cd gone', {}, {}, { budget: new Budget(20 * step) })),
  )
  expect([...new Set(reports.map(({ status }) => status))]).toEqual(['unresolvable', 'not_applicable'])
})
