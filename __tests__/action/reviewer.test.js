// What a reviewer is told, what an author cannot wave through, and what the debug log shows.
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { VERSION } from '../../src/version.ts'
import { BASE, HEAD, changed, runAction } from '../support/action.js'
import { commitAll, onWindows, scratch, writeFiles } from '../support/disk.js'
import { TOKEN } from '../support/github.js'
import { PLAN, link, planOf, planPath, repo, task } from '../support/plans.js'
import { expectValidReport } from '../support/schema.js'

const SETTINGS = '.plan-probe.yml'
const [sound, broken] = [planOf('cd web && npm test'), planOf('cd gone')]
const pull = (plans, options) => runAction({ files: repo, plans, ...options })
const refused = (on, status = 403) => ({ on, status, message: 'Resource not accessible by integration' })

describe.concurrent('a red job', () => {
  test.each([
    ['with a check run', [], 1],
    ['on a fork', [refused(/^POST .*check-runs/)], 10],
  ])('%s ends with one error that has no file, within the ten that the runner shows', async (_, faults, errors) => {
    const plans = { [PLAN]: planOf(...Array.from({ length: 12 }, (_, index) => `cd gone${index}`)) }
    const run = await pull(plans, { github: { faults }, uploads: true })
    const last = run.stdout.trimEnd().split(/\r?\n/).at(-1)
    expect(last).toMatch(/^::error::.*12 verify commands.*missing_dir at \S+:10, .* 9 more.*actions\/runs\/99$/)
    expect(run.errors).toHaveLength(errors)
    expect(run.stdout).toMatch(/^::group::Upload.*successfully finalized.*^::endgroup::/ms)
  })

  const hosted = { GITHUB_ACTION_REPOSITORY: 'ann/probe', GITHUB_ACTION_REF: 'v1' }
  test.each([
    [hosted, ', or https://github.com/ann/probe/blob/v1/docs/reasons.md#missing_dir'],
    [{}, ''],
    [{ ...hosted, GITHUB_SERVER_URL: 'https://git.example.invalid' }, ''],
  ])('says where its reason is explained, with an address only if that is certain (%#)', async (env, address) => {
    const run = await pull({ [PLAN]: broken }, { env })
    expect(run.annotations[0].message.split('\n').at(-1)).toBe(`More: \`plan-probe explain missing_dir\`${address}`)
    expect(run.summary.match(/plan-probe explain|plan-probe-ignore missing_dir/g)).toHaveLength(2)
    expect(run.summary.includes('docs/reasons.md')).toBe(address !== '')
  })
})

describe.concurrent('a green job', () => {
  test('says in both titles how much it checked, lists its plans, and links its report', async () => {
    const run = await pull({ [PLAN]: planOf('cd web', 'npm run nope', 'pwd') }, { uploads: true })
    const [{ output }] = run.github.checkRuns
    expect(output.title).toBe('0 blockers, 0 warnings, 1 of 3 commands checked')
    for (const summary of [run.summary, output.summary]) {
      expect(summary.split('\n')[0]).toContain(output.title)
      expect(summary).toContain(`/blob/${HEAD}/${PLAN}): 1 of 3 commands checked`)
      expect(summary).toContain('(https://github.com/o/r/actions/runs/99/artifacts/42)')
      expect(summary).not.toMatch(/nothing to check|executed|plan-probe-ignore/)
    }
    expect(run.errors).toEqual([])
  })

  test('names the lines that it passed over', async () => {
    const run = await pull({ [PLAN]: `${sound}~~~\n${task('cd gone')}~~~\n` })
    for (const text of [run.stdout, run.summary]) expect(text).toContain('the command on line 18')
    expect([run.exit, run.warnings]).toEqual([0, []])
  })

  test.each([
    ['pull_request', 7, HEAD],
    ['workflow_dispatch', null, 'c'.repeat(40)],
  ])('has a report that says what it is of, on %s', async (event, pullRequest, commit) => {
    const { report } = await pull({ [PLAN]: sound }, { event })
    expect(report.source).toEqual({ repository: 'o/r', commit, pullRequest, version: VERSION })
    expectValidReport(report)
  })
})

