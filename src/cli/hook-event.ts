// An agent's event -> the Markdown files that it wrote. Claude Code, Codex and Gemini CLI each document theirs.
import { resolve } from 'node:path'

export interface Write {
  eventName: string
  /** Where the agent is. */
  cwd: string
  /** Absolute paths. */
  files: string[]
}

interface AgentEvent {
  hook_event_name?: unknown
  cwd?: unknown
  tool_name?: unknown
  toolName?: unknown
  tool_input?: { file_path?: unknown; command?: unknown } | null
}

/** Codex names its files only in the patch. A file that is moved is no longer at its old path. */
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+)$(?!\r?\n\*\*\* Move to: )/gm

/** Throws if the input is no event. Other agents read the same settings, so an event of another shape names no file. */
export function readWrite(input: Uint8Array): Write {
  const event = parse(input)
  if ((event?.hook_event_name ?? event?.tool_name ?? event?.toolName) === undefined) {
    throw new Error("hook takes an agent's event as JSON on standard input, and this is none.")
  }
  const eventName = textOf(event?.hook_event_name) || 'PostToolUse'
  const cwd = resolve(textOf(event?.cwd))
  const { file_path: file, command: patch } = event?.tool_input ?? {}
  const patched = Array.from([patch].flat().map(textOf).join('\n').matchAll(PATCHED_FILE), ([, path = '']) =>
    path.trim(),
  )
  const hasWritten = !/^(?:pre|before)/i.test(eventName) && !/read|view/i.test(textOf(event?.tool_name))
  const markdown = [textOf(file), ...patched].filter((path) => hasWritten && /\.md$/i.test(path))
  return { eventName, cwd, files: [...new Set(markdown.map((path) => resolve(cwd, path)))] }
}

function parse(input: Uint8Array): AgentEvent | null {
  try {
    return JSON.parse(new TextDecoder().decode(input)) as AgentEvent | null
  } catch {
    return null
  }
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}
