// On GitHub's bad days the report on disk is whole, the exit code follows the blockers, and a warning says why.
import { describe, expect, test } from 'vitest'
import { changed, pullRequest, runAction } from '../support/action.js'
import { commitAll, git } from '../support/disk.js'
import { PLAN, plan, planOf, planPath, repo, task } from '../support/plans.js'
import { expectValidReport } from '../support/schema.js'

const sound = planOf('cd web')
const many = (count, name) =>
  plan(Array.from({ length: count }, (_, index) => task(`cd gone-${index}`, '', name)).join(''))
const impatient = { PLAN_PROBE_TIMEOUT_SECONDS: '4' }
const [LIST, CREATE, APPEND] = [/files$/, /^POST .*check-runs/, /^PATCH/]

async function survive(options) {
  const run = await runAction({ files: repo, plans: { [PLAN]: sound }, ...options })
  expectValidReport(run.report)
  expect(run.exit).toBe(Math.min(run.report.counts.blocker, 1))
  expect(run.github.rejected).toEqual([])
  return {
    ...run,
    warned: run.warnings.join('\n'),
    times: (on) => run.github.requests.filter(({ line }) => on.test(line)),
  }
}
const withFaults = (faults, options) => survive({ github: { faults }, ...options })

describe.concurrent('the file list', () => {
  test('is asked for again after a 5xx', async () => {
    const run = await withFaults([{ on: LIST, status: 502, times: 2 }])
    expect(run).toMatchObject({ warned: '', report: { status: 'ok' } })
  })

  test.each([
    [429, { 'retry-after': '2' }],
    [403, { 'retry-after': '2' }],
    [503, { 'retry-after': '2' }],
  ])('waits as long as a %i asks', async (status, headers) => {
    const run = await withFaults([{ on: LIST, status, headers, times: 1 }])
    const [first, second] = run.times(LIST)
    expect(second.at - first.at).toBeGreaterThanOrEqual(1990)
    expect(run.report.status).toBe('ok')
  })

  const anHourOn = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 3600) }
  test.each([
    ['keeps failing', { status: 500 }, 3, /500.*Re-run/],
    ['is refused', { status: 403 }, 1, /403.*pull-requests: read/],
    ['is rate-limited for an hour', { status: 403, headers: anHourOn }, 1, /rate limit has reset/],
    ['is no list', { status: 200 }, 1, /not what its API describes/],
    ['has an empty entry', { data: [{}] }, 1, /not what its API describes/],
    ['leaves the repository', { data: [changed('../PLAN.md')] }, 1, /not what its API describes/],
    ['is empty, though the event counts a file', { data: [] }, 1, /listed 0 .* has 1.*latest commit\./],
    ['meets a bad token', { status: 401 }, 1, /401 \(Trouble\)\. The `github-token` input is empty, expired/],
    ['takes GitHub too long', { status: 422 }, 1, /422 \(Trouble\)\. GitHub could not process.*scope: all/],
  ])('that %s is neither red nor clean', async (_, fault, tries, warning) => {
    const run = await withFaults([{ on: LIST, ...fault }], { plans: { [PLAN]: many(1) } })
    expect(run.times(LIST)).toHaveLength(tries)
    expect(run.warned).toMatch(warning)
    expect(run).toMatchObject({ exit: 0, outputs: { status: 'unresolvable' } })
    expect(run.github.checkRuns).toMatchObject([{ conclusion: 'neutral' }])
  })

  test.each([3500, undefined])('that is cut is noticed, with changed_files %s', async (count) => {
    const files = [changed(PLAN, sound), ...Array.from({ length: 3499 }, (_, index) => changed(`src/${index}.ts`))]
    const run = await survive({ github: { files }, payload: pullRequest(count) })
    expect(run.warned).toMatch(/cut the list of changed files at 3000.*scope: all/)
    expect(run.report).toMatchObject({ status: 'unresolvable', counts: { total: 1 } })
  })
})

