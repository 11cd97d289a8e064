// From a shallow checkout, the Action asks GitHub whether a record's target was there once.
import { describe, expect, test } from 'vitest'
import { runAction } from '../support/action.js'
import { checkout, commitAll, git, writeFiles } from '../support/disk.js'
import { verdictOf } from '../support/memory.js'
import { PLAN, link, planOf, planPath, summaryOf } from '../support/plans.js'
import { pullRequestIn, pushIn } from '../support/repository.js'

const done = (file, ...commands) => ({ [file]: planOf(...commands), [summaryOf(file)]: `${file} is done.` })
const verdicts = ({ report }) => report.commands.map(verdictOf)

/** Each step is `[branch, files]` for a commit, or `[branch, ...arguments of git merge]`. The branch `merge` joins the two. */
function historyOf(start, ...steps) {
  const root = checkout({ 'README.md': '', ...start })
  git(root, 'branch', 'topic', commitAll(root))
  for (const [branch, change, ...rest] of steps) {
    git(root, 'checkout', '-q', branch)
    if (typeof change === 'string') git(root, 'merge', '-q', change, ...rest)
    commitAll(typeof change === 'string' ? root : writeFiles(root, change))
  }
  git(root, 'checkout', '-q', '-b', 'merge', 'main')
  git(root, 'merge', '-q', '--no-ff', 'topic')
  return root
}
const runOn = (...args) => runAction(pullRequestIn(historyOf(...args)))

describe.concurrent('a command that ran only warns', () => {
  test.each([
    ['cd app/[id]', { 'app/[id]/a.ts': '' }, 'stale_target'],
    ['cd app/[id]', { 'app/i/a.ts': '' }, 'missing_dir'],
    ['cd app', { app: 'a file' }, 'missing_dir'],
    ['cd app/src', { app: link('elsewhere') }, 'stale_target'],
    ['npm --prefix docs test', { 'docs/package.json': {} }, 'stale_target'],
  ])('%j, where the branch made and removed %j: %s', async (command, made, verdict) => {
    const removed = Object.fromEntries(Object.keys(made).map((path) => [path, null]))
    const run = await runOn({ 'docs/a.md': '' }, ['topic', { ...made, ...done(PLAN, command) }], ['topic', removed])
    expect([verdicts(run), run.report.readError]).toEqual([[verdict], null])
  })

  test('where the base renamed its folder after the fork', async () => {
    const run = await runOn({ 'web/a': '' }, ['topic', done(PLAN, 'cd web')], ['main', { web: null, 'site/a': '' }])
    expect(verdicts(run)).toEqual(['stale_target'])
  })

  test('where main was merged into the branch, and that is pushed', async () => {
    const root = historyOf({}, ['topic', { a: '' }], ['main', done(PLAN, 'cd gone')], ['topic', '--no-commit', 'main'])
    expect(verdicts(await runAction(pushIn(root, 'topic', 'topic^')))).toEqual(['stale_target'])
  })
})

test.concurrent.each(['merge', 'topic'])(
  'after a squash merge, with %s checked out, only the new plan blocks',
  async (ref) => {
    const steps = [
      ['topic', done(PLAN, 'cd gone')],
      ['topic', { 'notes.md': '' }],
      ['main', '--squash', 'topic'],
      ['topic', done(planPath('02'), 'cd lost')],
    ]
    expect(verdicts(await runAction(pullRequestIn(historyOf({}, ...steps), ref)))).toEqual([
      'stale_target',
      'missing_dir',
    ])
  },
)

describe.concurrent('requests', () => {
  const LIST = 'GET /repos/o/r/pulls/7/files'
  const reads = ({ requests }) => requests.filter((line) => line.startsWith('GET'))

  test('are not made for a sound record', async () => {
    const run = await runOn({ 'web/a': '' }, ['topic', done(PLAN, 'cd web')])
    expect([verdicts(run), reads(run)]).toEqual([['ok'], [LIST]])
  })

  test('are not made for a milestone that only moves to the archive', async () => {
    const old = done(PLAN, 'cd gone')
    const moved = Object.entries(old).map(([path, text]) => [path.replace('phases', 'milestones/v1-phases'), text])
    const run = await runOn(old, ['topic', { '.planning/phases': null, ...Object.fromEntries(moved) }])
    expect([verdicts(run), reads(run)]).toEqual([[], [LIST]])
  })

  test('are not used up on the plans that move to the archive beside a new one', async () => {
    const old = Object.assign(...Array.from({ length: 110 }, (_, n) => done(planPath('01', n), `cd old-${n}`)))
    const moved = Object.entries(old).map(([path, text]) => [path.replace('phases', 'milestones/v1-phases'), text])
    const change = { '.planning/phases': null, ...Object.fromEntries(moved), ...done(planPath('02'), 'cd gone') }
    const run = await runOn(old, ['topic', change])
    expect([verdicts(run), run.report.readError]).toEqual([['missing_dir'], null])
  })

  test('are made once for a path, however many commands miss it', async () => {
    const run = await runOn({}, ['topic', done(PLAN, 'cd gone && a', 'cd gone && b', 'cd gone && c')])
    expect([run.exit, run.outputs.blockers]).toEqual([1, '3'])
    expect(reads(run)).toEqual([LIST, ...Array(2).fill('GET /repos/o/r/commits'), `GET /repos/o/r/contents/${PLAN}`])
  })

  test('are bounded, and what was proved by then still blocks', async () => {
    const run = await runOn({}, ['topic', done(PLAN, ...Array.from({ length: 60 }, (_, n) => `cd gone-${n}`))])
    expect(reads(run)).toHaveLength(101)
    expect([run.exit, verdicts(run).at(-1)]).toEqual([1, 'stale_target'])
    expect(run.report.readError).toContain('more than 100 requests')
  })

  test.each([403, 404])('that get a %i prove nothing, and are not clean', async (status) => {
    const options = pullRequestIn(historyOf({}, ['topic', done(PLAN, 'cd gone')]))
    const faults = [{ on: /GET \S+\/commits$/, status, times: 9 }]
    const run = await runAction({ ...options, github: { ...options.github, faults } })
    expect([run.exit, verdicts(run)]).toEqual([0, ['stale_target']])
    expect(run.report.readError).toContain('contents: read')
  })
})
