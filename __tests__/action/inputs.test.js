import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { HEAD, runAction } from '../support/action.js'
import { PLAN, link, planOf, repo } from '../support/plans.js'
import { onWindows } from '../support/disk.js'

const broken = planOf('cd gone')

test.each([
  ['scope', 'some', 'changed, affected, new, all'],
  ['severity', 'outside_root: blocker', 'off, warning'],
  ['checks', 'full', 'core, extended'],
  ['ignore', 'outside_root, typo', 'missing_dir, no_manifest'],
  ['root-aliases', 'web', 'an absolute or home path'],
  ['upload-artifact', 'yes', 'true, false'],
  ['retention-days', '-1', 'a whole number'],
  ['artifact-name', 'a/b', 'a name without'],
  ['plans', '../*.md', 'globs relative'],
  ['plans', '/etc/**', 'globs relative'],
  ['plans', '~/plans', 'globs relative'],
  ['path', '..', 'a folder inside the workspace'],
  ['project-root', 'gone', 'a folder in the checkout'],
])('%s: %s fails the job, and says what is allowed', async (name, value, allowed) => {
  const run = await runAction({ plans: { [PLAN]: broken }, prepare: () => ({ inputs: { [name]: value } }) })
  expect(run.exit).toBe(1)
  expect(run.errors).toEqual([expect.stringContaining(`"${name}"`)])
  expect(run.errors[0]).toContain(`Allowed: ${allowed}`)
})

test('the settings reach the probe, and silenced findings are counted', async () => {
  const plans = { [PLAN]: planOf('cd /Users/ann/store/web && npm test', 'cd $X', 'node src/gone.js') }
  const inputs = {
    checks: 'extended',
    'project-root': 'web',
    'root-aliases': 'D:\\store\n/Users/*/store',
    ignore: 'dynamic_path',
    'check-name': 'plans',
    'upload-artifact': 'false',
  }
  const run = await runAction({ files: repo, plans, inputs, uploads: true })
  expect(run.report.commands).toMatchObject([{ status: 'ok' }, { severity: 'none' }, { target: 'web/src/gone.js' }])
  expect(run.summary).toContain('1 finding silenced')
  expect(run.github).toMatchObject({ checkRuns: [{ name: 'plans' }], artifacts: [] })
})

test.each(['changed', 'all'])('plans selects the same files with scope %s', async (scope) => {
  const names = ['specs/a.md', 'specs/(x)/.b.md', 'specs/old/c.md', 'specs/a-SUMMARY.md', 'specs/d.txt', PLAN]
  const plans = Object.fromEntries(names.map((name) => [name, broken]))
  const select = async (globs) => {
    const run = await runAction({ plans, inputs: { scope, plans: globs, path: 'a [b]' } })
    return run.report.plans.map(({ file }) => file)
  }
  expect(await select('# specs\n./specs/**/*.md\n!specs/old')).toEqual(['specs/(x)/.b.md', 'specs/a.md'])
  expect(await select('specs/(x)/*')).toEqual(['specs/(x)/.b.md'])
  expect(await select('**.txt')).toEqual(['specs/d.txt'])
  expect(await select('!specs')).toEqual([PLAN])
})

test.each(['changed', 'all'])('plans takes folders and absolute patterns with scope %s', async (scope) => {
  const plans = { 'specs/01-PLAN.md': broken, 'specs/notes.md': broken, 'specs/old/02-PLAN.md': broken, [PLAN]: broken }
  const select = async (patterns) => {
    const prepare = (root) => ({ inputs: { scope, path: 'app', plans: patterns(join(root, '..')) } })
    const run = await runAction({ plans, inputs: { path: 'app' }, prepare })
    return run.report.plans.map(({ file }) => file)
  }
  expect(await select(() => 'specs/\n!specs/old')).toEqual(['specs/01-PLAN.md'])
  expect(await select((workspace) => `${workspace}/app/specs/n*.md`)).toEqual(['specs/notes.md'])
  expect(await select((workspace) => `${workspace}/**/0[12]-PLAN.md`)).toEqual([
    'specs/01-PLAN.md',
    'specs/old/02-PLAN.md',
  ])
  expect(await select((workspace) => `${workspace}/app\n!specs`)).toEqual([PLAN])
})

