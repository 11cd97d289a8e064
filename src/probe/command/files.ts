// The files that a call names.
import type { Word } from '../shell/word.js'
import type { FileRule } from '../tools/types.js'
import { paths } from '../tools/usages.js'
import type { FileClaim, Place } from './claims.js'
import type { ToolCall } from './programs.js'

const SCRIPT_FILE: FileRule = { match: 'path', suffixes: ['.bat', '.cmd', '.exe'] }
const LOCAL_PROGRAM = /^\.\.?\/|\/.*\.sh$/
const PATH_LIKE = /\/|\.\w/

/** `./gradlew` is a file before it is a program. */
export function localProgramClaims(word: Word, at: Place): FileClaim[] {
  if (!LOCAL_PROGRAM.test(word.path)) return []
  return [
    {
      kind: 'file',
      form: 'file',
      at,
      word,
      program: 'the shell',
      path: word.path,
      rule: SCRIPT_FILE,
      mayBeProse: false,
    },
  ]
}

export function fileClaims({ program, tool, args, context }: ToolCall, at: Place): FileClaim[] {
  const { usage, operands, doubtful, flags } = args
  function claim(word: Word, rule: FileRule, alone: boolean): FileClaim {
    const path = rule.locator ? word.path.replace(rule.locator, '') : word.path
    const mayBeProse = !(alone ? /[\p{L}\p{N}]/u.test(path) : PATH_LIKE.test(path))
    return { kind: 'file', form: 'file', at, word, program, path, rule, mayBeProse }
  }
  const named = (flags.get('file') ?? []).map((word) => claim(word, tool.flagFiles ?? paths, true))

  const rule = usage.files
  if (!rule || (rule.firstOnly && doubtful)) return named
  if (rule.question && (context.obstacle || context.hasFallback)) return named
  const files = operands.slice(flags.has('pattern') ? 0 : rule.skip).filter(({ value }) => value !== '-')
  return [...named, ...files.map((word) => claim(word, rule, files.length === 1 && !doubtful))]
}
