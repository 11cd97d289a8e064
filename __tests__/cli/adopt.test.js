import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkout, cli, cliJson, git, writeFiles } from '../support/disk.js'
import { PLAN, planOf, repo } from '../support/plans.js'

const FILE = '.plan-probe.yml'
const read = (root) => readFileSync(join(root, FILE), 'utf8')
const plans = {
  [PLAN]: planOf('cd /Users/ann/till/web && npm test', 'cd /Users/ann/till/gone', 'cd /Users/ann/till/libs/ui', 'pwd'),
}

test('init writes the file from evidence, says what changed, and overwrites nothing', async () => {
  const root = checkout({ ...repo, ...plans })
  const { exit, stdout } = await cli(root, 'init')
  expect([exit, stdout]).toEqual([0, expect.stringMatching(/Before: 0 of 4 .*Now: +3 of 4 .*1 blocker/s)])
  const text = read(root)
  expect(text).toMatch(
    /checks: extended\nscope: new\n.*# Used by 3 commands. Found in the checkout: web.*- "\/Users\/\*\/till"/s,
  )
  expect(text).not.toMatch(/\bann\b/)
  expect(await cliJson(root)).toMatchObject({ checks: 'extended', counts: { blocker: 1, warning: 0 } })

  expect(await cli(root, 'init', '--checks', 'core')).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('already there'),
  })
  expect(read(root)).toBe(text)
})

test("init takes a prefix that ends in the remote's name, and says so", async () => {
  const root = checkout({ [PLAN]: planOf('cd /Users/ann/till && ls') })
  git(root, 'init', '-q')
  git(root, 'remote', 'add', 'origin', 'https://example.invalid/ann/till.git')
  await cli(root, 'init')
  expect(read(root)).toMatch(/repository's name.*\n +- "\/Users\/\*\/till"/)
})

test('init shows, commented out, the lines that make the proved reasons block', async () => {
  const root = checkout({
    ...repo,
    [PLAN]: planOf('cd web && npm run nope', 'npm run check | tail', 'npm run check; ls'),
  })
  await cli(root, 'init')
  expect((await cli(root)).exit).toBe(0)
  writeFiles(root, { [FILE]: read(root).replace(/^# (?=severity:| {2})/gm, '') })
  expect([(await cli(root)).exit, read(root)]).toEqual([
    1,
    expect.stringContaining('\n  script_missing: blocker # 1 finding in'),
  ])
  expect(read(root)).toContain('\n  path_missing: blocker # 0 findings in')
  expect(read(root)).toContain('\n  failure_hidden: warning # 2 findings in')
  expect(read(root)).not.toMatch(/cannot_pass|removed_target/)
})

test.each([
  [{}, 'No plan was found'],
  [{ '.planning/milestones/v1-phases/01-a/01-01-PLAN.md': planOf('pwd') }, '1 archived'],
  [{ [PLAN]: 'Notes.' }, 'No <automated> command'],
])('init says why it finds no command (%#)', async (files, why) => {
  const { stdout } = await cli(checkout(files), 'init')
  expect([stdout.includes(why), stdout.includes('0 of 0')]).toEqual([true, false])
})

test('--debug shows the stack of an error', async () => {
  const stderrOf = async (...args) => (await cli(checkout({}), '--since', 'nope', ...args)).stderr
  expect([/^ +at /m.test(await stderrOf()), /^ +at /m.test(await stderrOf('--debug'))]).toEqual([false, true])
})

test('init keeps the settings that it is given as flags', async () => {
  const root = checkout({ ...repo, 'specs/a.md': planOf('cd web && npm run nope') })
  await cli(root, 'init', '--plans', 'specs/*.md', '--severity', 'script_missing=blocker')
  expect(await cli(root)).toMatchObject({ exit: 1, stdout: expect.stringContaining('blocker [script_missing]') })
})

test('init writes no file that the next run would refuse', async () => {
  const root = checkout({ ...repo, '../other/a': '' })
  const run = await cli(root, 'init', '--workspace', '..', '--project-root', '../other')
  expect([run.exit, run.stderr, existsSync(join(root, FILE))]).toEqual([
    2,
    expect.stringContaining('Nothing was written'),
    false,
  ])
})

test('init writes a valid file for any number of odd prefixes', async () => {
  const commands = Array.from({ length: 250 }, (_, n) => `cd "/w/${'é#: '.repeat(200)}${n}/libs/ui"`)
  const root = checkout({ ...repo, [PLAN]: planOf(...commands, 'cd "/w/a\u0085b/libs/ui"') })
  expect([(await cli(root, 'init')).exit, (await cli(root)).exit]).toEqual([0, 0])
})

test('a wrong settings file is a wrong call, and check still prints a report', async () => {
  const root = checkout({ ...plans, [FILE]: 'checks: full\n' })
  expect(await cli(root)).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringContaining(`${FILE}:1`) })
  expect((await cliJson(root, 'check', 'verify-command-paths', '1')).readError).toContain(`${FILE}:1`)
})

test("explain prints a reason's section of the manual, or lists the reasons", async () => {
  const root = checkout({})
  const { stdout } = await cli(root, 'explain', 'missing_dir')
  expect(stdout).toMatch(/^missing_dir\n\nBlocker.*\n {4}<automated>cd/s)
  expect(stdout).not.toMatch(/```|no_manifest/)
  expect((await cli(root, 'explain')).stdout).toMatch(/^workspace_missing +warning/m)
  expect(await cli(root, 'explain', 'nope')).toMatchObject({ exit: 2, stderr: expect.stringContaining('missing_dir') })
})
