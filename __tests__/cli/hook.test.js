// `plan-probe hook` and `--draft`, as whole processes.
import { readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { AGENTS } from '../../src/cli/agents.ts'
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
      `plan-probe checked the plan's verify commands without running them, and found 1 blocker and 2 warnings.

blocker [missing_dir]: The directory "gone" is not in the checkout. No earlier task or plan declares it in <files> or files_modified.
  ${PLAN}:16: cd gone

warning [script_missing]: The package.json in "web" has no script "a".
  ${PLAN}:10: cd web && npm run a
    web/package.json:1 is the manifest that was read
  ${PLAN}:22: cd web; npm run a
    web/package.json:1 is the manifest that was read

A mend must leave the check proving as much as before. A check that is meant to fail, such as a test written first, must say so in its exit status. \`plan-probe explain missing_dir\` has more. A finding that is meant is silenced by an HTML comment above its command that says "plan-probe-ignore missing_dir: " and why.`,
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
    ['a committed fault', broken, { [PLAN]: broken }, /missing_dir/],
    ['a rule, where checks is empty', planOf('npx vitest -x'), { '.plan-probe.yml': 'checks:\n' }, /invalid_arguments/],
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

  test('of wrong settings for a plan with no command, and of a lost plan that only the settings name', async () => {
    expect(await after({ [PLAN]: 'Notes.' }, { '.plan-probe.yml': '[' })).toContain('was not checked')
    expect(await after({}, { '.plan-probe.yml': 'plans: [a.md]' }, 'a.md')).toContain('Not checked: a.md is not where')
  })

  test('of a plan in an archive, and of one that is not where the event says', async () => {
    const archived = PLAN.replace('phases', 'milestones/v1-phases')
    expect(await after({ [archived]: broken }, {}, archived)).toContain('missing_dir')
    const settings = { '.plan-probe.yml': 'plans: [.planning]' }
    expect(await after({ [PLAN]: broken }, settings, '01-01-PLAN.md')).toContain(
      'Not checked: 01-01-PLAN.md is not where',
    )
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
    expect(text).toMatch(
      /missing_dir.*and in \S+PLAN.md, on lines.*never closed.*script_missing.*plan-probe-ignore missing_dir/s,
    )
  })
})

describe.concurrent('the model is told nothing', () => {
  test.each([
    ['of a sound plan', planOf('cd web && npm test'), {}],
    ['of what is only unproved', planOf('cd $X', 'cd a || cd b', 'cd cache', 'mkdir a && cd a'), {}],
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
    const paths = readFileSync(join(dirname(CLI), 'system-paths.js'))
    const alone = checkout({ 'index.cjs': readFileSync(CLI), 'system-paths.js': paths })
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
    expect([text.match(/(?<=directory )"\w+"/g), text]).toEqual([
      ['"web"'],
      expect.stringContaining(`${join(other, PLAN)}:10`),
    ])
  })

  test('is not a .planning that is a repository of its own', async () => {
    const root = checkout({ ...repo, [PLAN]: planOf('cd web', 'cd gone') })
    git(root, 'init', '-q')
    git(join(root, '.planning'), 'init', '-q')
    expect((await told(write(root))).match(/(?<=directory )"\w+"/g)).toEqual(['"gone"'])
  })

  test.each([[[]], [['init', '-q']]])("is none for a plan in the agent's home folder, after git %j", async (args) => {
    const [root, home] = [checkout(repo), checkout({ '.claude/plans/cart-plan.md': planOf('cd web') })]
    if (args.length > 0) git(home, ...args)
    expect(await told({ ...write(home, '.claude/plans/cart-plan.md'), cwd: root })).toBe('')
  })

  const [OWN, settings] = ['.claude/plans/cart-plan.md', { '.plan-probe.yml': '' }]
  test.each([
    ['is the folder with the settings file', 'docs/PLAN.md', 'web', settings, true],
    ["is the agent's own folder", 'docs/PLAN.md', '.', {}, true],
    ['holds its own .claude/plans', OWN, '.', settings, true],
    ['holds its own .claude/plans, seen from a subfolder', OWN, 'web', { '.git/HEAD': '' }, true],
    ['is not just any folder above the agent', 'PLAN.md', 'web', {}, false],
    ['is not a project beside the agent', `api/${PLAN}`, 'web', {}, false],
  ])('%s', async (_, file, cwd, files, isChecked) => {
    const root = checkout({ ...repo, ...files, [file]: planOf('cd web', 'cd gone') })
    const text = await told({ ...write(root, file), cwd: join(root, cwd) })
    expect(text.match(/(?<=directory )"\w+"/g)).toEqual(isChecked ? ['"gone"'] : null)
  })

  test('may have siblings, and settings from flags', async () => {
    const root = checkout({ '../front/package.json': {}, [PLAN]: planOf('cd ../front && npm test'), 'sub/': '' })
    git(root, 'init', '-q')
    const answer = async (...args) => (await send({ ...write(root), cwd: join(root, 'sub') }, { args })).stdout
    expect(await answer()).toContain('missing_dir')
    expect(await answer('--workspace', '..')).toContain('script_missing')
    expect(await answer('--workspace', '..', '--ignore', 'script_missing')).toBe('')
  })

  test.each(['.', '.planning/phases', 'web'])('is found without git, from %s', async (cwd) => {
    const root = checkout({ ...repo, [PLAN]: planOf('cd web', 'cd gone') })
    expect((await told({ ...write(root), cwd: join(root, cwd) })).match(/(?<=directory )"\w+"/g)).toEqual(['"gone"'])
  })
})

