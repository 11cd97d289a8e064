import { cpSync, existsSync, readFileSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { HEAD, changed, manifest, runAction } from '../support/action.js'
import { PROJECT, onWindows, scratch } from '../support/disk.js'
import { PLAN, link, plan, planOf, planPath, repo, task } from '../support/plans.js'
import { expectValidReport } from '../support/schema.js'

const broken = planOf('cd gone && npm test')
const sound = planOf('cd web && npm test')
const blockers = (count) => planOf('cd web', ...Array.from({ length: count }, (_, index) => `cd gone-${index}`))
const readOnly = {
  faults: [{ on: /^POST .*check-runs/, status: 403, message: 'Resource not accessible by integration' }],
}
const pull = (plans, options) => runAction({ files: repo, plans, ...options })

describe('a pull request', () => {
  test('with a blocker fails the job, and is annotated on its head', async () => {
    const run = await pull(
      { [PLAN]: planOf('cd /opt/store && ls', 'cd ../../frontend && npm run lint', 'ls') },
      { uploads: true },
    )

    expect(run.exit).toBe(1)
    expect(run.github.checkRuns).toMatchObject([{ name: 'plan-probe', head_sha: HEAD, conclusion: 'failure' }])
    expect(run.annotations).toMatchObject([
      { path: PLAN, annotation_level: 'failure', start_line: 16, start_column: 25, end_column: 38 },
      { path: PLAN, annotation_level: 'warning', start_line: 10 },
    ])
    expect(run.outputs).toMatchObject({
      status: 'broken',
      blockers: '1',
      warnings: '1',
      commands: '3',
      'artifact-id': '42',
    })
    expect(Object.keys(run.outputs).sort()).toEqual(Object.keys(manifest.outputs).sort())
    expect(run.stdout).toContain(`blocker: ${PLAN}:16:25: `)
    expect([...run.errors, ...run.warnings]).toEqual([expect.stringMatching(/^::error::.*missing_dir/)])
    expect(run.summary).toContain('**1 checked**')
    expect(run.summary).toContain('**2 not checked**')
    expectValidReport(run.report)
  })

  test('with only warnings passes', async () => {
    const run = await pull({ [PLAN]: planOf('cd /opt/store && ls', 'cd /opt/store && ls -l') })
    expect(run.exit).toBe(0)
    expect(run.github.checkRuns[0].conclusion).toBe('success')
    expect(run.annotations).toHaveLength(1)
    expect(run.annotations[0].message).toContain('Also on line 16.')
  })

  test('with an unreadable plan is neutral, and the other plans are checked', async () => {
    const run = await pull({ [PLAN]: sound.replace('</automated>', ''), [planPath('02')]: sound })
    expect(run.exit).toBe(0)
    expect(run.github.checkRuns[0].conclusion).toBe('neutral')
    expect(run.outputs).toMatchObject({ status: 'unresolvable', commands: '1' })
    expect(run.warnings.join()).toContain(`${PLAN}:10 has an <automated> that is never closed`)
  })

  test.each([
    [0, 1],
    [50, 1],
    [51, 2],
    [120, 3],
  ])('with %i findings takes %i requests', async (count, requests) => {
    const run = await pull({ [PLAN]: blockers(count) })
    expect(run.requests.filter((line) => line.includes('check-runs'))).toHaveLength(requests)
    expect(new Set(run.annotations.map((annotation) => annotation.start_line)).size).toBe(count)
    expect(run.annotations).toHaveLength(count)
    expect(run.exit).toBe(Math.min(count, 1))
  })

  test('uploads the report that is on disk, prior commands included', async () => {
    const inputs = { 'artifact-name': 'verdict', 'retention-days': '3', 'report-path': 'out/report.json' }
    const run = await pull({ [planPath('02')]: broken }, { files: { ...repo, [PLAN]: sound }, inputs, uploads: true })
    const [{ name, zip, expiresAt }] = run.github.artifacts
    const entries = unzipSync(zip)

    expect([name, ...Object.keys(entries)]).toEqual(['verdict', 'report.json'])
    expect(strFromU8(entries['report.json'])).toBe(readFileSync(join(run.root, 'out/report.json'), 'utf8'))
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000)).toBe(3)
    expect(run.report.phases[0].prior_verify_commands).toMatchObject([{ command: 'cd web && npm test' }])
    expect(JSON.stringify(run.annotations) + run.summary).not.toContain('cd web')
  })

  test('never runs a command', async () => {
    const commands = [
      'touch ran',
      'cd $(touch ran)',
      'cd `touch ran`',
      "bash -c 'touch ran'",
      'npm --prefix . run mark',
    ]
    const files = { 'package.json': { scripts: { mark: 'touch ran' } } }
    const run = await runAction({ files, plans: { [PLAN]: planOf(...commands) }, inputs: { checks: 'extended' } })
    expect(run.outputs.commands).toBe('5')
    expect(readdirSync(run.root).sort()).toEqual(['.planning', 'package.json'])
  })
})

