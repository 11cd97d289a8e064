import { type PlacedFault, fault } from '../faults/fault.js'
import type { GroundedCall } from '../ground/ground.js'
import type { Loss } from '../shell/flow.js'
import { programOf } from '../shell/steps.js'
import { readGrep } from '../tools/grep.js'
import { isCheck, isOutputJudged, judgeOf, keepsLog } from './checks.js'
import type { RuleSubject } from './rule.js'

const NOTES: Record<Loss['to'], string> = {
  pipe: 'gives the pipe its status',
  handler: 'runs after the failure, and takes its status',
  printed: 'prints the failure, and succeeds',
  later: 'runs next, whether or not the check has failed',
}

/** A check's failure cannot reach the command's exit status. One finding is enough to say so. */
export function failureHidden(command: RuleSubject): PlacedFault[] {
  const hidden = command.calls.flatMap((call) => {
    const loss = lossOfCheck(call, command)
    return loss ? { call, loss } : []
  })
  if (!hidden[0]) return printedVerdict(command)
  const { call, loss } = hidden[0]
  const taker = { at: loss.call, note: NOTES[loss.to] }
  const how = { call, to: loss.to, by: programOf(loss.call) }
  const programs = [...new Set(hidden.flatMap((each) => (each.call.through.length === 0 ? each.call.program : [])))]
  const isWhole = command.alwaysPasses && loss.to === 'handler' && programs.length > 0
  const why = isWhole ? fault('failure_hidden/whole', { ...how, programs }) : fault('failure_hidden', how)
  if (loss.to === 'later') return [{ at: call.step, related: [taker], ...why }]
  return [{ at: loss.call, related: [{ at: call.word, note: 'is the check whose status is lost' }, taker], ...why }]
}

function printedVerdict(command: RuleSubject): PlacedFault[] {
  for (const call of command.calls) {
    const at = call.flow.expects === 'success' && call.args.usage.onlyPrints?.(call.args)
    if (at && !isOutputJudged(call, command)) return [{ at, ...fault('failure_hidden/printed', { call }) }]
  }
  return []
}

function lossOfCheck(call: GroundedCall, command: RuleSubject): Loss | undefined {
  const { loss, output } = call.flow
  if (!loss || output.isCaptured || !isCheck(call) || keepsLog(call)) return undefined
  // `grep -q` that is piped on is `checks_nothing`.
  if (output.pipedTo.length > 0 && readGrep(call.program, call.args)?.has('quiet')) return undefined
  // A step that judges the output is the check in its place.
  return (judgeOf(call, command) ?? call.flow).loss
}
