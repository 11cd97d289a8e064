// An agent's event -> the Markdown that it wrote, and how the agent takes an answer.
import { resolveGiven } from '../checkout/system-paths.js'
import { AGENTS, type Agent } from './agents.js'

export interface Write {
  /** Where the agent is. */
  cwd: string
  /** Absolute path -> the texts that were written into it. None for a whole file, or where the event does not say. */
  files: Map<string, string[]>
  answerWith: (text: string) => object
}

type Fields = Partial<Record<string, unknown>>

const agents: Agent[] = Object.values(AGENTS)

/** Throws if the input is no event. Other agents read the same settings, so an event of another shape names no file. */
export function readWrite(input: Uint8Array): Write {
  const event = parse(input)
  if ((event.hook_event_name ?? event.tool_name ?? event.toolName) === undefined) {
    throw new Error("hook takes an agent's event as JSON on standard input, and this is none.")
  }
  const hookEventName = textOf(event.hook_event_name) || 'PostToolUse'
  const cwd = resolveGiven('.', textOf(event.cwd))
  const valueOf = (kind: keyof Agent['keys']): unknown =>
    agents.map(({ keys }) => fieldOf(event.tool_input, keys[kind] ?? '')).find((value) => value !== undefined)

  // With a GPT model, Copilot CLI's whole input is the patch.
  const patch = typeof event.tool_input === 'string' ? event.tool_input : valueOf('patch')
  const written = readPatch([patch].flat().map(textOf).join('\n'))
  const found = agents.map(({ foundFile = [] }) => textOf(foundFile.reduce(fieldOf, event))).find(Boolean)
  written.set(found ?? textOf(valueOf('file')), [textOf(valueOf('text'))])
  const hasWritten = !/^(?:pre|before)/i.test(hookEventName) && !/read|view|grep|glob/i.test(textOf(event.tool_name))
  const files = new Map<string, string[]>()
  for (const [path, texts] of hasWritten ? written : []) {
    if (/\.md$/i.test(path)) {
      files.set(
        resolveGiven(cwd, path),
        texts.filter((text) => text.trim() !== ''),
      )
    }
  }

  const isFlat = agents.some(({ readsFlatAnswer }) => readsFlatAnswer?.every((key) => key in event))
  const answerWith = (additionalContext: string): object =>
    isFlat ? { additionalContext } : { hookSpecificOutput: { hookEventName, additionalContext } }
  return { cwd, files, answerWith }
}

/** Each file of a patch -> the runs of lines that it gains. A file that is moved is no longer at its old path. */
function readPatch(patch: string): Map<string, string[]> {
  const files = new Map<string, string[]>()
  for (const section of patch.replaceAll('\r\n', '\n').split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m)) {
    const [, verb, path, moved] = /^\*\*\* (Add|Update) File: (.+)(?:\n\*\*\* Move to: (.+))?/.exec(section) ?? []
    const runs = verb === 'Update' ? (section.match(/(?:^\+.*\n?)+/gm) ?? []) : []
    if (path) {
      files.set(
        (moved ?? path).trim(),
        runs.map((run) => run.replace(/^\+/gm, '')),
      )
    }
  }
  return files
}

function parse(input: Uint8Array): Fields {
  try {
    return Object(JSON.parse(new TextDecoder().decode(input))) as Fields
  } catch {
    return {}
  }
}

function fieldOf(value: unknown, key: string): unknown {
  return (Object(value) as Fields)[key]
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}
