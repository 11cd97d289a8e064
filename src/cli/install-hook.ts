// `plan-probe init --hook`: adds the hook to an agent's settings, and keeps all that is there.
import { applyEdits, modify } from 'jsonc-parser'
import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dig, isRecord } from '../basics/collections.js'
import { MAX_MANIFEST_BYTES, Unreadable, attempt } from '../basics/limits.js'
import { parseJsonWithComments } from '../basics/text.js'
import { isIgnored, isTracked } from '../checkout/git.js'
import { foldersOnPath, isProgram } from '../checkout/programs.js'
import { ON_WINDOWS } from '../checkout/system-paths.js'
import type { Location } from '../local/location.js'
import type { Tree } from '../probe/index.js'
import { InvalidSetting } from '../settings/entry.js'
import type { Agent, HookEntry } from './agents.js'

/**
 * sh, cmd and PowerShell have no common way to ask whether a program is there, but all three can start Node. The script
 * has none of the characters that they expand between double quotes: $ ` % ! \ and ".
 *
 * - A write of anything but Markdown ends after this one start of Node.
 * - The CLI is started from Node's own folder, because cmd looks for a program in the current one first.
 * - A teammate without plan-probe, or without Node, gets exit code 0. To cmd, `; exit 0` is only more arguments.
 */
export const HOOK_COMMAND =
  'node -e "const input = fs.readFileSync(0); if (/[.]md/i.test(input)) ' +
  "child_process.spawnSync('plan-probe hook', " +
  "{ shell: true, input, stdio: ['pipe', 1, 'ignore'], cwd: path.dirname(process.execPath) })\"; exit 0"

const CALLS_THE_HOOK = /plan-probe\S{0,80} hook\b/
/** npx and package scripts put such a folder on the PATH for one run. yarn's global one is there to stay. */
const LENT = /(?<!global)[/\\]node_modules[/\\]\.bin[/\\]?$/
const BOM = '\ufeff'

/** The bundler ships it beside the CLI. */
const MODULE = new URL('opencode-plugin.mjs', import.meta.url)

interface Installation {
  agent: Agent
  /** The new text of the agent's file. Undefined if that file has a hook already. */
  text: string | undefined
  /** The hook that it has is not the one that this version installs. */
  differs: boolean
}

/** Writes nothing yet. Throws if the agent's file cannot be kept whole. */
export function prepareHook(agent: Agent, { root, repo }: Location): Installation {
  const change = attempt(() => {
    const before = textOf(agent.file, root, repo.tree)
    return agent.entry ? withEntry(before, agent.entry) : withModule(before)
  })
  if (change instanceof Unreadable) throw new InvalidSetting(`${agent.file} ${change.message}, so nothing was written.`)
  return { agent, ...change }
}

/** What to tell the user once it is written. */
export function describeHook({ agent, text, differs }: Installation, { root, repo }: Location): string {
  const { title, file, note } = agent
  const obstacle = obstacleTo(agent, root, repo.tree)
  const done = text === undefined ? `The hook is already in ${file}.` : `Added the hook to ${file}.`
  const lines = [
    obstacle ? `The hook is in ${file}, but is not in effect: ${obstacle}.` : done,
    differs && 'It is not the one that this version installs. To replace it, delete it and run init again.',
    isIgnored(root, file) && `git ignores ${file}, so your team will not get it.`,
    !obstacle && !differs && `${title} is told of the findings in each plan that it writes.`,
    note,
  ]
  return `${lines.filter(Boolean).join('\n')}\n`
}

function obstacleTo({ entry, switches = [] }: Agent, root: string, tree: Tree): string | undefined {
  for (const { file, keys, off } of switches) {
    const settings = entry && attempt(() => parseSettings(textOf(file, root, tree), entry))
    if (dig(settings, ...keys) === off) return `${file} sets ${keys.join('.')} to ${String(off)}`
  }
  const names = ON_WINDOWS ? ['plan-probe.cmd', 'plan-probe.exe'] : ['plan-probe']
  const folders = foldersOnPath().filter((folder) => !LENT.test(folder))
  const isInstalled = folders.some((folder) => names.some((name) => isProgram(join(folder, name))))
  return isInstalled
    ? undefined
    : 'plan-probe is not on the PATH that an agent has. Install it with npm install --global'
}

