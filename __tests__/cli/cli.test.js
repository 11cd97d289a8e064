import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import packageJson from '../../package.json' with { type: 'json' }
import { BARE_ENV, CLI, checkout, cli, cliJson, commitAll, git, onWindows, run, writeFiles } from '../support/disk.js'
import { PLAN, link, planOf, planPath, repo, summaryOf } from '../support/plans.js'
import { expectValidReport } from '../support/schema.js'

const broken = planOf('cd gone')
const sound = planOf('cd web && npm test')
const filesOf = (report) => report.plans.map(({ file }) => file)

describe('exit codes', () => {
  const unclosed = sound.replace('</automated>', '')
  test.each([
    ['no plan', {}, 0],
    ['a warning', { [PLAN]: planOf('cd $X') }, 0],
    ['a blocker', { [PLAN]: broken }, 1],
    ['an unreadable plan', { [PLAN]: unclosed }, 2],
    ['an unreadable plan and a blocker', { [PLAN]: unclosed, [planPath('02')]: broken }, 1],
  ])('with %s are the same in every format', async (_, plans, exit) => {
    const root = checkout({ ...repo, ...plans })
    for (const format of ['text', 'json', 'sarif']) {
      expect(await cli(root, '--format', format)).toMatchObject({ exit, stderr: '' })
    }
  })

  const root = checkout({ [PLAN]: sound, '.planning/phases/02-a/': '', '.planning/phases/2-b/': '' })
  test.each([
    ['--fromat json', /Unknown option '--fromat'.*--help/],
    ['--phase', /--phase.*missing/],
    ['--format xml', /--format cannot be "xml".*text, json, sarif/],
    ['--checks all', /core, extended/],
    ['--ignore typo', /"typo".*missing_dir, no_manifest/],
    ['--root-alias /', /absolute or home path/],
    ['--root gone', /"gone" is not a directory/],
    ['--workspace .planning', /does not hold the repository root/],
    ['--project-root gone', /"gone" is not a directory/],
    ['../elsewhere', /outside the workspace/],
    ['--phase 77', /Unknown phase "77"/],
    ['--phase 2', /ambiguous.*02-a.*2-b/],
    ['--phase 1 --since main', /cannot be combined/],
    ['--scope affected', /with --since or --staged/],
    ['--staged --since main', /cannot be combined/],
    ['--staged', /not in a git repository/],
    ['--since main', /not in a git repository/],
    ['--hook', /belongs to "init"/],
    ['prior 2 --executed', /lists findings/],
    ['--if-plan --staged', /takes file names/],
    ['prior', /Usage: plan-probe prior N/],
    ['prior cart', /Unknown phase "cart"/],
    ['prior 2 --format sarif', /Allowed: text, json\./],
    ['check paths 1', /Usage: plan-probe check verify-command-paths N/],
  ])('%s is a wrong call', async (args, message) => {
    expect(await cli(root, ...args.split(' '))).toEqual({ exit: 2, stdout: '', stderr: expect.stringMatching(message) })
  })
})

test('--version is the package version, and --help has examples', async () => {
  expect(await cli('.', '--version')).toMatchObject({ exit: 0, stdout: `${packageJson.version}\n` })
  expect(await cli('.', '-h')).toMatchObject({ exit: 0, stdout: expect.stringContaining('Examples') })
})