describe.concurrent('events', () => {
  const root = checkout({ [PLAN]: broken, [planPath('02')]: planOf('cd lost') })

  // These were recorded from the real programs, with /shop for the repository.
  test.each(Object.keys(AGENTS))('that of %s is answered as that agent reads it', async (agent) => {
    const file = '.planning/phases/03-cart/03-01-PLAN.md'
    const shop = checkout({ ...repo, [file]: planOf('cd frontend && npm run lint', 'npm run other') })
    const recorded = readFileSync(new URL(`events/${agent}.json`, import.meta.url), 'utf8')
    const event = recorded.replaceAll('/shop', JSON.stringify(shop).slice(1, -1))
    const isEdit = /old_string|Update File/.test(event)
    const additionalContext = expect.stringMatching(
      isEdit ? /missing_dir.*Other tasks/s : /missing_dir.*\[script_missing\]/s,
    )
    const nested = { hookSpecificOutput: { hookEventName: JSON.parse(event).hook_event_name, additionalContext } }
    expect(JSON.parse((await send(event)).stdout)).toEqual(agent === 'copilot' ? { additionalContext } : nested)
  })

  test("Gemini's may say which file a bare name was", async () => {
    const tool_response = { returnDisplay: { filePath: join(root, PLAN) } }
    expect(await told({ ...write(root), tool_input: { file_path: '01-01-PLAN.md' }, tool_response })).toContain(
      '"gone"',
    )
  })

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
      '*** Add File: notes.md',
    ]
    const text = await told({ ...write(root), tool_name: 'apply_patch', tool_input: { command: lines.join(end) } })
    expect([text.match(/(?<=directory )"\w+"/g), text.includes('Not checked')]).toEqual([['"gone"', '"lost"'], false])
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

  test.each(['--nope', '--staged', 'word'])(
    'the wrong flag %s is no veto, and does not pass for clean',
    async (flag) => {
      expect(await send(write(root), { args: [flag] })).toMatchObject({
        exit: 0,
        stdout: expect.stringContaining('was not checked'),
      })
    },
  )
})

describe.concurrent('--draft', () => {
  const draft = (text, ...args) => cli(checkout({ ...repo, [PLAN]: text }), ...args)

  test("gives the hook's text, with the CLI's exit codes and formats", async () => {
    const text = planOf('cd gone', 'echo done')
    expect(await draft(text, '--draft', PLAN)).toMatchObject({ exit: 1, stdout: `${await after({ [PLAN]: text })}\n` })
    const { exit, stdout } = await draft(planOf('echo done'), '--draft', '.planning', '--format', 'json')
    expect([exit, JSON.parse(stdout).counts.warning]).toEqual([0, 1])
    expect(await draft(broken.replace('</automated>', ''), '--draft', PLAN)).toMatchObject({ exit: 2 })
    expect(await draft(broken, '--draft')).toMatchObject({ exit: 2, stderr: expect.stringContaining('--draft') })
  })

  test('says in one line that there is nothing, and what it waits for; --gate waits for nothing', async () => {
    const text = plan(task('cd fresh'), 'depends_on: [01-07]')
    expect(await draft(text, '--draft', PLAN)).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/^No finding.*01-07.*\n$/),
    })
    expect(await draft(text, '--gate', PLAN)).toMatchObject({ exit: 1 })
  })
})
