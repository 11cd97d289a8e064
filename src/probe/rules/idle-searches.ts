// `checks_nothing`, for a grep that passes whatever the file holds.
import { fileClaims } from '../command/file-claims.js'
import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { groundFile } from '../ground/file.js'
import type { GroundedCall } from '../ground/ground.js'
import { isFault } from '../ground/outcome.js'
import { literalsOf } from '../tools/grep-pattern.js'
import { grep } from '../tools/grep.js'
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

/** The errors of grep that the command takes for "no match". */
function* takenForAbsence({ call }: Search, command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  const [rejection] = rejectionsOf(call, context)
  if (rejection) yield { at: rejection.word, ...fault('checks_nothing/rejected', { call, ...rejection }) }
  if (rejection || !call.directory) return
  for (const claim of fileClaims(call, 'start')) {
    const outcome = groundFile(claim, call.directory, context)
    if (outcome.result !== 'path_missing') continue
    const { target, related } = outcome
    // Where another part of the command needs the file, its absence does fail the command.
    if (command.outcomes.some((other) => other.target === target && isFault(other))) continue
    const thing = { word: claim.word, path: target }
    yield { at: claim.word, target, related, isAbsence: true, ...fault('checks_nothing/no-file', { call, thing }) }
  }
}