describe('choosing plans', () => {
  const archived = '.planning/milestones/v1-phases/05-old/05-01-PLAN.md'
  const coded = '.planning/phases/CK-07-cart/07-01-PLAN.md'
  const nested = `web/${planPath('12A')}`
  const plans = [archived, PLAN, planPath('2.1'), coded, nested]
  const root = checkout({ ...repo, ...Object.fromEntries(plans.map((file) => [file, sound])) })
  commitAll(root)

  test('gives the same report from a subfolder, and in another place', async () => {
    const report = await cli(root, '--format', 'json')
    const elsewhere = checkout({ ...repo, ...Object.fromEntries(plans.toReversed().map((file) => [file, sound])) })
    expect(await cli(join(root, 'libs/ui'), '--format', 'json')).toEqual(report)
    expect(await cli(root, '--root', elsewhere, '--format', 'json')).toEqual(report)
    expect(filesOf(JSON.parse(report.stdout))).toEqual(plans)
    expectValidReport(JSON.parse(report.stdout))
  })

  test('takes PATH from the current folder, and names one that is not there', async () => {
    const report = await cliJson(join(root, '.planning'), 'phases/01-work', `../${coded}`, 'gone-PLAN.md')
    expect(report.commands.map(({ file }) => file)).toEqual([PLAN, coded])
    expect(report.readError).toBe('.planning/gone-PLAN.md is not in the checkout')
  })

  test.each([
    ['1', PLAN],
    ['02.1', planPath('2.1')],
    ['7', coded],
    ['ck-07', coded],
    ['CK-07-cart', coded],
    ['12a', nested],
    ['05-old', archived],
  ])('--phase %s', async (phase, file) => {
    expect((await cliJson(root, '--phase', phase)).plans).toMatchObject([{ file, skipped: null }])
  })

  test('checks an archived phase only when it is named', async () => {
    expect((await cliJson(root, '.planning')).plans.map(({ skipped }) => skipped)).toContain('archived')
    expect((await cliJson(root, '.planning/milestones')).counts.total).toBe(1)
    expect((await cliJson(root, '.planning/milestones/v1-phases/05-old')).counts.total).toBe(1)
  })

  test.each([
    ['1', archived],
    ['5', planPath('2.1')],
    ['CK-07-cart', planPath('2.1')],
    ['08-next', coded],
  ])('prior %s', async (phase, plan) => {
    expect(await cliJson(root, 'prior', phase)).toMatchObject([{ plan, command: 'cd web && npm test' }])
    expect((await cli(root, 'prior', phase)).stdout).toContain(
      `# ${plan}: A task (ok, not executed)\ncd web && npm test\n`,
    )
  })
})

test("GSD's spelling prints the phase's JSON, and exits 0 on a blocker", async () => {
  const root = checkout({ [PLAN]: broken })
  const { exit, stdout } = await cli(root, 'check', 'verify-command-paths', '1', '--raw')
  expect([exit, JSON.parse(stdout)]).toEqual([0, await cliJson(root, '--phase', '1')])
  expect(JSON.parse(stdout).status).toBe('broken')
})

describe('check', () => {
  const stream = (name, phase) => `.planning/workstreams/${name}/phases/${phase}/PLAN.md`
  const [pay, web, quick] = [stream('pay', '03-a'), stream('web', '03-b'), '.planning/quick/7-fix/7-PLAN.md']
  const [prefixed, slug] = [stream('pay', '01-02-cart'), stream('pay', '04-30-day-trial')]
  const root = checkout(Object.fromEntries([pay, web, quick, prefixed, slug].map((file) => [file, broken])))
  const check = async (args, env) => {
    const argv = [CLI, 'check', 'verify-command-paths', ...args.split(' ')]
    const { exit, stdout } = await run(process.execPath, argv, { cwd: root, env })
    return { exit, report: JSON.parse(stdout) }
  }

  test.each([
    ['3 --ws pay', { GSD_WORKSTREAM: 'web' }, pay],
    ['3', { GSD_WORKSTREAM: 'web' }, web],
    ['1-02', {}, prefixed],
    ['4', {}, slug],
    ['--dir .planning/quick/7-fix', {}, quick],
  ])('%s with %j', async (args, env, file) => {
    expect(await check(args, env)).toMatchObject({ exit: 0, report: { plans: [{ file }] } })
  })

  test.each([
    ['77', 'Unknown phase "77"'],
    ['3', 'ambiguous'],
    ['3 --ws gone', 'Unknown workstream "gone"'],
    ['--dir gone', 'gone is not in the checkout'],
  ])('%s still prints a report', async (args, cause) => {
    const { exit, report } = await check(args, {})
    expect([exit, report.status, report.readError]).toEqual([2, 'unresolvable', expect.stringContaining(cause)])
    expectValidReport(report)
  })
})

