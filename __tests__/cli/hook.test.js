// `plan-probe hook`, on the events that the agents document.
import { readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BARE_ENV, CLI, checkout, cli, commitAll, git, run, writeFiles } from '../support/disk.js'
import { PLAN, plan, planOf, planPath, repo, task } from '../support/plans.js'

const broken = planOf('cd gone')
const send = (input, { cwd, program = CLI, args = [] } = {}) =>
  run(process.execPath, [program, 'hook', ...args], {
    cwd,
    env: BARE_ENV,
    input: typeof input === 'string' ? input : JSON.stringify(input),
  })
const write = (root, file = PLAN) => ({
  hook_event_name: 'PostToolUse',
  cwd: root,
  tool_name: 'Write',
  tool_input: { file_path: join(root, file) },
})

async function told(event) {
  const { exit, stdout, stderr } = await send(event)
  expect([exit, stderr]).toEqual([0, ''])
  return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext
}

/** What the model is told when `written` lands on a commit of `committed`. */
function after(written, committed = {}, file = PLAN) {
  const root = checkout({ ...repo, ...committed })
  commitAll(root)
  return told(write(writeFiles(root, written), file))
}

describe.concurrent('the model is told', () => {
  test('of each finding, blockers first and equal ones together', async () => {
    expect(await after({ [PLAN]: planOf('cd web &amp;&amp; npm run a', 'cd gone', 'cd web; npm run a') })).toBe(
      `plan-probe held the verify commands that were just written against the repository, without running them. It found 1 blocker and 2 warnings.

blocker [missing_dir]: The directory "gone" is not in the checkout. No earlier task or plan declares it.
  ${PLAN}:16: cd gone

warning [script_missing]: The package.json in "web" has no script "a".
  ${PLAN}:10: cd web && npm run a
  ${PLAN}:22: cd web; npm run a

If a finding is intended, put this comment above its <automated>: <!-- plan-probe-ignore REASON: why -->`,
    )
  })

  test.each([
    ['a reason that is off elsewhere', planOf('echo done'), {}, /no_check/],
    [
      'one that the settings do not mention',
      planOf('echo done'),
      { '.plan-probe.yml': 'severity: { absolute_path: off }' },
      /no_check/,
    ],
    [
      'what is unproved but raised',
      planOf('cd cache'),
      { '.plan-probe.yml': 'severity: { not_in_checkout: blocker }' },
      /not_in_checkout/,
    ],
    ['an old fault in a git-ignored plan', broken, { '.gitignore': '.planning', [PLAN]: broken }, /missing_dir/],
    [
      'wrong settings',
      planOf('cd web'),
      { '.plan-probe.yml': 'check: core' },
      /could not check.*was not checked: .plan-probe.yml:1/s,
    ],
    ['globs that match nothing', broken, { '.plan-probe.yml': 'plans: [nope/*]' }, /globs match no file/],
    [
      'an unclosed command',
      broken.replace('</automated>', ''),
      {},
      /PLAN.md:10 has an <automated> that is never closed/,
    ],
  ])('of %s', async (_, text, committed, expected) => {
    expect(await after({ [PLAN]: text }, committed)).toMatch(expected)
  })

  test('of wrong settings, also for a plan that only they would name', async () => {
    expect(await after({ 'a.md': broken }, { '.plan-probe.yml': 'plans: [a.md' }, 'a.md')).toContain(
      'a.md was not checked',
    )
  })

  test('of what is new in this plan alone', async () => {
    const other = planPath('02')
    const text = await after(
      { [PLAN]: planOf('cd gone', 'cd lost'), docs: null },
      { [PLAN]: broken, [other]: planOf('cd docs') },
    )
    expect(text.match(/"\w+"/g)).toEqual(['"lost"'])
  })

  test('of a file with commands and almost the name of a plan', async () => {
    const file = PLAN.replace('01-PLAN', 'PLAN-desk')
    expect(await after({ [file]: broken }, {}, file)).toContain(`Not read: ${file}`)
  })

  test('of a flood within 10,000 characters, and how much is left', async () => {
    const commands = Array.from({ length: 300 }, (_, n) => `npm run s${n}`)
    const text = await after({ [PLAN]: `${planOf(...commands, ...Array(50).fill('cd gone'))}<verify><automated>` })
    const [shown, more] = [text.match(/script_missing/g).length, Number(/And (\d+) more/.exec(text)[1])]
    expect([text.length <= 10_000, shown + more]).toEqual([true, 300])
    expect(text).toMatch(/missing_dir.*and 45 more, on lines.*never closed.*script_missing.*plan-probe-ignore REASON/s)
  })
})

describe.concurrent('the model is told nothing', () => {
  test.each([
    ['of a sound plan', planOf('cd web && npm test'), {}],
    ['of what is only unproved', planOf('cd $X', 'cd a || cd b', 'cd cache', 'mkdir a && cd a'), {}],
    ['of a committed fault', `${broken}\n`, { [PLAN]: broken }],
    ['of a plan that is written again as it was', broken, { [PLAN]: broken }],
    ['of a reason that the team turned off', planOf('echo done'), { '.plan-probe.yml': 'severity: { no_check: off }' }],
    ['of rules, where the team chose core', planOf('npx vitest -x'), { '.plan-probe.yml': 'checks: core' }],
    ['of a superseded plan', plan(task('cd gone'), 'status: superseded'), {}],
  ])('%s', async (_, text, committed) => {
    expect(await after({ [PLAN]: text }, committed)).toBe('')
  })

  test('of other Markdown, whatever the settings', async () => {
    expect(await after({ 'a.md': 'Notes.' }, { '.plan-probe.yml': '[' }, 'a.md')).toBe('')
  })

  test('of a source file, for which the probe is not loaded', async () => {
    const alone = checkout({ 'index.cjs': readFileSync(CLI) })
    expect(readdirSync(dirname(CLI)).length).toBeGreaterThan(3)
    expect(await send(write(alone, 'a.ts'), { program: join(alone, 'index.cjs') })).toEqual({
      exit: 0,
      stdout: '',
      stderr: '',
    })
  })
})