describe('the changed files', () => {
  test('are paged', async () => {
    const others = Array.from({ length: 250 }, (_, index) => changed(`src/${index}.ts`))
    const run = await pull({ [PLAN]: broken }, { github: { files: [...others, changed(PLAN, broken)] } })
    expect(run.requests.filter((line) => line.endsWith('/files'))).toHaveLength(3)
    expect(run.report).toMatchObject({ readError: null, counts: { blocker: 1 } })
  })

  test('leave out deleted and unchanged plans, and follow a rename', async () => {
    const renamed = { ...changed(PLAN, sound, 'renamed'), previous_filename: planPath('04') }
    const files = [changed(planPath('02'), '', 'removed'), renamed]
    const run = await pull({ [PLAN]: sound, [planPath('03')]: broken }, { github: { files } })
    expect(run.report).toMatchObject({ status: 'ok', plans: [{ file: PLAN, skipped: null }] })
  })

  test('with no plan give a report and outputs, and load no artifact client', async () => {
    const project = scratch()
    cpSync(join(PROJECT, 'dist/action'), join(project, 'dist/action'), { recursive: true })
    const chunks = readdirSync(join(project, 'dist/action')).filter((name) => name.endsWith('.index.js'))
    for (const name of chunks) rmSync(join(project, 'dist/action', name))
    const run = await pull({ 'README.md': '' }, { files: { ...repo, [PLAN]: broken }, project, uploads: true })

    expect(chunks).not.toEqual([])
    expect(readFileSync(join(project, manifest.runs.main), 'utf8')).not.toContain('FinalizeArtifact')
    expect(run).toMatchObject({ exit: 0, warnings: [], requests: ['GET /repos/o/r/pulls/7/files'] })
    expect(run.outputs).toMatchObject({ status: 'not_applicable', commands: '0' })
    expect(run.report.plans).toEqual([])
  })
})

describe('a fork, whose token cannot write', () => {
  test('gets workflow-command annotations, and fails on a blocker', async () => {
    const run = await pull({ [PLAN]: broken }, { github: readOnly, uploads: true })
    expect(run.exit).toBe(1)
    expect(run.errors).toEqual([
      expect.stringContaining(`file=${PLAN},line=10,col=25,endColumn=28::`),
      expect.stringMatching(/^::error::/),
    ])
    expect(run.warnings).toEqual([expect.stringContaining('checks: write')])
    expect(run.github.artifacts).toHaveLength(1)
  })

  test('passes on warnings', async () => {
    const run = await pull({ [PLAN]: planOf('cd $APP') }, { github: readOnly })
    expect(run).toMatchObject({ exit: 0, errors: [] })
    expect(run.warnings[1]).toContain(`file=${PLAN},line=10`)
  })

  test("stays within the runner's ten annotations, and logs the rest", async () => {
    const run = await pull({ [PLAN]: blockers(12) }, { github: readOnly })
    expect(run.errors).toHaveLength(10)
    expect(run.stdout.match(/^blocker: /gm)).toHaveLength(12)
    expect(run.stdout).toContain('no room for 3 more')
  })
})