describe('--since', () => {
  const [kept, edited, deleted, onMain, committed, untracked] = [1, 2, 3, 4, 5, '6 ü'].map((phase) => planPath(phase))
  const root = checkout(Object.fromEntries([kept, edited, deleted, onMain].map((file) => [file, broken])))
  const fork = commitAll(root)
  commitAll(writeFiles(root, { [onMain]: sound }))
  git(root, 'checkout', '-q', '-b', 'topic', fork)
  git(root, 'rm', '-q', deleted)
  commitAll(writeFiles(root, { [committed]: broken }))
  writeFiles(root, { [edited]: sound, [untracked]: broken })

  test("takes the branch's own plans, uncommitted and untracked ones too", async () => {
    expect(filesOf(await cliJson(join(root, '.planning'), '--since', 'main'))).toEqual([edited, committed, untracked])
    expect(filesOf(await cliJson(root, '--since', 'main', kept, edited))).toEqual([edited])
  })

  test('knows a plan that was moved without git', async () => {
    const moved = checkout({ [kept]: broken })
    commitAll(moved)
    writeFiles(moved, { [kept]: null, [edited]: broken, [untracked]: broken })
    const { commands } = await cliJson(moved, '--since', 'HEAD', '--scope', 'new')
    expect(commands.map(({ severity }) => severity)).toEqual(['none', 'blocker'])
  })

  test('lists git-ignored plans as such, and says why', async () => {
    const ignoring = checkout({ '.gitignore': `.planning/\n/PLAN.md`, [kept]: broken, 'PLAN.md': broken })
    commitAll(ignoring)
    const args = ['--since', 'HEAD', '--scope', 'affected']
    const report = await cliJson(writeFiles(ignoring, { 'a.txt': '' }), ...args)
    expect([report.plans.map(({ skipped }) => skipped), report.comparedPlans]).toEqual([
      ['ignored', 'ignored'],
      undefined,
    ])
    expectValidReport(report)
    expect((await cli(ignoring, ...args)).stdout).toMatch(/git cannot say.*2 plans skipped: 2 git-ignored/s)
  })

  test('takes every plan for new before the first commit', async () => {
    const fresh = checkout({ [committed]: broken, [untracked]: broken })
    git(fresh, 'init', '-q')
    git(fresh, 'add', committed)
    expect(filesOf(await cliJson(fresh, '--since', 'HEAD'))).toEqual([committed, untracked])
    expect(await cli(fresh, '--since', 'main')).toMatchObject({ exit: 2 })
  })

  test.each(['nope', '--output=x'])('refuses the ref %s', async (ref) => {
    expect(await cli(root, `--since=${ref}`)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining(`"${ref}" is not a commit`),
    })
  })

  test.skipIf(onWindows)('says so when there is no git', async () => {
    const { exit, stderr } = await run(process.execPath, [CLI, '--since', 'main'], { cwd: root, env: { PATH: root } })
    expect([exit, stderr]).toEqual([2, 'plan-probe: git could not be run: the PATH has none outside the checkout\n'])
  })
})

describe('--staged', () => {
  const affected = ['--scope', 'affected']
  test.each([
    ['takes the staged text', { [PLAN]: broken }, { [PLAN]: sound }, [], ['missing_dir']],
    ['takes a staged plan that is gone from the disk', { [PLAN]: broken }, { '.planning': null }, [], ['missing_dir']],
    ['passes over an untracked draft', { 'a.md': '' }, { [planPath('02')]: broken }, affected, []],
    ['does not see an untracked folder', { [PLAN]: broken }, { 'gone/a': '' }, [], ['missing_dir']],
    ['sees a folder that is only deleted on disk', { [PLAN]: `${sound}\n` }, { web: null }, [], ['ok']],
    ['answers for a staged deletion', { web: null }, { 'web/package.json': {} }, affected, ['missing_dir']],
    [
      'reads the staged settings',
      { web: null, '.plan-probe.yml': 'scope: affected' },
      { '.plan-probe.yml': '[' },
      [],
      ['missing_dir'],
    ],
  ])('%s', async (_, staged, unstaged, flags, verdicts) => {
    const root = checkout({ ...repo, [PLAN]: sound })
    commitAll(root)
    git(writeFiles(root, staged), 'add', '-A')
    const report = await cliJson(writeFiles(root, unstaged), '--staged', ...flags)
    expect([report.commands.map((row) => row.reason ?? row.status), report.readError]).toEqual([verdicts, null])
  })

  test('prints nothing for a commit that touches and breaks no plan, but says that nothing is staged', async () => {
    const root = checkout({ ...repo, [PLAN]: sound })
    commitAll(root)
    expect((await cli(root, '--staged')).stdout).toContain('Nothing is staged')
    git(writeFiles(root, { 'a.md': '' }), 'add', '-A')
    expect(await cli(root, '--staged', ...affected)).toEqual({ exit: 0, stdout: '', stderr: '' })
    git(writeFiles(root, { '.plan-probe.yml': '' }), 'add', '-A')
    expect((await cli(root, '--staged')).stdout).toContain('edits .plan-probe.yml')
  })

  test("takes in the branch under pre-commit's --from-ref", async () => {
    const root = checkout(repo)
    const env = { ...BARE_ENV, PRE_COMMIT_FROM_REF: commitAll(root) }
    commitAll(writeFiles(root, { [PLAN]: broken }))
    expect(await run(process.execPath, [CLI, '--staged'], { cwd: root, env })).toMatchObject({ exit: 1 })
  })

  test('works before the first commit', async () => {
    const root = checkout({ [PLAN]: broken })
    git(root, 'init', '-q')
    git(root, 'add', '-A')
    expect(await cli(root, '--staged', ...affected)).toMatchObject({ exit: 1 })
  })
})

