import { cached } from '../basics/collections.js'
import { type Word, wordAfter } from '../shell/word.js'
import { roleOf, subcommandOf } from '../tools/index.js'
import type { Arguments, Role, SwitchRole, Tool } from '../tools/types.js'

const SWITCHES: ReadonlySet<Role> = new Set<SwitchRole>(['switch', 'standalone', 'recursive', 'library'])

export function readArguments(tool: Tool, words: readonly Word[]): Arguments {
  const read: Arguments = {
    words,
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
    if (usage.flagsEnd === 'here') break
    const stops = usage.flagsEnd === 'operand' || usage.files?.firstOnly === true || usage.wraps !== undefined

    if (!flagsEnded && word.value === '--') {
      if (usage.files === undefined && typeof usage.wraps !== 'number') break
      flagsEnded = true
      afterUnknown = false
    } else if (!flagsEnded && /^[-+]./.test(word.value)) {
      afterUnknown = word.value.startsWith('-') && !option(word)
    } else if (afterUnknown) {
      afterUnknown = false
      read.unplaced.push(word)
      read.doubtful ||= read.operands.length === 0
      if (stops) break
    } else if (!flagsEnded && usage === tool && roleOf(tool, word.value)) {
      // A flag with no dash, as in `yarn workspace web test`.
      flag(word, word.value)
    } else if (!enter(word, word.value)) {
      read.operands.push(word)
      if (!stops) continue
      read.rest = words.slice(index - 1)
      break
    }
  }
  return read
}
