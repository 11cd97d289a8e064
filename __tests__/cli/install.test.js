// `plan-probe init --hook`, and the files by which agents find the hook.
import { existsSync, lstatSync, readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { AGENTS } from '../../src/cli/agents.ts'
import { HOOK_COMMAND } from '../../src/cli/install-hook.ts'
import {
  BARE_ENV,
  CLI,
  PROJECT,
  checkout,
  cli,
  commitAll,
  git,
  onWindows,
  run,
  scratch,
  writeFiles,
} from '../support/disk.js'
import { PLAN, link, planOf } from '../support/plans.js'

const FILE = '.claude/settings.json'
const read = (root, file = FILE) => readFileSync(join(root, file), 'utf8')
const entry = (command = HOOK_COMMAND) => ({ matcher: 'Write|Edit', hooks: [{ type: 'command', command }] })

describe.concurrent('init --hook', () => {
  test('writes both files, and adds each hook once', async () => {
    const root = checkout({})
    const args = ['init', '--hook', ...Object.keys(AGENTS).flatMap((agent) => ['--agent', agent])]
    expect([(await cli(root, ...args)).exit, (await cli(root, ...args)).exit]).toEqual([0, 0])
    expect(JSON.parse(read(root))).toEqual({ hooks: { PostToolUse: [entry()] } })
    expect(JSON.parse(read(root, '.gemini/settings.json')).hooks.AfterTool).toMatchObject([
      { matcher: 'write_file|replace' },
    ])
    expect(JSON.parse(read(root, '.codex/hooks.json')).hooks.PostToolUse).toMatchObject([{ matcher: 'apply_patch' }])
    expect(readdirSync(root).sort()).toEqual(['.claude', '.codex', '.gemini', '.opencode', '.plan-probe.yml'])
  })

  test('keeps what is there: its BOM, line ends, indentation and numbers', async () => {
    const theirs = { hooks: { Stop: [], PostToolUse: [{ matcher: 'Bash' }] }, big: 0 }
    const saved = () =>
      `\ufeff${JSON.stringify(theirs, null, '\t').replaceAll('\n', '\r\n').replace('"big": 0', '"big": 1.0e400')}`
    const root = checkout({ [FILE]: saved(), '.plan-probe.yml': 'checks: core' })
    await cli(root, 'init', '--hook')
    theirs.hooks.PostToolUse.push(entry())
    expect([read(root), read(root, '.plan-probe.yml')]).toEqual([saved(), 'checks: core'])
  })

  test("keeps the comments in Gemini's settings", async () => {
    const root = checkout({ '.gemini/settings.json': '{\n  // Ours.\n  "theme": "x"\n}\n' })
    await cli(root, 'init', '--hook', '--agent', 'gemini')
    expect(read(root, '.gemini/settings.json')).toMatch(/\/\/ Ours\.\n {2}"theme": "x",\n {2}"hooks"/)
  })

  test.each([
    ['plan-probe hook', HOOK_COMMAND],
    ['npx plan-probe hook --workspace ..', 'npx plan-probe hook --workspace ..'],
  ])('gives %j no second entry', async (before, after) => {
    const root = checkout({ [FILE]: { hooks: { PostToolUse: [entry(before)] } } })
    await cli(root, 'init', '--hook')
    expect(JSON.parse(read(root)).hooks.PostToolUse).toEqual([entry(after)])
  })

  test.each([
    '{ "hooks": ',
    '[]',
    '{ "hooks": [] }',
    '{ "hooks": null }',
    '{ "hooks": { "PostToolUse": {} } }',
    '// a\n{}',
    '{"a":"\xe9"}',
  ])('leaves %j alone, and writes nothing', async (text) => {
    const root = checkout({ [FILE]: Buffer.from(text, 'latin1') })
    const result = await cli(root, 'init', '--hook', '--agent', 'codex', '--agent', 'claude')
    expect(result).toMatchObject({ exit: 2, stderr: expect.stringContaining(FILE) })
    expect([readFileSync(join(root, FILE), 'latin1'), readdirSync(root)]).toEqual([text, ['.claude']])
  })

  test('leaves a file that a sparse checkout left out', async () => {
    const root = checkout({ [FILE]: { permissions: {} }, 'web/a': '' })
    commitAll(root)
    git(root, 'sparse-checkout', 'set', 'web')
    expect(await cli(root, 'init', '--hook')).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('not checked out'),
    })
    expect(existsSync(join(root, FILE))).toBe(false)
  })

  test.skipIf(onWindows)('leaves the old file whole when a write fails', async () => {
    const text = JSON.stringify({ note: 'a'.repeat(5000) })
    const cwd = checkout({ [FILE]: text, '.plan-probe.yml': '' })
    const limited = ['-c', `trap '' XFSZ; ulimit -f 2; exec "$@"`, 'sh', process.execPath, CLI, 'init', '--hook']
    expect(await run('sh', limited, { cwd, env: BARE_ENV })).toMatchObject({ exit: 2 })
    expect([read(cwd), readdirSync(join(cwd, '.claude'))]).toEqual([text, ['settings.json']])
  })

  test.skipIf(onWindows)('writes through a link, and says when git ignores the file', async () => {
    const root = checkout({ 'shared.json': {}, [FILE]: link('../shared.json'), '.gitignore': '.claude/' })
    commitAll(root)
    expect((await cli(root, 'init', '--hook')).stdout).toContain(`git ignores ${FILE}`)
    expect([lstatSync(join(root, FILE)).isSymbolicLink(), read(root, 'shared.json')]).toEqual([
      true,
      expect.stringContaining('hooks'),
    ])
  })

  test('is mentioned by plain init, and --agent needs it', async () => {
    const root = checkout({})
    expect(await cli(root, 'init', '--agent', 'codex')).toMatchObject({ exit: 2 })
    expect([(await cli(root, 'init')).stdout, readdirSync(root)]).toEqual([
      expect.stringContaining('init --hook'),
      ['.plan-probe.yml'],
    ])
  })
})

