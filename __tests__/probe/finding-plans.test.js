// What is a plan, and what must not pass for a repository without any.
import { expect, test } from 'vitest'
import { probeFiles } from '../support/memory.js'
import { PLAN, planOf } from '../support/plans.js'

const text = planOf('pwd')
const filesIn = (report) => report.plans.map(({ file }) => file)

test.each([
  ['.claude/get-shit-done/workflows/execute-plan.md', false],
  ['app/.config/opencode/gsd-core/workflows/execute-plan.md', false],
  ['.planning/phases/gsd-core/01-PLAN.md', true],
  ['gsd-core/PLAN.md', true],
  ['.claude/plans/cart-plan.md', true],
])('%s is a plan: %s', (file, isPlan) => {
  expect(filesIn(probeFiles({ [file]: text }))).toEqual(isPlan ? [file] : [])
})

test.each([
  ['gitdir: /ws/repo/.git/worktrees/a\n', 0],
  ['gitdir: C:\\repo\\.git\\worktrees\\a\r\n', 0],
  ['gitdir: ../.git/modules/a\n', 1],
  ['gitdir: /worktrees/repo/.git/modules/a\n', 1],
])('a folder whose .git says %j has %i plans', (pointer, count) => {
  expect(probeFiles({ 'a/.git': pointer, [`a/${PLAN}`]: text }).plans).toHaveLength(count)
})

test.each([
  [['.planing/**'], { [PLAN]: text }, true],
  [['.planing/**'], { 'README.md': '' }, false],
  [['.planning/phases/**'], { '.planning/milestones/v1/01-a/PLAN.md': text }, false],
  [['!.planning'], { [PLAN]: text }, false],
  [['specs/*.md', '!specs/a.md'], { [PLAN]: text, 'specs/a.md': text }, false],
  [['specs/*.md', 'gone/*.md'], { [PLAN]: text, 'specs/a.md': text }, false],
])('the globs %j over %j are a read error: %s', (plans, files, isError) => {
  expect(probeFiles(files, { plans }).readError).toEqual(
    isError ? expect.stringMatching(/"plans" globs match no file.*01-01-PLAN/) : null,
  )
})

test('a settings file that a sparse checkout left out is a read error', () => {
  const { readError } = probeFiles({ [PLAN]: text }, { leftOut: ['.plan-probe.yml', 'web/.plan-probe.yml'] })
  expect(readError).toBe('.plan-probe.yml was left out by a sparse checkout, so its settings were not applied')
})
