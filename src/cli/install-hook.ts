// `plan-probe init --hook`: adds the hook to an agent's settings, and keeps all that is there.
import { applyEdits, modify } from 'jsonc-parser'
import { isUtf8 } from 'node:buffer'
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { isIgnored, isTracked } from '../checkout/git.js'
import { writeWhole } from '../checkout/write-whole.js'
import { isRecord } from '../probe/basics/collections.js'
import { MAX_MANIFEST_BYTES, Unreadable, attempt } from '../probe/basics/limits.js'
import { parseJsonWithComments } from '../probe/basics/text.js'
import type { Tree } from '../probe/repo/tree.js'
import type { Location } from '../request/location.js'
import { InvalidSetting } from '../settings/entry.js'
import type { Agent } from './agents.js'

/** A teammate may not have plan-probe. The event is then read and dropped, so that no write fails. */
export const HOOK_COMMAND = 'if command -v plan-probe >/dev/null; then plan-probe hook; else cat >/dev/null; fi'
const UNGUARDED = 'plan-probe hook'
const CALLS_THE_HOOK = /plan-probe[^\s]{0,80} hook\b/

/** The bundler ships it beside the CLI. */
const MODULE = new URL('opencode-plugin.mjs', import.meta.url)

/** Throws if the file cannot be kept whole. Otherwise gives the step that writes it, and says what it did. */
export function prepareHook(agent: Agent, { root, repo: { tree } }: Location): () => string {
  const { title, file, entry, note } = agent
  const before = attempt(() => textOf(file, root, tree))
  const after =
    before instanceof Unreadable ? before : attempt(() => (entry ? withEntry(before, entry) : withModule(before)))
  if (after instanceof Unreadable) throw new InvalidSetting(`${file} ${after.message}, so nothing was written.`)

  return () => {
    const path = join(root, file)
    if (after !== before) writeWhole(existsSync(path) ? realpathSync(path) : path, after)
    const done = after === before ? `The hook is already in ${file}.` : `Added the hook to ${file}.`
    const ignored = isIgnored(root, file) ? `git ignores ${file}, so your team will not get it.` : ''
    const told = `${title} is told of the findings in each plan that it writes, wherever plan-probe is on the PATH.`
    return `${[done, ignored, told, note].filter(Boolean).join('\n')}\n`
  }
}

/** Byte for byte, with its BOM and its line ends. */
function textOf(file: string, root: string, tree: Tree): string {
  if (tree.lacks(file) && isTracked(root, file)) throw new Unreadable('is tracked by git but not checked out')
  const bytes = Buffer.from(tree.lacks(file) ? [] : tree.read(file, MAX_MANIFEST_BYTES))
  if (!isUtf8(bytes)) throw new Unreadable('is not UTF-8 text')
  return bytes.toString()
}

function withModule(text: string): string {
  if (text !== '' && !CALLS_THE_HOOK.test(text)) throw new Unreadable('is already there, and is not the hook')
  return text || readFileSync(MODULE, 'utf8')
}

function withEntry(whole: string, { event, matcher, allowsComments }: NonNullable<Agent['entry']>): string {
  const bom = whole.startsWith('\ufeff') ? '\ufeff' : ''
  const text = whole.trim() === '' ? '{}\n' : whole.slice(bom.length)
  let settings: unknown
  try {
    settings = allowsComments ? parseJsonWithComments(text) : JSON.parse(text)
  } catch (error) {
    throw new Unreadable(`is not valid JSON (${(error as Error).message})`)
  }
  const { hooks = {} } = isRecord(settings) ? settings : { hooks: null }
  const { [event]: entries = [] } = isRecord(hooks) ? hooks : { [event]: null }
  if (!Array.isArray(entries)) throw new Unreadable('does not have the shape of settings with hooks')

  // An entry from before the guard gets it. One that the team has changed is theirs.
  if (CALLS_THE_HOOK.test(JSON.stringify(entries))) return whole.replaceAll(`"${UNGUARDED}"`, `"${HOOK_COMMAND}"`)
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  '
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length }
  const added = { matcher, hooks: [{ type: 'command', command: HOOK_COMMAND }] }
  return bom + applyEdits(text, modify(text, ['hooks', event, -1], added, { formattingOptions }))
}