test.skipIf(process.platform !== 'linux')('a folder whose name is not UTF-8 hides no blocker', async () => {
  const root = checkout({ ...repo, [PLAN]: planOf('npx vitest run cart && pnpm -F web lint && cd gone') })
  mkdirSync(Buffer.concat([Buffer.from(`${root}/caf`), Buffer.from([0xe9])]))
  expect(await cliJson(root, PLAN, '--checks', 'extended')).toMatchObject({ readError: null, counts: { blocker: 1 } })
})

describe('executed plans', () => {
  const [open, archived] = [planPath('02'), '.planning/archive/01-a/PLAN.md']
  const root = checkout({
    ...repo,
    [PLAN]: planOf('cd bygone', 'cd Web'),
    [summaryOf(PLAN)]: '',
    [open]: planOf('cd $X'),
    [archived]: broken,
  })

  test.each([
    [[], false],
    [['--if-plan', PLAN, open], false],
    [['--executed'], true],
    [['.planning'], true],
    [['--phase', '1'], true],
    [['--format', 'json'], true],
    [['--severity', 'stale_target=blocker'], true],
  ])('under %j have their findings listed: %s', async (args, isListed) => {
    expect((await cli(root, ...args)).stdout.includes('bygone')).toBe(isListed)
  })

  test('are counted in one line', async () => {
    expect((await cli(root)).stdout).toMatch(/dynamic_path.*Not listed: 2 warnings in 1 executed plan. --executed/s)
  })

  test('--if-plan passes over other files, and does not revive an archived plan', async () => {
    expect(await cli(root, '--if-plan', 'docs/intro.md')).toEqual({ exit: 0, stdout: '', stderr: '' })
    expect((await cliJson(root, '--if-plan', archived)).plans).toMatchObject([{ skipped: 'archived' }])
  })
})

test('a closed pipe is no crash', async () => {
  const root = checkout({ [PLAN]: planOf(...Array(3000).fill('cd gone')) })
  const child = spawn(process.execPath, [CLI], { cwd: root })
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [1, null]])
})

test.each([
  ['EOF', 1],
  ['ENOTCONN', 1],
  ['ENOSPC', 2],
])('a write that fails with %s gives exit code %i', async (code, exit) => {
  const stub = `process.stdout.write = (_, done) => done(Object.assign(new Error('failed'), { code: '${code}' }))`
  const root = checkout({ [PLAN]: broken, 'stub.cjs': stub })
  expect((await run(process.execPath, ['--require', './stub.cjs', CLI], { cwd: root })).exit).toBe(exit)
})

test('colour is for a terminal without NO_COLOR', async () => {
  const root = checkout({ [PLAN]: broken, 'tty.cjs': 'process.stdout.isTTY = true' })
  const isColored = async (flags, env) =>
    (await run(process.execPath, [...flags, CLI], { cwd: root, env })).stdout.includes('\u001b[')
  const tty = ['--require', './tty.cjs']
  expect([await isColored(tty, {}), await isColored(tty, { NO_COLOR: '1' }), await isColored([], {})]).toEqual([
    true,
    false,
    false,
  ])
})

test.skipIf(onWindows)('a named pipe is refused, and a link out of the workspace is not followed', async () => {
  const root = checkout({ '../other/package.json': {}, out: link('../other'), [PLAN]: planOf('cd out && npm test') })
  await run('mkfifo', [join(root, 'PLAN.md')])
  expect(await cliJson(root)).toMatchObject({
    readError: 'PLAN.md is not a regular file',
    commands: [{ reason: 'outside_root' }],
  })
  expect(await cliJson(root, '--workspace', '..')).toMatchObject({ commands: [{ reason: 'script_missing' }] })
})
