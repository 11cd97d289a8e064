import { cached } from '../../basics/collections.js'
import { type Word, wordAfter } from '../shell/word.js'
import { roleOf, subcommandOf } from '../tools/toolbox.js'
import type { Arguments, Option, Role, SwitchRole, Tool } from '../tools/types.js'

const SWITCHES: ReadonlySet<Role> = new Set<SwitchRole>(['switch', 'standalone', 'recursive'])

/** Sorts a command line by what the tool's row knows about it. */
export function readArguments(tool: Tool, words: readonly Word[]): Arguments {
  return new ArgumentReader(tool, words).readAll()
}

class ArgumentReader {
  private readonly read: Arguments
  /** Of the next word to read. */
  private index = 0
  private flagsEnded = false
  /** The flag before this word, if it is unknown and may take a value. */
  private open: Option | undefined

  constructor(
    private readonly tool: Tool,
    private readonly words: readonly Word[],
  ) {
    this.read = {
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
  }

  readAll(): Arguments {
    for (let word = this.next(); word; word = this.next()) {
      const step = this.startsTheRest(word) ? 'rest' : this.take(word)
      if (step === 'rest') this.read.rest = this.words.slice(this.index - 1)
      if (step !== 'go-on') break
    }
    return this.read
  }

  private next(): Word | undefined {
    return this.words[this.index++]
  }

  /** The words from here on are for a script or a shell, and not for the tool. */
  private startsTheRest({ value }: Word): boolean {
    const { flagsEnd, files, wraps = 'shell' } = this.read.usage
    return flagsEnd === 'here' || (value === '--' && !this.flagsEnded && !files && wraps === 'shell')
  }

  /** `rest`: this word and those after it are another program's. `stop`: it is not known where those begin. */
  private take(word: Word): 'go-on' | 'rest' | 'stop' {
    const { read, open } = this
    this.open = undefined
    if (!this.flagsEnded && this.takeFlag(word, open)) return 'go-on'
    const stops = endsAtAnOperand(read.usage)
    if (open) {
      open.value = word
      read.unplaced.push(word)
      read.doubtful ||= read.operands.length === 0
      return stops ? 'stop' : 'go-on'
    }
    if (this.enter(word, word.value)) return 'go-on'
    read.operands.push(word)
    return stops ? 'rest' : 'go-on'
  }

  /** Returns whether the word is a flag, or the `--` that ends them. */
  private takeFlag(word: Word, open: Option | undefined): boolean {
    const { value } = word
    if (value === '--') this.flagsEnded = true
    else if (/^-./.test(value)) this.open = this.option(word)
    // A flag with no dash, as in `yarn workspace web test`.
    else if (!open && this.read.usage === this.tool && roleOf(this.tool, value)) this.flag(word, value)
    else return /^\+./.test(value)
    return true
  }

  /** Records a word that starts with a dash. Returns it if it is an unknown flag, whose value may be the next word. */
  private option(word: Word): Option | undefined {
    const { value } = word
    const equals = value.indexOf('=')
    if ((equals > 0 && this.flag(word, value.slice(0, equals), equals + 1)) || this.flag(word, value)) return undefined
    if (this.tool.clusters && !value.startsWith('--') && this.cluster(word)) return undefined
    if (equals <= 0) return this.record(value, word)
    this.record(value.slice(0, equals), word, undefined, wordAfter(word, equals + 1))
    return undefined
  }

  /** Returns whether each letter of a word like `-qE` is a known flag. */
  private cluster(word: Word): boolean {
    for (let at = 1; at < word.value.length; at += 1) {
      const name = `-${word.value.charAt(at)}`
      const role = roleOf(this.tool, name)
      if (role !== undefined && !SWITCHES.has(role)) {
        return this.flag(word, name, at + 1 < word.value.length ? at + 1 : undefined)
      }
      if (!/\d/.test(name) && !this.flag(word, name)) return false
    }
    return true
  }

  /** Returns whether the flag is known. `attached` is where a value would start inside the word. */
  private flag(word: Word, name: string, attached?: number): boolean {
    if (this.enter(word, name)) return true
    const role = roleOf(this.tool, name)
    if (role === undefined) return false
    if (SWITCHES.has(role)) this.record(name, word, role, word)
    else this.record(name, word, role, attached === undefined ? this.next() : wordAfter(word, attached))
    return true
  }

  /** Returns whether the name is that of a subcommand. */
  private enter(word: Word, name: string): boolean {
    const { read } = this
    const usage = read.operands.length === 0 && !read.doubtful ? subcommandOf(read.usage, name) : undefined
    if (!usage) return false
    read.usage = usage
    read.subcommand = word
    return true
  }

  private record(name: string, word: Word, role?: Role, value?: Word): Option {
    const { read } = this
    const option = { name, word, role, value, leads: !read.subcommand && read.operands.length === 0 }
    read.options.push(option)
    if (role && value) cached(read.flags, role, (): Word[] => []).push(value)
    return option
  }
}

function endsAtAnOperand({ flagsEnd, files, wraps }: Arguments['usage']): boolean {
  return flagsEnd === 'operand' || files?.firstOnly === true || wraps !== undefined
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
