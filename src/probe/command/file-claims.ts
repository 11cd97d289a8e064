// The files that a call names.
import type { Word } from '../shell/word.js'
import type { Arguments, FileRule } from '../tools/types.js'
import type { FileClaim, Place, ToolCall } from './claims.js'

const SCRIPT_FILE: FileRule = { match: 'path', suffixes: ['.bat', '.cmd', '.exe'] }
const LOCAL_PROGRAM = /^(?:\.\.?\/|[^/]*\/.*\.sh$)/
const PATH_LIKE = /\/|\.\w/

/** `./gradlew` is a file before it is a program. */
export function localProgramClaim(word: Word, at: Place): FileClaim | undefined {
  if (!LOCAL_PROGRAM.test(word.path)) return undefined
  return { kind: 'file', form: 'file', at, word, program: 'the shell', path: word.path, rule: SCRIPT_FILE }
}

/** `rule` says which of the operands are files. */
export function fileClaims(call: ToolCall, at: Place, rule = call.args.usage.files): FileClaim[] {
  const { program, tool, word: name, args, step, context, flow } = call
  const { usage, doubtful, flags } = args
  if (!(rule && (args.operands.length > 0 || rule.tests)) && !flags.has('file')) return []
  const isSource = (usage.verifies ?? tool.verifies) === true
  function claim(word: Word, rule: FileRule, mayBeAbsent: boolean): FileClaim {
    const path = rule.locator ? word.path.replace(rule.locator, '') : word.path
    const optional = mayBeAbsent || flow.rescue.secondTry || !/[\p{L}\p{N}]/u.test(path)
    return { kind: 'file', form: 'file', at, word, program, path, rule, optional, isSource, args }
  }
  const ofFlag: FileRule = { match: 'path', inside: tool.manifest?.names[0] }
  const named = (flags.get('file') ?? []).map((word) => claim(word, ofFlag, false))

  if (!rule || (rule.firstOnly && doubtful)) return named
  if (rule.question && (context.obstacle || flow.rescue.hasFallback)) return named
  const files = fileOperands(args, rule)
  if (files.length === 0 && rule.tests) return [...named, { ...claim(name, rule, true), path: '.', anyTest: true }]
  // Muted errors show that the author expects some of the files not to be there.
  const isHedged = !isSource && step.muted && (files.length > 1 || rule.question === true)
  const mayBeAbsent = isHedged || (rule.question === true && flow.mayFail)
  const isPath = (word: Word): boolean => PATH_LIKE.test(word.path) || (files.length === 1 && !doubtful)
  // From the first plain word after a file on, it is as likely prose: `grep -c x a.txt returns 1`.
  const prose = files.findIndex((word, index) => index > 0 && !isPath(word))
  const isProse = (word: Word, index: number): boolean => !isPath(word) || (prose > 0 && index > prose)
  return [...named, ...files.map((word, index) => claim(word, rule, mayBeAbsent || isProse(word, index)))]
}

/** Signs that an inline script changes directory, makes the file, or can do without it. */
const OWN_WAYS = /chdir|exists|\b(?:try|catch|write\w*|mkdir\w*)\b/i

/** The paths that a script opens which is given on the command line, as with `node -e`. */
export function inlineClaims({ program, args }: ToolCall, at: Place): FileClaim[] {
  const { opens, files } = args.usage
  const [script] = args.flags.get('elsewhere') ?? []
  if (!opens || !script || OWN_WAYS.test(script.value)) return []
  const written = script.source.text.slice(script.pos, script.end)
  const rule: FileRule = { match: 'path', suffixes: files?.suffixes ?? [] }
  return Array.from(script.value.matchAll(opens), ({ 1: path = '', index }) => {
    const pos = script.pos + Math.max(0, written.indexOf(path, index))
    const word = { ...script, value: path, path, pos, end: pos + path.length }
    return { kind: 'file', form: 'file', at, word, program, path, rule, ifMisplaced: true }
  })
}

function fileOperands({ operands, flags }: Arguments, { skip, only }: FileRule): Word[] {
  const files = operands.slice(flags.has('pattern') ? 0 : skip)
  // pnpm passes `--` on, and what follows it was still meant as flags and their values.
  const isFlag = (word: Word | undefined): boolean => word?.value.startsWith('-') === true
  return files.filter((word, index) => !isFlag(word) && !isFlag(files[index - 1]) && (only?.test(word.path) ?? true))
}
