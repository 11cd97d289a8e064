// A failure that cannot reach the command's exit status: `failure_hidden`, and `fails_when_unreachable`.
import { decodeEntities } from '../../basics/text.js'
import { type Evidence, type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCall } from '../ground/ground.js'
import type { Statement } from '../plan/elements.js'
import type { Loss } from '../shell/flow.js'
import { canFail } from '../shell/futures.js'
import { type Call, callsIn, changesDirectory, onlySucceeds, printsStatus, programOf } from '../shell/steps.js'
import type { Span } from '../shell/word.js'
import { readGrep } from '../tools/grep.js'
import { isCheck, isFilter, isOutputJudged, judgeOf, keepsLog } from './checks.js'
import type { RuleSubject } from './rule.js'

const NOTES: Record<Loss['to'], string> = {
  pipe: 'gives the pipe its status',
  handler: 'runs after the failure, and takes its status',
  printed: 'prints the failure, and succeeds',
  later: 'runs next, whether or not the check has failed',
}

/** A closed list, and meant to stay one. A bare "non-zero" is not on it, since counts are that too. */
const NAMES_EXIT_STATUS = /\b(?:non-?zero exit|exits? non-?zero|exit code|exit status)|非零退出/i

/** One finding is enough to say so. A command with a `<fails_when>` is left to the rule below. */
export function failureHidden(command: RuleSubject): PlacedFault[] {
  if (command.written.statements.length > 0) return []
  const lost = lostChecks(command)
  if (!lost[0]) {
    const printed = printedVerdict(command)
    return printed ? [{ at: printed.at, ...fault('failure_hidden/printed', printed) }] : []
  }
  const { call, loss } = lost[0]
  const how = { call, to: loss.to, by: programOf(loss.call) }
  const programs = [...new Set(lost.flatMap((each) => (each.call.through.length === 0 ? each.call.program : [])))]
  const isWhole = command.analysis?.start === 'pass' && loss.to === 'handler' && programs.length > 0
  const why = isWhole ? fault('failure_hidden/whole', { ...how, programs }) : fault('failure_hidden', how)
  return [{ ...placesOf(call.step, call.word, loss), ...why }]
}

/** The plan says that the exit status shows a failure, and it does not. */
export function failsWhenUnreachable(command: RuleSubject, { work }: CommandContext): PlacedFault[] {
  const statement = command.written.statements.find(namesExitStatus)
  const steps = command.texts[0]?.steps.flatMap(callsIn) ?? []
  // A status that is printed is there to be read.
  if (!statement || steps.some(printsStatus)) return []
  const found = whyUnreachable(command, steps)
  if (!found) return []
  const { line, column } = statement
  const place = { file: work.plan.file, line, column, endColumn: column + '<fails_when>'.length }
  return [{ ...found, related: [...(found.related ?? []), { ...place, note: 'counts on the exit status' }] }]
}

function namesExitStatus({ text }: Statement): boolean {
  return NAMES_EXIT_STATUS.test(decodeEntities(text).replace(/\s+/g, ' '))
}

function whyUnreachable(command: RuleSubject, steps: Call[]): PlacedFault | undefined {
  const [check] = lostChecks(command)
  if (check) {
    const { call, loss } = check
    const why = fault('fails_when_unreachable', { call, to: loss.to, by: programOf(loss.call) })
    return { ...placesOf(call.step, call.word, loss), ...why }
  }
  const printed = printedVerdict(command)
  if (printed) return { at: printed.at, ...fault('fails_when_unreachable/printed', printed) }
  return alwaysEndsWithZero(command, steps)
}

/** For programs that are not known to be checks. */
function alwaysEndsWithZero({ analysis }: RuleSubject, steps: Call[]): PlacedFault | undefined {
  const last = steps.at(-1)
  if (!analysis || !last) return undefined
  const { start, flows } = analysis
  const pipeEnds = new Set(steps.map((step) => flows.get(step)?.output.pipeEnd?.call))
  const passesOn = (step: Call): boolean => pipeEnds.has(step) && isFilter(step)
  const prepares = (step: Call): boolean => changesDirectory(step) || /^(?:set|export)$/.test(programOf(step))

  const work = steps.find((step) => step.words[0] && !prepares(step) && !onlySucceeds(step) && flows.get(step)?.loss)
  const loss = work && flows.get(work)?.loss
  // A `cd` before the work can fail, but that is not the failure that the plan speaks of.
  if (canFail(start, (step) => passesOn(step) || (loss !== undefined && prepares(step)))) return undefined
  if (!work?.words[0] || !loss) return { at: last, ...fault('fails_when_unreachable/always') }
  const call = { program: programOf(work), through: [] }
  const why = fault('fails_when_unreachable', { call, to: loss.to, by: programOf(loss.call) })
  return { ...placesOf(work, work.words[0], loss), ...why }
}

/** The finding stands at the step that takes the status, unless that is merely the next one. */
function placesOf(step: Call, program: Span, loss: Loss): Pick<PlacedFault, 'at' | 'related'> {
  const taker: Evidence = { at: loss.call, note: NOTES[loss.to] }
  if (loss.to === 'later') return { at: step, related: [taker] }
  return { at: loss.call, related: [{ at: program, note: 'is the check whose status is lost' }, taker] }
}

function printedVerdict(command: RuleSubject): { at: Span; call: GroundedCall } | undefined {
  for (const call of command.calls) {
    const at = call.flow.expects === 'success' && call.args.usage.onlyPrints?.(call.args)
    if (at && !isOutputJudged(call, command)) return { at, call }
  }
  return undefined
}

function lostChecks(command: RuleSubject): { call: GroundedCall; loss: Loss }[] {
  return command.calls.flatMap((call) => {
    const loss = lossOfCheck(call, command)
    return loss ? { call, loss } : []
  })
}

function lossOfCheck(call: GroundedCall, command: RuleSubject): Loss | undefined {
  const { loss, output } = call.flow
  if (!loss || output.isCaptured || !isCheck(call) || keepsLog(call)) return undefined
  // `grep -q` that is piped on is `checks_nothing`.
  if (output.pipedTo.length > 0 && readGrep(call.program, call.args)?.has('quiet')) return undefined
  // A step that judges the output is the check in its place.
  return (judgeOf(call, command) ?? call.flow).loss
}
