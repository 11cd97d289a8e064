// The built library, as a project that depends on the package sees it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as library from '../dist/library/index.js'
import { BARE_ENV, PROJECT, checkout, cliJson, commitAll, onWindows, run, writeFiles } from './support/disk.js'
import { PLAN, link, planOf, planPath, repo } from './support/plans.js'
import { SAMPLE_PLAN, sampleFiles, samplePlans } from './support/sample.js'

const { PlanProbeError, probePlans } = library
const root = checkout({ ...repo, '.plan-probe.yml': 'ignore: [dynamic_path]', [PLAN]: planOf('cd gone', 'cd $X') })
commitAll(root)
writeFiles(root, { [planPath('02')]: planOf('npm run nope', 'cd src') })

test('exports its function and its error, and nothing else', () => {
  expect(Object.keys(library).sort()).toEqual(['PlanProbeError', 'probePlans'])
})

test.each([
  [{}, []],
  [{ paths: [PLAN] }, [PLAN]],
  [{ since: 'main', settings: { scope: 'affected' } }, ['--since', 'main', '--scope', 'affected']],
  [
    { settings: { checks: 'extended', 'project-root': 'web', severity: { script_missing: 'blocker' } } },
    ['--checks', 'extended', '--project-root', 'web', '--severity', 'script_missing=blocker'],
  ],
  [{ settings: { ignore: ['missing_dir'], plans: undefined } }, ['--ignore', 'missing_dir']],
])('%j gives the report of the CLI', async (options, args) => {
  expect(await probePlans({ root, ...options })).toStrictEqual(await cliJson(root, ...args))
})

test('an empty list replaces that of the file', async () => {
  expect((await probePlans({ root, settings: { ignore: [] } })).counts.warning).toBe(1)
})

test.each([
  [{ root: undefined }, /root: string/],
  [{ path: ['a'] }, /paths\?/],
  [{ paths: 'a' }, /paths\?/],
  [{ paths: [1] }, /paths\?/],
  [{ root: join(root, 'gone') }, /not a directory/],
  [{ root: join(root, 'package.json/x') }, /^The option "root" .* not a directory/],
  [{ paths: ['../other'] }, /outside the workspace/],
  [{ since: 'nope' }, /not a commit/],
  [{ settings: { check: 'core' } }, /"check" is unknown.*checks/],
  [{ settings: { checks: 'all' } }, /"checks" cannot be "all"/],
  [{ settings: { checks: ['core'] } }, /wrong type/],
  [{ settings: { scope: 'affected' } }, /"scope" .* with the option "since"/],
])('%j is a wrong call', async (options, message) => {
  const error = await probePlans({ root, ...options }).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(PlanProbeError)
  expect(error).toMatchObject({ name: 'PlanProbeError', message: expect.stringMatching(message) })
  expect(error.message).not.toMatch(/--[a-z]/)
  expect(error.cause).toBeInstanceOf(Error)
})

test.skipIf(onWindows)('the example in docs/library.md prints what the page says', async () => {
  const [, example, output] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(
    readFileSync(join(PROJECT, 'docs/library.md'), 'utf8'),
  )
  const cwd = checkout({
    ...sampleFiles,
    ...samplePlans,
    'check.mjs': example,
    'node_modules/plan-probe': link(PROJECT),
  })
  expect(await run(process.execPath, ['check.mjs'], { cwd, env: BARE_ENV })).toEqual({
    exit: 0,
    stdout: output,
    stderr: '',
  })
  expect(output).toContain(SAMPLE_PLAN)
})
