// A command line by its row in the table of tools: the tool, what it wraps, and whether it is a check.
import { type Word, isDynamic } from '../shell/word.js'
import type { Toolbox } from '../tools/toolbox.js'
import type { Arguments, Tool } from '../tools/types.js'
import { readArguments } from './arguments.js'
import type { ToolLine } from './claims.js'

/** A program of the repository, such as `bin/check`. It has no row, but its status is what a plan is after. */
const OWN_PROGRAM = /^[a-z._][\w.-]*\/[\w./-]+$/
export const ownProgram: Tool = { verifies: true }

export function readLine([word, ...others]: readonly Word[], tools: Toolbox): ToolLine | undefined {
  if (!word) return undefined
  const own = OWN_PROGRAM.test(word.path) ? { name: word.path, tool: ownProgram } : undefined
  const found = tools.find(word.path) ?? own
  if (!found) return undefined
  const args = readArguments(found.tool, found === own ? [] : others)
  const scripts = args.usage.scripts?.(args).filter((script) => !isDynamic(script.word.value)) ?? []
  return { program: found.name, tool: found.tool, word, args, scripts }
}

/** The command line that a wrapper such as `npx` runs. */
export function wrappedWords({ usage: { wraps }, rest, doubtful }: Arguments): Word[] {
  if (wraps === undefined || wraps === 'shell' || doubtful) return []
  const words = typeof wraps === 'number' ? rest.slice(wraps) : wraps(rest)
  const program = words.findIndex(({ value }) => !/^\w+=/.test(value))
  return program < 0 ? [] : words.slice(program)
}

/** A test, a build, a lint or a package script. */
export function verifies({ tool, args, scripts }: ToolLine): boolean {
  const runsOwnProgram = args.usage.files?.runs === true && args.operands.length > 0 && !args.flags.has('elsewhere')
  return (
    !args.flags.has('standalone') && (tool.verifies ?? args.usage.verifies ?? (scripts.length > 0 || runsOwnProgram))
  )
}

export function isTest({ program }: ToolLine): boolean {
  return program === 'test' || program === '['
}

/** More wrappers than any real call has. */
const MAX_WRAPPERS = 8

/** Whether the call does nothing that a later step could see, so that only its status matters. */
export function isHarmless(words: readonly Word[], tools: Toolbox, wrappers = 0): boolean {
  const line = wrappers < MAX_WRAPPERS ? readLine(words, tools) : undefined
  if (!line) return false
  const onlyReads = line.tool.effect === 'nothing' && line.tool.files !== undefined
  return onlyReads || isTest(line) || verifies(line) || isHarmless(wrappedWords(line.args), tools, wrappers + 1)
}
