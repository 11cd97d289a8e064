// `checks_nothing`, for a grep that passes whatever the file holds.
import { isWithin, join } from '../../basics/paths.js'
import { fileClaims } from '../command/file-claims.js'
import { isTest } from '../command/tool-lines.js'
import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { groundFile } from '../ground/file.js'
import type { GroundedCall } from '../ground/ground.js'
import { isFault } from '../ground/outcome.js'
import { MAX_READERS } from '../shell/flow.js'
import { literalsOf } from '../tools/grep-pattern.js'
import { grep, readGrep } from '../tools/grep.js'
import { hasOption } from '../tools/usages.js'
import { isCheck, judgeOf } from './checks.js'
import { rejectionsOf } from './faulty-arguments.js'
import type { RuleSubject } from './rule.js'
import type { Search } from './searches.js'

export function* idleSearches(command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  for (const search of command.searches) {
    const { call, has, assertsAbsence, comparison } = search
    const code = has('quiet') ? misuseOfQuiet(search, command) : undefined
    if (code) yield { at: call.word, ...fault(`checks_nothing/${code}`, { call }) }
    if (assertsAbsence && !comparison) yield* takenForAbsence(search, command, context)
  }
}

function misuseOfQuiet(search: Search, command: RuleSubject): 'quiet-pipe' | 'inverted' | 'unlisted' | undefined {
  const { call, files, patterns, dialect, has, next } = search
  const { expects, loss, output } = call.flow
  if (output.pipedTo.length > 0) {
    // A step that needs some output may fail every time, which is another fault.
    const judge = judgeOf(call, command)
    const needsOutput = judge && !judge.loss && !next?.call.flow.negated && !next?.files.length
    return loss?.to === 'pipe' && !needsOutput ? 'quiet-pipe' : undefined
  }
  if (expects !== 'success' || output.isCaptured) return undefined
  if (call.tool === grep && hasOption(call.args, '-L')) return 'unlisted'

  // A count or a list of names may be one line, for which it is a sound test.
  const feeds = (other: GroundedCall): boolean =>
    other.flow.output.pipedTo[0] === call.step && (other.program === 'cat' || isCheck(other))
  // `grep -qv '^#'` may well ask for a line that is no comment.
  const isLiteral = patterns.some(({ value }) => literalsOf(value, dialect).length > 0)
  return has('inverted') && isLiteral && (files.length > 0 || command.calls.some(feeds)) ? 'inverted' : undefined
}

/** The errors that the command takes for "no match". */
function* takenForAbsence(search: Search, command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  const { call } = search
  const [rejection] = rejectionsOf(call, context)
  if (rejection) {
    yield { at: rejection.word, ...fault('checks_nothing/rejected', { call, ...rejection }) }
    return
  }
  const reader = search.files.length > 0 ? call : readerFor(call, command)
  if (!reader?.directory) return

  for (const claim of fileClaims(reader, 'start', reader.args.usage.files ?? reader.args.usage.reads)) {
    const outcome = groundFile(claim, reader.directory, context)
    const { target } = outcome
    const [at, thing] = [claim.word, { word: claim.word, path: target }]
    if (outcome.result === 'ok' && target !== null && isUnsearchedFolder(target, reader, context)) {
      yield { at, target, ...fault('checks_nothing/folder', { call: reader, thing }) }
    }
    // Where another part of the command needs the file, its absence does fail the command.
    const isTested = command.calls.some(
      (other) => isTest(other) && other.args.words.some(({ path }) => path !== '' && mayName(path, claim.path)),
    )
    const isNeeded = isTested || command.outcomes.some((other) => other.target === target && isFault(other))
    if (outcome.result !== 'path_missing' || isNeeded) continue
    const why =
      reader === call
        ? fault('checks_nothing/no-file', { call, thing })
        : fault('checks_nothing/no-input', { call, thing, reader: reader.program })
    yield { at, target, related: outcome.related, isAbsence: true, ...why }
  }
}

/** One of the two is the other, or a folder above it. */
function mayName(a: string, b: string): boolean {
  const [first, second] = [join('.', a), join('.', b)]
  return isWithin(first, second) || isWithin(second, first)
}

/** Programs that print a part of what they read, and so print nothing if there is nothing to read. */
const EXCERPTS = /^(?:sed|g?awk|cat|head|tail|[ef]?grep|rg)$/

/** The call at the start of a pipe that leads to this one through nothing but excerpts. */
function readerFor(search: GroundedCall, { calls }: RuleSubject): GroundedCall | undefined {
  let reader = search
  for (let steps = 0; steps < MAX_READERS; steps += 1) {
    const { step } = reader
    const before = calls.find((call) => call.flow.output.pipedTo[0] === step)
    if (!before || !EXCERPTS.test(before.program) || before.args.doubtful) return undefined
    if (fileClaims(before, 'start', before.args.usage.files ?? before.args.usage.reads).length > 0) return before
    // These may print something even for no input.
    if (before.program.endsWith('awk') || readGrep(before.program, before.args)?.has('count')) return undefined
    reader = before
  }
  return undefined
}

function isUnsearchedFolder(path: string, { tool, program, args }: GroundedCall, { repo }: CommandContext): boolean {
  if (tool !== grep || readGrep(program, args)?.has('recursive')) return false
  // `-d recurse`, or an abbreviation of `--recursive`, may make it search there after all.
  const mayRecurse = args.options.some(({ name, role }) => name === '-d' || role === undefined)
  return !mayRecurse && repo.tree.lookup(path).kind === 'directory'
}
