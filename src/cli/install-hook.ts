// `plan-probe init --hook`: adds the hook to Claude Code's settings, and keeps all that is there.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dig, isRecord } from '../probe/basics/collections.js'
import { MAX_MANIFEST_BYTES, Unreadable, attempt } from '../probe/basics/limits.js'
import type { Location } from '../request/location.js'
import { InvalidSetting } from '../settings/entry.js'

const AGENT_SETTINGS = '.claude/settings.json'
const HOOK = { matcher: 'Write|Edit', hooks: [{ type: 'command', command: 'plan-probe hook' }] }

/** Throws if the file cannot be added to. Otherwise gives the step that writes it, and says what it did. */
export function prepareHook({ root, repo: { tree } }: Location): () => string {
  const text = tree.lacks(AGENT_SETTINGS) ? '' : attempt(() => tree.readText(AGENT_SETTINGS, MAX_MANIFEST_BYTES))
  const refusal = (why: string): InvalidSetting =>
    new InvalidSetting(`${AGENT_SETTINGS} ${why}, so nothing was written.`)
  if (text instanceof Unreadable) throw refusal(text.message)
  let settings: unknown
  try {
    settings = JSON.parse(text.trim() || '{}')
  } catch (error) {
    throw refusal(`is not valid JSON (${(error as Error).message})`)
  }
  const hooks = dig(settings, 'hooks') ?? {}
  const entries: unknown = dig(hooks, 'PostToolUse') ?? []
  if (!isRecord(settings) || !isRecord(hooks) || !Array.isArray(entries)) {
    throw refusal('does not have the shape of settings with hooks')
  }
  if (/plan-probe[^\s]{0,80} hook\b/.test(JSON.stringify(entries))) {
    return () => `The hook is already in ${AGENT_SETTINGS}.\n`
  }

  const updated = { ...settings, hooks: { ...hooks, PostToolUse: [...(entries as unknown[]), HOOK] } }
  return () => {
    const file = join(root, AGENT_SETTINGS)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, `${JSON.stringify(updated, null, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`)
    return `Added the hook to ${AGENT_SETTINGS}. Claude Code is now told of the findings in each plan that it writes, wherever plan-probe is on the PATH.\n`
  }
}
