// An agent's event -> the Markdown that it wrote, and how the agent takes an answer.
import * as v from 'valibot'
import { resolveGiven } from '../checkout/system-paths.js'

export interface Write {
  /** Where the agent is. */
  cwd: string
  /** Absolute path -> the texts that were written into it. None for a whole file, or where the event does not say. */
  files: Map<string, string[]>
  answerWith: (text: string) => object
}

/** Other agents read the same settings, so a field of another type is no error. It only counts as missing. */
const lenient = <T>(shape: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> =>
  v.fallback(v.optional(shape), undefined)
const text = lenient(v.string())

/** Each agent has its own names for the file, for the text that an edit wrote, and for a patch. */
const TOOL_INPUT = v.object({
  // Claude Code and Gemini CLI
  file_path: text,
  new_string: text,
  // Copilot CLI
  path: text,
  new_str: text,
  // OpenCode
  filePath: text,
  newString: text,
  patchText: text,
  // Codex
  command: lenient(v.union([v.string(), v.array(v.string())])),
})

const EVENT = v.looseObject({
  hook_event_name: text,
  tool_name: text,
  cwd: text,
  // With a GPT model, Copilot CLI's whole input is the patch.
  tool_input: lenient(v.union([v.string(), TOOL_INPUT])),
  // Gemini CLI says here which file a bare name turned out to be.
  tool_response: lenient(v.object({ returnDisplay: v.object({ filePath: v.pipe(v.string(), v.nonEmpty()) }) })),
})
type Event = v.InferOutput<typeof EVENT>

/** Throws if the input is no event. An event of an unknown shape names no file. */
export function readWrite(input: Uint8Array): Write {
  const event = parse(input)
  if (!event || (event.hook_event_name ?? event.tool_name ?? event.toolName) === undefined) {
    throw new Error("hook takes an agent's event as JSON on standard input, and this is none.")
  }
  const { hook_event_name: hookEventName = 'PostToolUse', tool_name: tool = '' } = event
  const cwd = resolveGiven('.', event.cwd ?? '')
  const hasWritten = !/^(?:pre|before)/i.test(hookEventName) && !/read|view|grep|glob/i.test(tool)

  const files = new Map<string, string[]>()
  for (const [path, texts] of hasWritten ? writtenIn(event) : []) {
    const pieces = texts.filter((piece) => piece.trim() !== '')
    if (/\.md$/i.test(path)) files.set(resolveGiven(cwd, path), pieces)
  }

  const isCopilot = 'timestamp' in event && 'tool_result' in event
  const answerWith = (additionalContext: string): object =>
    isCopilot ? { additionalContext } : { hookSpecificOutput: { hookEventName, additionalContext } }
  return { cwd, files, answerWith }
}

function writtenIn({ tool_input: input = '', tool_response: response }: Event): Map<string, string[]> {
  if (typeof input === 'string') return readPatch(input)
  const written = readPatch([input.command ?? input.patchText ?? []].flat().join('\n'))
  const file = response?.returnDisplay.filePath ?? input.file_path ?? input.path ?? input.filePath
  if (file !== undefined) written.set(file, [input.new_string ?? input.new_str ?? input.newString ?? ''])
  return written
}

/** Each file of a patch -> the runs of lines that it gains. A file that is moved is no longer at its old path. */
function readPatch(patch: string): Map<string, string[]> {
  const files = new Map<string, string[]>()
  for (const section of patch.replaceAll('\r\n', '\n').split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m)) {
    const [, verb, path, moved] = /^\*\*\* (Add|Update) File: (.+)(?:\n\*\*\* Move to: (.+))?/.exec(section) ?? []
    const runs = verb === 'Update' ? (section.match(/(?:^\+.*\n?)+/gm) ?? []) : []
    const gained = runs.map((run) => run.replace(/^\+/gm, ''))
    if (path) files.set((moved ?? path).trim(), gained)
  }
  return files
}

function parse(input: Uint8Array): Event | undefined {
  try {
    return v.parse(EVENT, JSON.parse(new TextDecoder().decode(input)))
  } catch {
    return undefined
  }
}