describe.concurrent('the repository', () => {
  test('is the worktree that holds the file, and the place is then absolute', async () => {
    const root = checkout(repo)
    commitAll(root)
    const other = join(root, '../other')
    git(root, 'worktree', 'add', '-q', other)
    writeFiles(other, { web: null, 'front/a': '', [PLAN]: planOf('cd web', 'cd front') })
    const text = await told({ ...write(other), cwd: root })
    expect([text.match(/"\w+"/g), text]).toEqual([['"web"'], expect.stringContaining(`${join(other, PLAN)}:10`)])
  })

  test('is not a .planning that is a repository of its own', async () => {
    const root = checkout({ ...repo, [PLAN]: planOf('cd web', 'cd gone') })
    git(root, 'init', '-q')
    git(join(root, '.planning'), 'init', '-q')
    expect((await told(write(root))).match(/"\w+"/g)).toEqual(['"gone"'])
  })

  test.each(['.', '.planning/phases', 'web'])('is found without git, from %s', async (cwd) => {
    const root = checkout({ ...repo, [PLAN]: planOf('cd web', 'cd gone') })
    expect((await told({ ...write(root), cwd: join(root, cwd) })).match(/"\w+"/g)).toEqual(['"gone"'])
  })
})

describe.concurrent('events', () => {
  const root = checkout({ [PLAN]: broken, [planPath('02')]: planOf('cd lost') })

  test("Gemini's is answered under its own name", async () => {
    const { stdout } = await send(
      `\ufeff${JSON.stringify({ ...write(root), hook_event_name: 'AfterTool', tool_name: 'replace' })}`,
    )
    expect(JSON.parse(stdout)).toEqual({
      hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext: expect.stringContaining('gone') },
    })
  })

  test.each(['\n', '\r\n'])("Codex's names its files in a patch", async (end) => {
    const lines = [
      `*** Add File: ${PLAN}`,
      `+*** Add File: x-PLAN.md`,
      '*** Update File: old-PLAN.md',
      `*** Move to: ${planPath('02')}`,
      '*** Delete File: PLAN.md',
    ]
    const text = await told({ ...write(root), tool_name: 'apply_patch', tool_input: { command: lines.join(end) } })
    expect([text.match(/"\w+"/g), text.includes('Not checked')]).toEqual([['"gone"', '"lost"'], false])
  })

  test.each([
    { toolName: 'create', toolArgs: { path: PLAN } },
    { ...write(root), tool_input: null },
    { ...write(root), tool_input: { file_path: 7 } },
    { ...write(root), tool_name: 'Read' },
    { ...write(root), hook_event_name: 'PreToolUse' },
  ])('one of another shape does no harm', async (event) => {
    expect(await told(event)).toBe('')
  })

  test.each(['', '{"tool_input":', 'null', '[]', '{}'])('%j is none', async (input) => {
    expect(await send(input)).toEqual({
      exit: 1,
      stdout: '',
      stderr: expect.stringMatching(/^plan-probe: .*event.*\n$/),
    })
  })

  test('a wrong call is no veto', async () => {
    expect(await send(write(root), { args: ['--checks', 'core'] })).toMatchObject({ exit: 1 })
  })
})

describe.concurrent('init --hook', () => {
  const FILE = '.claude/settings.json'
  const read = (root, file = FILE) => readFileSync(join(root, file), 'utf8')
  const ours = { matcher: 'Write|Edit', hooks: [{ type: 'command', command: 'plan-probe hook' }] }

  test('writes both files, and adds the hook once', async () => {
    const root = checkout({})
    expect([(await cli(root, 'init', '--hook')).exit, (await cli(root, 'init', '--hook')).exit]).toEqual([0, 0])
    expect([JSON.parse(read(root)), read(root, '.plan-probe.yml')]).toEqual([
      { hooks: { PostToolUse: [ours] } },
      expect.stringContaining('scope: new'),
    ])
  })

  test('keeps what is there, and its indentation', async () => {
    const theirs = { hooks: { Stop: [], PostToolUse: [{ matcher: 'Bash' }] }, model: 'x' }
    const root = checkout({ [FILE]: `\ufeff${JSON.stringify(theirs, null, '\t')}`, '.plan-probe.yml': 'checks: core' })
    await cli(root, 'init', '--hook')
    theirs.hooks.PostToolUse.push(ours)
    expect([read(root), read(root, '.plan-probe.yml')]).toEqual([
      `${JSON.stringify(theirs, null, '\t')}\n`,
      'checks: core',
    ])
  })

  test.each(['{ "hooks": ', '[]', '{ "hooks": [] }', '{ "hooks": { "PostToolUse": {} } }'])(
    'leaves %s alone, and writes nothing',
    async (text) => {
      const root = checkout({ [FILE]: text })
      expect(await cli(root, 'init', '--hook')).toMatchObject({ exit: 2, stderr: expect.stringContaining(FILE) })
      expect([read(root), readdirSync(root)]).toEqual([text, ['.claude']])
    },
  )

  test('is mentioned by plain init', async () => {
    const root = checkout({})
    expect([(await cli(root, 'init')).stdout, readdirSync(root)]).toEqual([
      expect.stringContaining('init --hook'),
      ['.plan-probe.yml'],
    ])
  })
})
