import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runAction } from '../support/action.js'
import { PLAN, planOf, repo } from '../support/plans.js'

const broken = planOf('cd gone')

test.each([
  ['scope', 'some', 'changed, all'],
  ['checks', 'full', 'core, extended'],
  ['ignore', 'outside_root, typo', 'missing_dir, no_manifest'],
  ['root-aliases', 'web', 'an absolute or home path'],
  ['upload-artifact', 'yes', 'true, false'],
  ['retention-days', '-1', 'a whole number'],
  ['artifact-name', 'a/b', 'a name without'],
  ['plans', '../*.md', 'globs relative'],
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
  const run = await runAction({ files: repo, plans, inputs })
  expect(run.report.commands).toMatchObject([{ status: 'ok' }, { severity: 'none' }, { target: 'web/src/gone.js' }])
  expect(run.summary).toContain('1 finding silenced')
  expect(run.github).toMatchObject({ checkRuns: [{ name: 'plans' }], artifacts: [] })
})

test.each(['changed', 'all'])('plans selects the same files with scope %s', async (scope) => {
  const names = ['specs/a.md', 'specs/(x)/.b.md', 'specs/old/c.md', 'specs/a-SUMMARY.md', 'specs/d.txt', PLAN]
  const plans = Object.fromEntries(names.map((name) => [name, broken]))
  const select = async (globs) => {
    const run = await runAction({ plans, inputs: { scope, plans: globs, path: 'a [b]', 'upload-artifact': 'false' } })
    return run.report.plans.map(({ file }) => file)
  }
  expect(await select('# specs\n./specs/**/*.md\n!specs/old')).toEqual(['specs/(x)/.b.md', 'specs/a.md'])
  expect(await select('specs/(x)/*')).toEqual(['specs/(x)/.b.md'])
  expect(await select('!specs')).toEqual([PLAN])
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
