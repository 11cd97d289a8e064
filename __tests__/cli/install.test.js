// `plan-probe init --hook`, and the files by which agents find the hook.
import { chmodSync, existsSync, lstatSync, readFileSync, readdirSync, statSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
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
  hasProgram,
  onWindows,
  run,
  scratch,
  writeFiles,
} from '../support/disk.js'
import { PLAN, link, planOf } from '../support/plans.js'

const FILE = '.claude/settings.json'
const read = (root, file = FILE) => readFileSync(join(root, file), 'utf8')
const entry = (command = HOOK_COMMAND) => ({ matcher: 'Write|Edit', hooks: [{ type: 'command', command }] })

/** A folder with a program of that name, which the system's shells can start. */
function withProgram(folder, name, line) {
  const file = onWindows ? `${name}.cmd` : name
  writeFiles(folder, { [file]: onWindows ? `@${line} %*\r\n` : `#!/bin/sh\n${line} "$@"\n` })
  chmodSync(join(folder, file), 0o755)
  return folder
}
const INSTALLED = withProgram(scratch(), 'plan-probe', `"${process.execPath}" "${CLI}"`)
const LENT_BY_NPX = withProgram(join(scratch(), '_npx/1/node_modules/.bin'), 'plan-probe', 'true')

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

  test.each(['plan-probe hook', 'npx plan-probe hook --workspace ..'])(
    'leaves the entry %j, and says so',
    async (command) => {
      const text = JSON.stringify({ note: 'plan-probe hook', hooks: { PostToolUse: [entry(command)] } })
      const root = checkout({ [FILE]: text })
      expect((await cli(root, 'init', '--hook')).stdout).toContain('not the one that this version installs')
      expect(read(root)).toBe(text)
    },
  )

  test('takes no entry for other tools for its own', async () => {
    const theirs = { ...entry('plan-probe hook'), matcher: 'Bash' }
    const root = checkout({ [FILE]: { hooks: { PostToolUse: [theirs] } } })
    await cli(root, 'init', '--hook')
    expect(JSON.parse(read(root)).hooks.PostToolUse).toEqual([theirs, entry()])
  })

  test.each([
    ['claude', {}, [INSTALLED], /^Added the hook/m],
    ['claude', {}, [], /not in effect: plan-probe is not on the PATH/],
    ['claude', {}, [LENT_BY_NPX], /not in effect: plan-probe is not on the PATH/],
    ['claude', { [FILE]: { disableAllHooks: true } }, [INSTALLED], /not in effect: .* sets disableAllHooks to true/],
    ['claude', { '.claude/settings.local.json': { disableAllHooks: true } }, [INSTALLED], /not in effect: .*local/],
    ['gemini', { '.gemini/settings.json': { hooksConfig: { enabled: false } } }, [INSTALLED], /not in effect/],
  ])('says "Added" only of a hook that is in effect (%#)', async (agent, files, path, expected) => {
    const env = { ...BARE_ENV, PATH: path.join(delimiter) }
    const { stdout } = await run(process.execPath, [CLI, 'init', '--hook', '--agent', agent], {
      cwd: checkout(files),
      env,
    })
    expect(stdout.match(/^.*the hook (?:to|is in).*/gim)).toEqual([expect.stringMatching(expected)])
  })

  test('writes all of its files or none, and names the cause in words', async () => {
    const root = checkout({ '.codex': 'a file', '.gemini/settings.json': '{}' })
    const agents = ['claude', 'gemini', 'codex'].flatMap((agent) => ['--agent', agent])
    expect(await cli(root, 'init', '--hook', ...agents)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining(
        '.codex/hooks.json could not be written: a file stands where its folder should be',
      ),
    })
    expect(readdirSync(root, { recursive: true }).sort()).toEqual([
      '.codex',
      '.gemini',
      join('.gemini', 'settings.json'),
    ])
    expect(read(root, '.gemini/settings.json')).toBe('{}')
  })

  test.skipIf(onWindows).each([0o666, 0o600])('keeps the mode %i', async (mode) => {
    const root = checkout({ [FILE]: '{}' })
    chmodSync(join(root, FILE), mode)
    await cli(root, 'init', '--hook')
    expect([statSync(join(root, FILE)).mode & 0o777, read(root)]).toEqual([mode, expect.stringContaining('hooks')])
  })

  test.each([
    '{ "hooks": ',
    '[]',
    '{ "hooks": [] }',
    '{ "hooks": null }',
    '{ "hooks": { "PostToolUse": {} } }',
    '{ "hooks": {}, "hooks": {} }',
    '{ "hooks": 1, "hooks": {} }',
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

describe('the installed command', () => {
  const cwd = withProgram(checkout({ [PLAN]: planOf('cd gone') }), 'plan-probe', 'echo the checkout was run')
  const eventOf = (file_path) => JSON.stringify({ hook_event_name: 'PostToolUse', cwd, tool_input: { file_path } })
  const onlyNode = onWindows ? dirname(process.execPath) : writeFiles(scratch(), { node: link(process.execPath) })
  const SHELLS = {
    // sh, or cmd on Windows.
    "the system's shell": (options) => run(HOOK_COMMAND, [], { ...options, shell: true }),
    ...(hasProgram('pwsh') && {
      // The PATH is set inside, since PowerShell itself needs the usual one.
      PowerShell: ({ env: { PATH }, ...options }) => {
        const env = { ...process.env, HOOK_PATH: PATH, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' }
        return run('pwsh', ['-NoProfile', '-Command', `$env:PATH = $env:HOOK_PATH; ${HOOK_COMMAND}`], {
          ...options,
          env,
        })
      },
    }),
  }

  describe.each(Object.keys(SHELLS))('under %s', (shell) => {
    const answer = (folders, file = PLAN) =>
      SHELLS[shell]({ cwd, input: eventOf(file), env: { ...BARE_ENV, PATH: folders.join(delimiter) } })
    const SILENT = { exit: 0, stdout: '', stderr: '' }

    test("tells the agent, and does not start the checkout's program of that name", async () => {
      expect(await answer(['.', INSTALLED, onlyNode])).toMatchObject({
        exit: 0,
        stdout: expect.stringContaining('missing_dir'),
      })
    })
    test('is silent for a teammate without plan-probe', async () => {
      expect(await answer([onlyNode])).toEqual(SILENT)
    })
    test('starts nothing more for a source file', async () => {
      const talker = withProgram(scratch(), 'plan-probe', 'echo started')
      expect(await answer([talker, onlyNode], 'a.ts')).toEqual(SILENT)
    })
    test.skipIf(onWindows)('does not fail for a teammate without Node', async () => {
      expect(await answer([scratch()])).toMatchObject({ exit: 0, stdout: '' })
    })
  })
})

describe.skipIf(onWindows)('what else is installed', () => {
  const cwd = withProgram(checkout({ [PLAN]: planOf('cd gone') }), 'plan-probe', 'echo the checkout was run')
  const input = JSON.stringify({ hook_event_name: 'PostToolUse', cwd, tool_input: { file_path: PLAN } })
  const [withIt, without] = [`.:${INSTALLED}`, '.']

  test("OpenCode's module tells the agent, is silent without plan-probe, and starts nothing of the checkout", async () => {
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