describe.concurrent('nothing is waved through', () => {
  test.each([
    ['the contents API fails', 0, [{ on: /contents/, status: 500 }]],
    ['it takes too many files', 101, []],
  ])('when %s, a blocker in an edited plan stands', async (_, count, faults) => {
    const folders = Array.from({ length: count }, (_, index) => `p${index}`)
    const manifests = Object.fromEntries(folders.map((folder) => [`${folder}/package.json`, '{}']))
    const plans = { ...manifests, [PLAN]: planOf('cd gone', ...folders.map((folder) => `npm -C ${folder} test`)) }
    const files = Object.entries(plans).map(([name, text]) => changed(name, text, 'modified'))
    const blobs = Object.fromEntries(Object.entries(plans).map(([name, text]) => [`${BASE}:${name}`, text]))
    const run = await pull(plans, { inputs: { scope: 'new' }, github: { files, blobs, faults } })
    expect([run.exit, run.report.readError]).toEqual([
      1,
      expect.stringContaining('no old finding in an edited one is excused'),
    ])
  })

  describe.each(['input', 'file'])('a pattern in the %s that matches no plan', (where) => {
    test.each([
      ['spec/**', '"spec/**".'],
      ['specs/*.{md,txt}', 'Braces'],
      ['specs', 'standard name'],
      ['specs/*.md\nother/**\n!none', 'pattern "other/**".'],
    ])('is named in a warning: %j', async (patterns, expected) => {
      const files = {
        'specs/a.md': broken,
        ...(where === 'file' && { [SETTINGS]: JSON.stringify({ plans: patterns.split('\n') }) }),
      }
      const run = await runAction({
        files,
        plans: { 'a.ts': '' },
        inputs: where === 'input' ? { plans: patterns } : {},
      })
      expect([run.exit, run.warnings]).toEqual([0, [expect.stringContaining(expected)]])
      expect(run.summary).toMatch(/^## ⚠️.*No plan matches/s)
      expectValidReport(run.report)
    })
  })

  test.each([
    [{ severity: 'missing_dir: blocker' }, 'blocker'],
    [{ severity: 'missing_dir: blocker', ignore: 'missing_dir' }, 'none'],
    [{ severity: 'missing_dir: warning' }, 'none'],
    [{}, 'none'],
  ])("with the inputs %j, the file's ignore leaves a finding at %s", async (inputs, severity) => {
    const { report } = await pull({ [PLAN]: broken, [SETTINGS]: 'ignore: [missing_dir]' }, { inputs })
    expect(report.commands[0].severity).toBe(severity)
  })

  test('a folder inside the checkout is named as a wrong path', async () => {
    const prepare = (root) => void commitAll(join(root, '..'))
    const run = await pull({ [PLAN]: broken }, { inputs: { path: 'svc', scope: 'all' }, prepare })
    expect(run).toMatchObject({
      exit: 1,
      annotations: [],
      errors: [expect.stringMatching(/"path" names "svc".*"plans"/)],
    })
  })
})

describe.concurrent('a change to the settings is said', () => {
  const noList = refused(/files$/)
  const atBase = (text) => ({ [`${BASE}:${SETTINGS}`]: text })
  test.each([
    ['when the file is deleted', {}, { files: [changed(SETTINGS, '', 'removed')] }, true],
    ['with no list, if it differs', { [SETTINGS]: 'checks: core' }, { faults: [noList], blobs: atBase('') }, true],
    ['with no list, if it is new', { [SETTINGS]: '' }, { faults: [noList] }, true],
    ['with no list, if it is gone', {}, { faults: [noList], blobs: atBase('a') }, true],
    [
      'and not if it is the same',
      { [SETTINGS]: 'checks: core' },
      { faults: [noList], blobs: atBase('checks: core') },
      false,
    ],
    ['nor if there never was one', {}, { faults: [noList] }, false],
  ])('under scope all %s', async (_, files, github, isSaid) => {
    const run = await runAction({ files: { ...repo, ...files, [PLAN]: sound }, inputs: { scope: 'all' }, github })
    expect([run.report.settingsChanged ?? false, run.warnings.length, run.report.readError]).toEqual([
      isSaid,
      Number(isSaid),
      null,
    ])
  })

  test('to be unknown, if neither the list nor the file can be had', async () => {
    const github = { faults: [noList, refused(/contents/)] }
    const run = await runAction({ files: { [SETTINGS]: 'scope: all', [PLAN]: sound }, github })
    expect(run.warnings).toEqual([expect.stringContaining('not known whether this change edits')])
  })

  test.skipIf(onWindows).each([
    ['config/real.yml', true],
    ['between.yml', true],
    ['config/other.yml', undefined],
  ])('when the file is a link, and %s is edited: %s', async (edited, isSaid) => {
    const files = { [SETTINGS]: link('between.yml'), 'between.yml': link('config/real.yml'), 'config/real.yml': '' }
    const run = await runAction({ files, github: { files: [changed(edited, '', 'modified')] } })
    expect(run.report.settingsChanged).toBe(isSaid)
  })
})

describe.concurrent('the debug log', () => {
  test('says how the event, the settings, the base and the plans were chosen, and each status', async () => {
    const github = {
      files: [changed(PLAN, broken, 'modified')],
      blobs: { [`${BASE}:${PLAN}`]: broken },
      faults: [{ on: /files$/, status: 502, times: 1 }],
    }
    const files = { [SETTINGS]: 'scope: new', [planPath('02')]: sound }
    const { debug, stdout } = await pull({ [PLAN]: broken }, { files, github, inputs: { checks: 'extended' } })
    expect(debug).toMatch(/pull_request is read as .*"number":7/)
    expect(debug).toMatch(/"scope":"new".*"file":"\.plan-probe\.yml","inputs":\["checks"\]/)
    expect(debug).toMatch(/GET \S+\/files\S*: GitHub answered 502.*GET \S+\/files\S*: 200/s)
    expect(debug).toMatch(/The base is b{40}.*01-01-PLAN.md: checked.*POST \S+check-runs: 201/s)
    expect(stdout).not.toContain(TOKEN)
  })

  test('has the stack of an unexpected error', async () => {
    const sabotage = `const fs = require('node:fs'), { readdirSync } = fs
      fs.readdirSync = (path, ...rest) => { if (/workspace$/.test(path)) throw new Error('a bug'); return readdirSync(path, ...rest) }`
    const preload = join(writeFiles(scratch(), { 'sabotage.cjs': sabotage }), 'sabotage.cjs')
    const run = await pull({ [PLAN]: sound }, { nodeFlags: ['--require', preload] })
    expect([run.exit, run.report.readError]).toEqual([0, expect.stringMatching(/a bug.*debug logging/)])
    expect(run.debug).toMatch(/Error: a bug\n::debug:: +at .*openCheckout/s)
  })

  test('never has the token, even where an answer quotes it', async () => {
    const run = await pull(
      { [PLAN]: sound },
      { github: { faults: [{ on: /files$/, status: 401, message: `Bad ${TOKEN}` }] } },
    )
    expect(run.debug).toContain('Bad ***')
    expect(run.stdout + run.summary + JSON.stringify(run.report)).not.toContain(TOKEN)
  })
})