describe.concurrent('the check run', () => {
  const plans = { [PLAN]: many(120) }

  test.each([
    ['its creation fails once', { on: CREATE, status: 502, times: 1 }],
    ['its creation lands but fails', { on: CREATE, status: 502, times: 1, landed: true }],
    ['its creation lands but gives no id', { on: CREATE, data: {}, landed: true }],
    ['an update fails once', { on: APPEND, status: 500, times: 1 }],
    ['each update lands but fails', { on: APPEND, status: 504, landed: true }],
    ['an update lands with no answer', { on: APPEND, hang: true, times: 1, landed: true }],
    ['an update is rate-limited', { on: APPEND, status: 429, headers: { 'retry-after': '1' }, times: 1 }],
  ])('has each annotation once when %s', async (_, fault) => {
    const run = await withFaults([fault], { plans, env: impatient })
    expect(run.github.checkRuns).toHaveLength(1)
    expect(run.annotations.map((annotation) => annotation.start_line)).toEqual(
      run.report.commands.map((row) => row.line),
    )
    expect(run.annotatedErrors).toEqual([])
  })

  test('does not repeat an update whose fate is unknown', async () => {
    const faults = [
      { on: APPEND, status: 502, landed: true },
      { on: /^GET .*check-runs/, status: 500 },
    ]
    const run = await withFaults(faults, { plans })
    expect(run.annotations).toHaveLength(100)
    expect(run.warned).toMatch(/may lack 70 annotations.*502/)
    expect(run.annotatedErrors).toEqual([])
  })

  test('gives way to workflow commands when it cannot be created', async () => {
    const run = await withFaults([{ on: CREATE, status: 500 }], { plans: { [PLAN]: many(1) } })
    expect(run.times(CREATE)).toHaveLength(3)
    expect(run.annotatedErrors).toHaveLength(1)
  })

  test.each([
    [{ data: {} }, /not what its API describes/],
    [
      { status: 403, message: 'You must authenticate via a GitHub App.' },
      /A personal token cannot do this[^`]*`github-token`[^`]*$/,
    ],
  ])('gives way to workflow commands after %j', async (fault, warning) => {
    const run = await withFaults([{ on: CREATE, ...fault }], { plans: { [PLAN]: many(1) } })
    expect(run.warnings).toEqual([expect.stringMatching(warning)])
    expect(run.annotatedErrors).toHaveLength(1)
  })

  test('and the job summary stay within their limits', async () => {
    const run = await survive({ plans: { [PLAN]: many(2500, '한'.repeat(400)) } })
    expect(run.github.checkRuns[0].output.summary).toMatch(/first 1000 findings.*and \d+ more/s)
    expect(run.annotations).toHaveLength(1000)
    expect(Buffer.byteLength(run.summary)).toBeLessThanOrEqual(1 << 20)
    expect(run.summary).toMatch(/and \d+ more/)
  })
})

describe.concurrent('a server that never answers', () => {
  test.each([{ hang: true }, { stall: true }])('is given up on: %o', async (fault) => {
    const run = await withFaults([{ on: /./, ...fault }], { uploads: true, env: { PLAN_PROBE_TIMEOUT_SECONDS: '0.5' } })
    expect(run.warned).toMatch(
      /could not be listed.*did not answer within.*not uploaded.*did not finish.*No check run/s,
    )
    expect(run.report.status).toBe('unresolvable')
  })
})