describe.skipIf(onWindows)('what is installed', () => {
  const cwd = checkout({ [PLAN]: planOf('cd gone') })
  const input = JSON.stringify({ hook_event_name: 'PostToolUse', cwd, tool_input: { file_path: PLAN } })
  const bin = writeFiles(scratch(), { 'plan-probe': link(CLI), node: link(process.execPath) })
  const [withIt, without] = [`${bin}:/usr/bin:/bin`, '/usr/bin:/bin']

  test('the command tells the agent, and is silent for a teammate without plan-probe', async () => {
    const answer = (PATH) => run('/bin/sh', ['-c', HOOK_COMMAND], { cwd, input, env: { PATH } })
    expect((await answer(withIt)).stdout).toContain('missing_dir')
    expect(await answer(without)).toEqual({ exit: 0, stdout: '', stderr: '' })
  })

  test("so is OpenCode's module", async () => {
    const script = `const { PlanProbe } = await import('${pathToFileURL(join(dirname(CLI), 'opencode-plugin.mjs'))}')
      const result = { output: 'Wrote it.' }
      await (await PlanProbe({ directory: process.cwd() }))['tool.execute.after']({ tool: 'write', args: { filePath: '${PLAN}' } }, result)
      console.log(result.output)`
    const output = async (PATH) =>
      (await run(process.execPath, ['--input-type=module', '-e', script], { cwd, env: { PATH } })).stdout
    expect(await output(withIt)).toMatch(/^Wrote it\.\n\n.*missing_dir/s)
    expect(await output(without)).toBe('Wrote it.\n')
  })

  test("the marketplace leads to a plugin of the package's version, whose hook needs no PATH", async () => {
    const json = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))
    const { owner, plugins } = json(PROJECT, '.claude-plugin/marketplace.json')
    const root = join(PROJECT, plugins[0].source)
    const { name, version } = json(PROJECT, 'package.json')
    expect([owner.name, plugins[0].name, json(root, 'capability.json').version]).toEqual([name, name, version])
    expect(json(root, '.claude-plugin/plugin.json')).toMatchObject({ name, version })

    const [{ matcher, hooks }] = json(root, 'hooks/hooks.json').hooks.PostToolUse
    const env = { PATH: dirname(process.execPath), CLAUDE_PLUGIN_ROOT: root }
    const { stdout } = await run('/bin/sh', ['-c', hooks[0].command], { cwd, input, env })
    expect([matcher, stdout]).toEqual([
      AGENTS.claude.entry.matcher,
      expect.stringContaining('index.js\\" explain missing_dir'),
    ])
  })
})