test.skipIf(onWindows)('a search that leaves the workspace or fails is a read error, and loses no plan', async () => {
  const files = { '../elsewhere/sub/01-PLAN.md': broken, out: link('../elsewhere'), loop: link('loop') }
  const inputs = { scope: 'all', plans: 'out/sub/*.md\nloop/a/*.md\n**/*-PLAN.md' }
  const run = await runAction({ files, plans: { [PLAN]: broken }, inputs })
  expect(run).toMatchObject({ exit: 1, report: { plans: [{ file: PLAN }] } })
  expect(run.report.readError).toMatch(/"out\/sub\/\*\.md" failed \(it links out of the workspace\).*\n.*\(ELOOP\)/)
})

test('the settings file is read, and an input replaces its key', async () => {
  const files = { ...repo, '.plan-probe.yml': 'checks: extended\nseverity:\n  path_missing: blocker\n' }
  const plans = { [PLAN]: planOf('node gone.js', 'npm run nope') }
  const levels = async (severity) => {
    const run = await runAction({ files, plans, inputs: { severity } })
    return [run.exit, ...run.annotations.map((note) => `${note.annotation_level} ${note.title}`)]
  }
  expect(await levels('')).toEqual([1, 'failure plan-probe: path_missing', 'warning plan-probe: script_missing'])
  expect(await levels('script_missing: off\nmissing_dir: warning')).toEqual([0, 'warning plan-probe: path_missing'])
})

test('a wrong settings file fails the job, and names its line', async () => {
  const run = await runAction({ files: { '.plan-probe.yml': '\nsarif-path: ../x\n' }, plans: { [PLAN]: planOf('ls') } })
  expect(run).toMatchObject({ exit: 1, errors: [expect.stringContaining('.plan-probe.yml:2: Unknown key')] })
})

test('under core, the summary says how many more commands extended would check', async () => {
  const run = await runAction({ files: repo, plans: { [PLAN]: planOf('npm run check', 'pushd web', 'pwd') } })
  expect(run.summary).toMatch(/0 of 3 commands checked.*`checks: extended` would check 2 more commands/s)
  expect(run.summary).toContain(`(https://github.com/o/r/blob/${HEAD}/${PLAN}?plain=1#L16)`)
})

test('sarif-path writes SARIF as well', async () => {
  const run = await runAction({ plans: { [PLAN]: broken }, inputs: { 'sarif-path': 'out/plans.sarif' } })
  const sarif = JSON.parse(readFileSync(join(run.root, 'out/plans.sarif'), 'utf8'))
  expect(sarif.runs[0].results).toMatchObject([{ ruleId: 'missing_dir', level: 'error' }])
  expect(run.exit).toBe(1)
})

test('a report-path that cannot be written is a warning, and the report is written elsewhere', async () => {
  const run = await runAction({ files: repo, plans: { [PLAN]: planOf('cd web') }, inputs: { 'report-path': 'web' } })
  expect(run).toMatchObject({ exit: 0, report: { status: 'ok' } })
  expect(run.warnings.join()).toContain('Set report-path')
})

test('a line break in a glob of the settings file is an invalid setting', async () => {
  const run = await runAction({ files: { '.plan-probe.yml': 'scope: all\nplans:\n  - "a\\n/etc/**"\n' } })
  expect(run).toMatchObject({ exit: 1, errors: [expect.stringMatching(/yml:3.*control character/)] })
})

test.skipIf(process.platform !== 'linux')(
  'a name that is not UTF-8 loses no plan under the plans setting',
  async () => {
    const prepare = (root) => writeFileSync(Buffer.concat([Buffer.from(`${root}/specs/caf`), Buffer.from([0xe9])]), '')
    const run = await runAction({
      plans: { 'specs/a.md': broken },
      inputs: { scope: 'all', plans: 'specs/*.md' },
      prepare,
    })
    expect(run).toMatchObject({ exit: 1, report: { readError: null } })
  },
)

test('globs that match nothing are a neutral check, though no changed file matches them', async () => {
  const run = await runAction({ plans: { [PLAN]: broken }, inputs: { plans: '.planing/**' } })
  expect([run.exit, run.github.checkRuns[0].conclusion]).toEqual([0, 'neutral'])
})

test.each(['changed', 'all'])('a change to the settings is said under scope %s', async (scope) => {
  const run = await runAction({
    plans: { '.plan-probe.yml': `scope: ${scope}\nignore: [missing_dir]`, [PLAN]: broken },
  })
  expect(run).toMatchObject({ exit: 0, report: { settingsChanged: true } })
  for (const text of [run.summary, run.warnings[0], run.github.checkRuns[0].output.summary]) {
    expect(text).toContain('edits .plan-probe.yml')
  }
})
