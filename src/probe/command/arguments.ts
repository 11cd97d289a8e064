import { cached } from '../../basics/collections.js'
import { type Word, wordAfter } from '../shell/word.js'
import { roleOf, subcommandOf } from '../tools/toolbox.js'
import type { Arguments, Option, Role, SwitchRole, Tool } from '../tools/types.js'

const SWITCHES: ReadonlySet<Role> = new Set<SwitchRole>(['switch', 'standalone', 'recursive'])

/** Sorts a command line by what the tool's row knows about it. */
export function readArguments(tool: Tool, words: readonly Word[]): Arguments {
  const read: Arguments = {
    words,
    usage: tool,
    subcommand: undefined,
    flags: new Map(),
    options: [],
    operands: [],
    unplaced: [],
    doubtful: false,
    rest: [],
  }
  let index = 0
  let flagsEnded = false
  /** The flag before this word, if it is unknown and may take a value. */
  let open: Option | undefined

  function record(name: string, word: Word, role?: Role, value?: Word): Option {
    const option = { name, word, role, value, leads: !read.subcommand && read.operands.length === 0 }
    read.options.push(option)
    if (role && value) cached(read.flags, role, (): Word[] => []).push(value)
    return option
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
    if (SWITCHES.has(role)) record(name, word, role, word)
    else record(name, word, role, attached === undefined ? words[index++] : wordAfter(word, attached))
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

  /** Records a word that starts with a dash. Returns it if it is an unknown flag, whose value may be the next word. */
  function option(word: Word): Option | undefined {
    const { value } = word
    const equals = value.indexOf('=')
    if ((equals > 0 && flag(word, value.slice(0, equals), equals + 1)) || flag(word, value)) return undefined
    if (tool.clusters && !value.startsWith('--') && cluster(word)) return undefined
    if (equals <= 0) return record(value, word)
    record(value.slice(0, equals), word, undefined, wordAfter(word, equals + 1))
    return undefined
  }

  for (let word = words[index++]; word; word = words[index++]) {
    const { usage } = read
    const stops = usage.flagsEnd === 'operand' || usage.files?.firstOnly === true || usage.wraps !== undefined
    const endsFlags = !flagsEnded && word.value === '--'
    if (usage.flagsEnd === 'here' || (endsFlags && !usage.files && (usage.wraps ?? 'shell') === 'shell')) {
      return { ...read, rest: words.slice(index - 1) }
    }

    if (endsFlags) {
      flagsEnded = true
      open = undefined
    } else if (!flagsEnded && /^[-+]./.test(word.value)) {
      open = word.value.startsWith('-') ? option(word) : undefined
    } else if (open) {
      open.value = word
      open = undefined
      read.unplaced.push(word)
      read.doubtful ||= read.operands.length === 0
      if (stops) break
    } else if (!flagsEnded && usage === tool && roleOf(tool, word.value)) {
      // A flag with no dash, as in `yarn workspace web test`.
      flag(word, word.value)
    } else if (!enter(word, word.value)) {
      read.operands.push(word)
      if (stops) return { ...read, rest: words.slice(index - 1) }
    }
  }
  return read
}

/** Whether a flag that the row does not list may take the tool elsewhere. `isEarly` says where any unknown flag may. */
export function mayBeMoved(
  tool: Tool,
  { options }: Arguments,
  isEarly: (flag: Option, at: number) => boolean,
): boolean {
  return options.some((option, index) => {
    const { role, name, value } = option
    return !role && (isEarly(option, index) || /\/|^\.\.$/.test(value?.path ?? '') || abbreviatesMove(tool, name))
  })
}

function abbreviatesMove({ flags = {} }: Tool, name: string): boolean {
  const start = name.replace(/^-+/, '')
  const moving = Object.entries(flags).flatMap(([role, names]) =>
    role === 'switch' || role === 'value' ? [] : names.split(' '),
  )
  return moving.some((flag) => flag.replace(/^-+/, '').startsWith(start))
}
