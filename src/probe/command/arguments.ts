import { cached } from '../basics/collections.js'
import { roleOf, subcommandOf } from '../tools/index.js'
import type { Role, SwitchRole, Tool, Usage } from '../tools/types.js'
import { type Word, wordAfter } from '../shell/word.js'

/** A command line, sorted by what a tool's row knows about it. */
export interface Arguments {
  usage: Usage
  subcommand: Word | undefined
  /** The value of each flag that was given, or the flag itself if it takes none. */
  flags: Map<Role, Word[]>
  operands: Word[]
  /** Words after an unknown flag: its value or an operand, no one can say. */
  unplaced: Word[]
  /** An unplaced word came before the first operand, so that one may not be the first. */
  doubtful: boolean
  /** What is not the tool's own, from the operand that its flags stop at. */
  rest: Word[]
}

const SWITCHES: ReadonlySet<Role> = new Set<SwitchRole>(['switch', 'standalone', 'recursive', 'library'])

export function readArguments(tool: Tool, words: readonly Word[]): Arguments {
  const read: Arguments = {
    usage: tool,
    subcommand: undefined,
    flags: new Map(),
    operands: [],
    unplaced: [],
    doubtful: false,
    rest: [],
  }
  let index = 0
  let flagsEnded = false
  let afterUnknown = false

  function record(role: Role, word: Word): void {
    cached(read.flags, role, (): Word[] => []).push(word)
  }

  function enter(word: Word, name: string): boolean {
    const usage = read.operands.length === 0 && !read.doubtful ? subcommandOf(read.usage, name) : undefined
    if (!usage) return false
    read.usage = usage
    read.subcommand = word
    return true
  }

  /** Returns whether the flag is known. `attached` is where a value would start inside the word. */
  function flag(word: Word, name: string, attached?: number): boolean {
    if (enter(word, name)) return true
    const role = roleOf(tool, name)
    if (role === undefined) return false
    const value = SWITCHES.has(role) ? word : attached === undefined ? words[index++] : wordAfter(word, attached)
    if (value) record(role, value)
    return true
  }

  function cluster(word: Word): boolean {
    for (let at = 1; at < word.value.length; at += 1) {
      const name = `-${word.value.charAt(at)}`
      const role = roleOf(tool, name)
      if (role !== undefined && !SWITCHES.has(role)) {
        return flag(word, name, at + 1 < word.value.length ? at + 1 : undefined)
      }
      if (!/\d/.test(name) && !flag(word, name)) return false
    }
    return true
  }

  function option(word: Word): boolean {
    const equals = word.value.indexOf('=')
    if (equals > 0 && flag(word, word.value.slice(0, equals), equals + 1)) return true
    if (flag(word, word.value)) return true
    return (tool.clusters === true && !word.value.startsWith('--') && cluster(word)) || equals > 0
  }

  for (let word = words[index++]; word; word = words[index++]) {
    const { usage } = read
    if (usage.stopsHere) break
    const stops = usage.stopsAtOperand ?? usage.files?.firstOnly ?? usage.wraps !== undefined

    if (!flagsEnded && word.value === '--') {
      if (usage.files === undefined && usage.wraps === undefined) break
      flagsEnded = true
      afterUnknown = false
    } else if (!flagsEnded && /^[-+]./.test(word.value)) {
      afterUnknown = word.value.startsWith('-') && !option(word)
    } else if (afterUnknown) {
      afterUnknown = false
      read.unplaced.push(word)
      read.doubtful ||= read.operands.length === 0
      if (stops) break
    } else if (usage.selects) {
      record('selector', word)
      read.usage = tool
      read.subcommand = undefined
    } else if (!enter(word, word.value)) {
      read.operands.push(word)
      if (!stops) continue
      read.rest = words.slice(index - 1)
      break
    }
  }
  return read
}