/** Byte for byte, with its BOM and its line ends. */
function textOf(file: string, root: string, tree: Tree): string {
  if (tree.lacks(file) && isTracked(root, file)) throw new Unreadable('is tracked by git but not checked out')
  const bytes = Buffer.from(tree.lacks(file) ? [] : tree.read(file, MAX_MANIFEST_BYTES))
  if (!isUtf8(bytes)) throw new Unreadable('is not UTF-8 text')
  return bytes.toString()
}

type Change = Omit<Installation, 'agent'>

function withModule(before: string): Change {
  const module = readFileSync(MODULE, 'utf8')
  if (before === '') return { text: module, differs: false }
  if (!CALLS_THE_HOOK.test(before)) throw new Unreadable('is already there, and is not the hook')
  return { text: undefined, differs: before.replaceAll('\r\n', '\n') !== module }
}

function withEntry(whole: string, entry: HookEntry): Change {
  const installed = hookCommandsIn(whole, entry)
  if (installed.length > 0) return { text: undefined, differs: !installed.includes(HOOK_COMMAND) }

  const json = jsonOf(whole)
  const indent = /^[ \t]+/m.exec(json)?.[0] ?? '  '
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length }
  const added = { matcher: entry.matcher, hooks: [{ type: 'command', command: HOOK_COMMAND }] }
  const edited = editedOrUndefined(() => modify(json, ['hooks', entry.event, -1], added, { formattingOptions }), json)
  // The editor takes the first of two equal keys, and an agent the last.
  if (edited === undefined || hookCommandsIn(edited, entry).length === 0) {
    throw new Unreadable(`has the key "hooks" or "${entry.event}" twice`)
  }
  return { text: (whole.startsWith(BOM) ? BOM : '') + edited, differs: false }
}

function editedOrUndefined(edits: () => Parameters<typeof applyEdits>[1], json: string): string | undefined {
  try {
    return applyEdits(json, edits())
  } catch {
    return undefined
  }
}

/** The commands that call plan-probe after a write, as the agent will read the settings. */
function hookCommandsIn(text: string, entry: HookEntry): string[] {
  const wrongShape = new Unreadable('does not have the shape of settings with hooks')
  const settings = parseSettings(text, entry)
  if (!isRecord(settings)) throw wrongShape
  const { hooks = {} } = settings
  if (!isRecord(hooks)) throw wrongShape
  const { [entry.event]: groups = [] } = hooks
  if (!Array.isArray(groups)) throw wrongShape

  const handlers = groups.filter((group) => coversWrites(group, entry)).flatMap((group) => dig(group, 'hooks'))
  const commands = handlers.map((handler) => dig(handler, 'command')).filter((command) => typeof command === 'string')
  return commands.filter((command) => CALLS_THE_HOOK.test(command))
}

/** Its matcher takes every tool, or names one that writes. */
function coversWrites(group: unknown, { matcher: ours }: HookEntry): boolean {
  const matcher = dig(group, 'matcher')
  if (typeof matcher !== 'string' || ['', '*', '.*'].includes(matcher)) return true
  return ours.split('|').some((tool) => matcher.includes(tool))
}

function parseSettings(text: string, { allowsComments }: HookEntry): unknown {
  try {
    return allowsComments ? parseJsonWithComments(jsonOf(text)) : JSON.parse(jsonOf(text))
  } catch (error) {
    throw new Unreadable(`is not valid JSON (${(error as Error).message})`)
  }
}

function jsonOf(text: string): string {
  return text.trim() === '' ? '{}\n' : text.replace(/^\ufeff/, '')
}