describe.concurrent('the artifact', () => {
  test('takes another name when a matrix has taken its own', async () => {
    const run = await survive({ uploads: true, github: { taken: ['plan-probe-report'] } })
    expect(run.github.artifacts).toMatchObject([{ name: expect.stringMatching(/^plan-probe-report-\w+$/) }])
    expect(run.warned).toMatch(/is taken.*artifact-name/)
    expect(run.outputs['artifact-id']).toBe('42')
  })

  test.each([
    ['Enterprise Server', { env: { GITHUB_SERVER_URL: 'https://github.example.invalid' } }, /Enterprise Server/],
    ['a refusal', { github: { faults: [{ on: /twirp/, status: 403, message: 'Not today' }] } }, /Not today/],
    ['a refusal with no words', { github: { faults: [{ on: /^PUT/, status: 403, data: '' }] } }, /artifact: \w.*403/],
    ['no runtime token', { env: { ACTIONS_RUNTIME_TOKEN: '' } }, /ACTIONS_RUNTIME_TOKEN/],
  ])('is a warning with %s', async (_, options, cause) => {
    const run = await survive({ uploads: true, ...options })
    expect(run.warnings.at(-1)).toMatch(cause)
    expect(run.warnings.at(-1)).toContain('upload-artifact: false')
    expect(run.outputs).not.toHaveProperty('artifact-id')
    expect(run.github.checkRuns).toMatchObject([{ conclusion: 'success' }])
  })
})

test('a job summary that cannot be written is a warning', async () => {
  const run = await survive({ uploads: true, env: { GITHUB_STEP_SUMMARY: '' } })
  expect(run.warned).toContain('Could not write the job summary')
  expect(run.github.artifacts).toHaveLength(1)
})

test.concurrent('a log that cannot be written does not fail a clean job', async () => {
  const closed = "process.stdout._write = (_, __, done) => done(Object.assign(new Error('full'), { code: 'ENOSPC' }))"
  const run = await survive({ files: { ...repo, 'full.cjs': closed }, nodeFlags: ['--require', './full.cjs'] })
  expect(run).toMatchObject({ exit: 0, stdout: '', outputs: { status: 'ok' } })
})

test.concurrent("empty contents do not stand in for the head's text", async () => {
  const data = { type: 'file', encoding: 'base64', content: '', sha: 'f'.repeat(40) }
  const github = { files: [changed(PLAN, sound, 'modified')], faults: [{ on: /contents/, data }] }
  const run = await survive({ plans: { [PLAN]: many(1) }, github })
  expect(run).toMatchObject({ exit: 1, warned: expect.stringMatching(/may be off.*not what its API describes/) })
})

describe.concurrent('the checkout', () => {
  test.each(['changed', 'all'])('that is missing is a warning, with scope %s', async (scope) => {
    const run = await survive({ files: {}, plans: {}, github: { files: [changed(PLAN)] }, inputs: { scope } })
    expect(run.warned).toMatch(/no checkout.*actions\/checkout/)
    expect(run.report.status).toBe('unresolvable')
  })

  const sparse = (root, ...folders) => {
    commitAll(root)
    git(root, 'sparse-checkout', 'set', ...folders)
  }

  test('that is sparse blocks only on what the commit lacks too', async () => {
    const plans = { [PLAN]: planOf('cd web && npm test', 'cd gone') }
    const run = await survive({ plans, prepare: (root) => sparse(root, '.planning') })
    expect(run.report.commands.map((row) => row.reason)).toEqual(['not_in_checkout', 'missing_dir'])
    expect(run.annotations[1].message).toContain('sparse checkout')
  })

  test("that is sparse and another user's keeps its blockers", async () => {
    const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }
    const run = await survive({ plans: { [PLAN]: many(1) }, env, prepare: (root) => sparse(root, '.planning') })
    expect(run.report).toMatchObject({ readError: null, counts: { blocker: 1 } })
  })

  test.each(['changed', 'all'])('that leaves a plan out is not clean, with scope %s', async (scope) => {
    const plans = { [planPath('02')]: sound }
    const run = await survive({ plans, inputs: { scope }, prepare: (root) => sparse(root, 'web') })
    expect(run.warned).toMatch(/02-01-PLAN\.md .*not in the checkout/)
    expect(run.report.plans).toMatchObject([{ skipped: 'unreadable' }])
  })

  test('with a submodule that was not fetched does not block', async () => {
    const run = await survive({ plans: { [PLAN]: planOf('cd vendor/sdk && make', 'cd vendor/sdk/src') } })
    expect(run.annotations.map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining('submodule')))
    expect(run.exit).toBe(0)
  })
})
