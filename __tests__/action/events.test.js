import { describe, expect, test } from 'vitest'
import { BASE, HEAD, MERGE, changed, pullRequest, runAction } from '../support/action.js'
import { commitAll } from '../support/disk.js'
import { PLAN, planOf, planPath, repo, summaryOf } from '../support/plans.js'

const broken = planOf('cd gone')
const files = { ...repo, [PLAN]: broken, [planPath('02')]: broken }
const onlyFirst = [changed(PLAN, broken)]
const ZERO = '0'.repeat(40)

const push = (payload, comparisons) =>
  runAction({
    files,
    event: 'push',
    payload: { ref: 'refs/heads/topic', before: BASE, after: HEAD, repository: { default_branch: 'main' }, ...payload },
    github: { comparisons },
  })

describe('push', () => {
  test.each([
    ['compares with the commit before', {}, BASE],
    ['of a new branch compares with the default branch', { before: ZERO, created: true }, 'main'],
    ['by force compares with the default branch', { forced: true }, 'main'],
    ['by force to the default branch compares with the old tip', { forced: true, ref: 'refs/heads/main' }, BASE],
  ])('%s', async (_, payload, base) => {
    const run = await push(payload, { [`${base}...${HEAD}`]: onlyFirst })
    expect(run.requests[0]).toBe(`GET /repos/o/r/compare/${base}...${HEAD}`)
    expect(run.report).toMatchObject({ readError: null, plans: [{ file: PLAN }] })
    expect(run.summary).toContain(`since ${base}`)
    expect(run.github.checkRuns).toMatchObject([{ head_sha: HEAD, conclusion: 'failure' }])
  })

  test('with nothing to compare with is neither red nor clean', async () => {
    const run = await push({ forced: true }, {})
    expect(run).toMatchObject({ exit: 0, outputs: { status: 'unresolvable' } })
    expect(run.warnings.join()).toMatch(/could not be listed.*force push.*scope: all/)
  })

  test.each([
    [{}, 'unresolvable'],
    [{ status: 'ahead' }, 'unresolvable'],
    [{ status: 'identical' }, 'not_applicable'],
  ])('whose comparison is %j is %s', async (data, status) => {
    const payload = { ref: 'refs/heads/main', before: BASE, after: HEAD }
    const run = await runAction({ files, event: 'push', payload, github: { faults: [{ on: /compare/, data }] } })
    expect(run.outputs.status).toBe(status)
  })

  test('of 300 files may be cut', async () => {
    const many = Array.from({ length: 400 }, (_, index) => changed(`src/${index}.ts`))
    const run = await push({}, { [`${BASE}...${HEAD}`]: [...onlyFirst, ...many] })
    expect(run.exit).toBe(1)
    expect(run.warnings.join()).toMatch(/cut the list of changed files at 300.*scope: all/)
  })

  test("of a repository's first commit checks all", async () => {
    const run = await push({ before: ZERO, ref: 'refs/heads/main' }, {})
    expect(run.outputs.blockers).toBe('2')
  })

  test('that deletes a branch checks nothing', async () => {
    const run = await push({ after: ZERO, deleted: true }, {})
    expect(run).toMatchObject({ exit: 0, requests: [], outputs: { status: 'not_applicable' } })
  })
})

test('merge_group covers the whole group', async () => {
  const payload = { merge_group: { head_sha: HEAD, base_sha: BASE, base_ref: 'refs/heads/release/1' } }
  const github = { comparisons: { [`release/1...${HEAD}`]: onlyFirst, [`${BASE}...${HEAD}`]: [] } }
  const run = await runAction({ files, event: 'merge_group', payload, github })
  expect(run.outputs.blockers).toBe('1')
  expect(run.github.checkRuns[0].head_sha).toBe(HEAD)
})

test.each(['workflow_dispatch', 'schedule'])('%s checks all', async (event) => {
  const run = await runAction({ files, event, payload: {} })
  expect(run.outputs.blockers).toBe('2')
  expect(run.github.checkRuns[0].head_sha).toBe(MERGE)
})

test.concurrent('a payload that is not JSON is neither red nor clean', async () => {
  const run = await runAction({ files, payload: '{ oops' })
  expect(run).toMatchObject({ exit: 0, outputs: { status: 'unresolvable' } })
  expect(run.warnings).toEqual([expect.stringContaining('payload does not say what changed')])
  expect(run.github.checkRuns).toMatchObject([{ conclusion: 'neutral' }])
})

describe.concurrent('pull_request_target', () => {
  const event = 'pull_request_target'

  test.each(['changed', 'all'])("does not judge a pull request by its base's files, with scope %s", async (scope) => {
    const github = { files: [changed(PLAN, planOf('cd added-by-the-pull-request'), 'modified')] }
    const run = await runAction({ files, event, github, inputs: { scope }, prepare: (root) => void commitAll(root) })
    expect(run).toMatchObject({ exit: 0, report: { status: 'unresolvable', commands: [] } })
    expect(run.warnings.join()).toMatch(/pull_request_target.*Run on pull_request/)
  })

  test('checks a checkout of the head', async () => {
    const prepare = (root) => ({ payload: pullRequest(1, commitAll(root)) })
    const run = await runAction({ files, event, inputs: { scope: 'all' }, prepare })
    expect(run).toMatchObject({ exit: 1, report: { readError: null } })
  })
})

test.concurrent.each([
  ['pull_request', 'changed'],
  ['pull_request', 'all'],
  ['push', 'all'],
  ['merge_group', 'new'],
])('a plan that the change executes fails a %s under the scope %s', async (event, scope) => {
  const plans = { [PLAN]: planOf('cd gone'), [summaryOf(PLAN)]: 'Done.' }
  const payloads = {
    push: { ref: 'refs/heads/main', before: BASE, after: HEAD },
    merge_group: { merge_group: { base_sha: BASE, head_sha: HEAD } },
  }
  const comparisons = { [`${BASE}...${HEAD}`]: Object.entries(plans).map(([file, text]) => changed(file, text)) }
  const run = await runAction({ plans, event, payload: payloads[event], inputs: { scope }, github: { comparisons } })
  expect([run.exit, run.annotations[0].message]).toEqual([1, expect.stringContaining('change executes')])
})
