// `plan-probe init --hook`: adds the hook to an agent's settings, and keeps all that is there.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dig, isRecord } from '../basics/collections.js'
import { Unreadable, attempt } from '../basics/limits.js'
import { foldersOnPath, isProgram } from '../checkout/programs.js'
import { ON_WINDOWS } from '../checkout/system-paths.js'
import type { Location } from '../local/location.js'
import type { Agent, HookEntry } from './agents.js'
import {
  type Addition,
  DIFFERS,
  differsFrom,
  ifIgnored,
  parseJson,
  textOf,
  withTextOf,
  withValue,
} from './user-files.js'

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

/** The bundler ships it beside the CLI. */
const MODULE = new URL('opencode-plugin.mjs', import.meta.url)

interface Installation {
  /** The new text of the agent's file. Undefined if that file has a hook already. */
  text: string | undefined
  /** The hook that it has is not the one that this version installs. */
  differs: boolean
}

export function prepareHook(agent: Agent, location: Location): Addition {
  const { file, entry } = agent
  const hook = withTextOf(file, location, (text) => (entry ? withEntry(text, entry) : withModule(text)))
  return { files: hook.text === undefined ? [] : [[file, hook.text]], describe: () => describe(agent, hook, location) }
}

function describe(agent: Agent, { text, differs }: Installation, location: Location): string {
  const { title, file, note } = agent
  const obstacle = obstacleTo(agent, location)
  const done = text === undefined ? `The hook is already in ${file}.` : `Added the hook to ${file}.`
  const lines = [
    obstacle ? `The hook is in ${file}, but is not in effect: ${obstacle}.` : done,
    differs && DIFFERS,
    ifIgnored(file, location),
    !obstacle && !differs && `${title} is told of the findings in each plan that it writes.`,
    note,
  ]
  return `${lines.filter(Boolean).join('\n')}\n`
}

function obstacleTo({ entry, switches = [] }: Agent, location: Location): string | undefined {
  for (const { file, keys, off } of switches) {
    const settings = entry && attempt(() => parseJson(textOf(file, location), entry.allowsComments))
    if (dig(settings, ...keys) === off) return `${file} sets ${keys.join('.')} to ${String(off)}`
  }
  const names = ON_WINDOWS ? ['plan-probe.cmd', 'plan-probe.exe'] : ['plan-probe']
  const folders = foldersOnPath().filter((folder) => !LENT.test(folder))
  const isInstalled = folders.some((folder) => names.some((name) => isProgram(join(folder, name))))
  return isInstalled
    ? undefined
    : 'plan-probe is not on the PATH that an agent has. Install it with npm install --global'
}

function withModule(before: string): Installation {
  const module = readFileSync(MODULE, 'utf8')
  if (before === '') return { text: module, differs: false }
  if (!CALLS_THE_HOOK.test(before)) throw new Unreadable('is already there, and is not the hook')
  return { text: undefined, differs: differsFrom(module, before) }
}

function withEntry(whole: string, entry: HookEntry): Installation {
  const installed = hookCommandsIn(whole, entry)
  if (installed.length > 0) return { text: undefined, differs: !installed.includes(HOOK_COMMAND) }

  const added = { matcher: entry.matcher, hooks: [{ type: 'command', command: HOOK_COMMAND }] }
  const hasIt = (edited: string): boolean => hookCommandsIn(edited, entry).length > 0
  return { text: withValue(whole, ['hooks', entry.event, -1], added, hasIt), differs: false }
}

/** The commands that call plan-probe after a write, as the agent will read the settings. */
function hookCommandsIn(text: string, entry: HookEntry): string[] {
  const wrongShape = new Unreadable('does not have the shape of settings with hooks')
  const settings = parseJson(text, entry.allowsComments)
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