describe('lines', () => {
  const merged = `${'Added on the base branch.\n'.repeat(3)}${broken}`

  test.each([
    ['a plan', broken],
    ['a plan past the 1 MB of the contents API', broken + 'text\n'.repeat(300_000)],
  ])('are those of the head when the merge commit has shifted %s', async (_, atHead) => {
    const github = { files: [changed(PLAN, atHead, 'modified')], blobs: { [`${HEAD}:${PLAN}`]: atHead } }
    const run = await pull({ [PLAN]: merged }, { github })
    expect(run.annotations).toMatchObject([{ start_line: 10 }])
    expect(run.report.commands[0].line).toBe(10)
  })

  test('are all that the head gives: its text is not held against the merged tree', async () => {
    const atHead = `${planOf('cd store', 'cd gone')}Edited.\n`
    const github = { files: [changed(PLAN, atHead, 'modified')], blobs: { [`${HEAD}:${PLAN}`]: atHead } }
    const run = await pull({ [PLAN]: `Mended.\n${atHead.replace('store', 'web')}` }, { github })
    expect(run.report.commands).toMatchObject([
      { status: 'ok', line: 10 },
      { reason: 'missing_dir', line: 16 },
    ])
  })

  test('are the nearest for a command that only the merge has', async () => {
    const github = { files: [changed(PLAN, sound, 'modified')], blobs: { [`${HEAD}:${PLAN}`]: sound } }
    const run = await pull({ [PLAN]: `${sound}${'\n'.repeat(30)}${task('cd gone')}<verify><automated>` }, { github })
    const last = sound.trimEnd().split('\n').length
    expect(run.annotations).toMatchObject([{ start_line: last }])
    expect(run.report.readError).toContain(`${PLAN}:${last} `)
  })

  test('are those of the checkout, with a warning, when the head cannot be had', async () => {
    const run = await pull({ [PLAN]: merged }, { github: { files: [changed(PLAN, broken, 'modified')] } })
    expect(run.annotations).toMatchObject([{ start_line: 13 }])
    expect(run.warnings.join()).toContain('may be off')
  })

  test('need no request when the checkout only has other line ends', async () => {
    const run = await pull({ [PLAN]: broken.replaceAll('\n', '\r\n') }, { github: { files: [changed(PLAN, broken)] } })
    expect(run.requests.join()).not.toContain('contents')
    expect(run.annotations).toMatchObject([{ start_line: 10 }])
  })
})

describe('a checkout in a subfolder', () => {
  test('has paths relative to the repository, and sees its siblings', async () => {
    const files = { ...repo, '../tools/Makefile': '' }
    const run = await pull({ [PLAN]: planOf('cd ../tools && make', 'cd gone') }, { files, inputs: { path: 'code' } })
    expect(run.report.commands).toMatchObject([{ status: 'ok', target: '../tools' }, { reason: 'missing_dir' }])
    expect(run.annotations).toMatchObject([{ path: PLAN }])
  })
})

describe.skipIf(onWindows)('a hostile plan', () => {
  test('stays text in the log, the summary and the annotations', async () => {
    const name = '::add-mask::x ##[error]y <img src=x> [a](http://b) \u001b[31m'
    const file = '::error::a\n::notice::b/<b>|/PLAN.md'
    const text = plan(
      task('cd "&#10;::set-output name=a::b ##[group]<i>\u001b[2J"', '', name) + task('cd "##[x]"', '', name),
    )
    const run = await pull({ [file]: text })

    expect(run.annotations).toHaveLength(2)
    expect(run.stdout + run.stderr).not.toMatch(/^\s*::(?!debug::)(?!error::plan-probe found)|##\[/m)
    expect(run.errors).toHaveLength(1)
    expect(run.summary).not.toMatch(/<(?!br>|code>|details>|summary>)[a-z]|\]\((?!https:\/\/github.com\/o\/r\/)|http:/)
    expect(run.stdout + run.summary + run.annotations.map(({ message }) => message)).not.toContain('\u001b')
  })

  test('that links out of the workspace is not read', async () => {
    const files = { '../secret.md': broken, [PLAN]: link('../../../../secret.md') }
    const run = await runAction({ files, github: { files: [changed(PLAN)] } })
    expect(run.exit).toBe(0)
    expect(run.report).toMatchObject({ commands: [], readError: `${PLAN} links out of the workspace` })
  })

  test('cannot aim the report at another file', async () => {
    const files = { 'report.json': link('../victim') }
    const run = await runAction({ files, plans: { [PLAN]: broken }, inputs: { 'report-path': 'report.json' } })
    expect(run.report.status).toBe('broken')
    expect(existsSync(join(run.root, '../victim'))).toBe(false)
  })
})
