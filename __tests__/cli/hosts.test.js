// What GSD, the agents and other systems hand to the CLI.
import { chmodSync, existsSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { fromGitBash } from '../../src/checkout/system-paths.ts'
import { runAction } from '../support/action.js'
import {
  BARE_ENV,
  CLI,
  checkout,
  cli,
  cliJson,
  commitAll,
  onWindows,
  run,
  scratch,
  writeFiles,
} from '../support/disk.js'
import { verdictsOf } from '../support/memory.js'
import { PLAN, link, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

const hook = (event) => run(process.execPath, [CLI, 'hook'], { env: BARE_ENV, input: JSON.stringify(event) })

describe.skipIf(onWindows).concurrent("the checkout's own git is never started", () => {
  const ran = (root) => existsSync(join(root, '../ran'))
  function plant(root) {
    for (const file of ['git', 'node_modules/.bin/git']) {
      writeFiles(root, { [file]: `#!/bin/sh\n: > '${join(root, '../ran')}'\n` })
      chmodSync(join(root, file), 0o755)
    }
    commitAll(root)
    const linked = writeFiles(scratch(), { git: link(join(root, 'git')) })
    return {
      PATH: ['', '.', 'node_modules/.bin', join(root, 'node_modules/.bin'), linked, process.env.PATH].join(delimiter),
    }
  }

  test.each([['--since', 'HEAD'], ['--staged'], ['init', '--hook']])('by the CLI with %s', async (...args) => {
    const cwd = checkout({ [PLAN]: planOf('true') })
    const { exit } = await run(process.execPath, [CLI, ...args], { cwd, env: plant(cwd) })
    expect([exit, ran(cwd)]).toEqual([0, false])
  })

  test('by the Action', async () => {
    const prepare = (root) => ({ env: plant(writeFiles(root, { '.git/info/sparse-checkout': '' })) })
    const { root, report } = await runAction({ plans: { [PLAN]: planOf('cd gone') }, prepare })
    expect([report.status, ran(root)]).toEqual(['broken', false])
  })
})

describe.concurrent('gsd-step', () => {
  const second = planPath('01', '02')
  test.each([
    [0, /0 blockers and 1 warning/, { [PLAN]: planOf('cd web && npm run a') }],
    [1, /blocker \[missing_dir\]/, { [PLAN]: plan(task('cd gone'), 'depends_on: [01-09]') }],
    [0, /never closed.*no reason to stop/s, { [PLAN]: '<verify><automated>a' }],
    [0, /1 executed plan/, { [PLAN]: '<verify><automated>a', [summaryOf(PLAN)]: '', [second]: planOf('cd web') }],
    [0, /1 finding silenced/, { [PLAN]: planOf('cd gone'), '.plan-probe.yml': 'ignore: [missing_dir]' }],
    [0, /could not check the phase. Unknown phase/, {}],
    [0, /could not check the phase.*plan-probe.yml/, { [PLAN]: planOf('cd web'), '.plan-probe.yml': 'a: b' }],
    [1, /once its planner has mended it/, { [PLAN]: '<verify><automated>a', [second]: planOf('cd gone') }],
  ])('exits %i and says %s', async (code, expected, files) => {
    const { exit, stdout, stderr } = await cli(checkout({ ...repo, ...files }), 'gsd-step', '--phase', '01', '--raw')
    expect([exit, stdout + stderr]).toEqual([code, expect.stringMatching(expected)])
  })

  test.each([[[]], [['--phase', '1', 'web']], [['--phase', '1', '--staged']]])('refuses %j', async (args) => {
    expect((await cli(checkout({ [PLAN]: planOf('true') }), 'gsd-step', ...args)).exit).toBe(2)
  })
})

test("Copilot CLI's patch may be a bare string", async () => {
  const cwd = checkout({ [PLAN]: planOf('cd gone') })
  const tool_input = `*** Begin Patch\n*** Add File: ${PLAN}\n+x\n*** End Patch\n`
  const { stdout } = await hook({ hook_event_name: 'PostToolUse', timestamp: '', tool_result: {}, cwd, tool_input })
  expect(JSON.parse(stdout).additionalContext).toContain('missing_dir')
})

describe.concurrent('paths', () => {
  test.each([
    ['/c/Users/a', 'C:/Users/a'],
    ['/d', 'D:/'],
    ['/cd/a', '/cd/a'],
    ['c/a', 'c/a'],
  ])("Git Bash's %s is %s, on Windows only", (written, meant) => {
    expect([fromGitBash(written, true), fromGitBash(written, false)]).toEqual([meant, written])
  })

  test('may lead into the checkout through a link, in an argument and in an event', async () => {
    const cwd = checkout({ [PLAN]: planOf('cd gone') })
    const way = join(scratch(), 'link')
    symlinkSync(dirname(cwd), way, 'junction')
    const file = join(way, 'repo', PLAN)
    for (const args of [[file], ['--if-plan', file], ['--project-root', join(way, 'repo')]]) {
      expect((await cliJson(cwd, ...args)).commands).toMatchObject([{ file: PLAN, reason: 'missing_dir' }])
    }
    expect((await hook({ tool_name: 'Write', cwd, tool_input: { file_path: file } })).stdout).toContain('missing_dir')
  })

  test.each([[['']], [['--gate', '--', '']], [['check', 'verify-command-paths', '--dir', '']]])(
    'are not empty: %j',
    async (args) => {
      const result = await cli(checkout({ [PLAN]: planOf('cd gone') }), ...args)
      expect(result).toMatchObject({ exit: 2, stderr: expect.stringContaining('empty') })
    },
  )
})

describe('a phase named like P0.3-till', () => {
  const at = (phase, name) => `.planning/phases/${phase}/${name}-PLAN.md`

  test.each(['P0.3', 'p0.3', '0.3'])('is found as %s', async (name) => {
    const root = checkout({ [at('P0.3-till', 'P0.3-01')]: planOf('cd gone'), [at('P2-cart', 'P2-01')]: planOf('true') })
    expect((await cliJson(root, '--phase', name)).commands).toMatchObject([{ reason: 'missing_dir' }])
  })

  test.each([
    ['P0.3-till', 'P2-cart', 'missing_dir'],
    ['s3-upload', 'v4-api', 'pending_creation'],
  ])('is in order, and a slug is not: %s and %s', (first, second, verdict) => {
    const files = { [at(first, '01')]: planOf('cd new'), [at(second, '01')]: plan(task('true', 'new/a.ts')) }
    expect(verdictsOf(files)[0]).toBe(verdict)
  })

  test('has its summary and its dependencies by that number', () => {
    const files = {
      [at('P2-cart', 'P2-01-old')]: planOf('cd gone'),
      '.planning/phases/P2-cart/P2-01-SUMMARY.md': '',
      [at('P2-cart', 'P2-02-a')]: plan(task('cd new'), 'wave: 1\ndepends_on: [P2-03]'),
      [at('P2-cart', 'P2-03-b')]: plan(task('true', 'new/a.ts'), 'wave: 1'),
    }
    expect(verdictsOf(files).slice(0, 2)).toEqual(['stale_target', 'pending_creation'])
  })
})
