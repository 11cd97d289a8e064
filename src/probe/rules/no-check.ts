import { type PlacedFault, fault } from '../faults/fault.js'
import { type Call, callsIn, exitsWithSuccess, onlySucceeds, programOf } from '../shell/steps.js'
import type { RuleSubject } from './rule.js'

/** The command only prints or succeeds, perhaps after a `cd`. In a checkpoint that is meant. */
export function* noCheck({ texts: [text], written }: RuleSubject): Generator<PlacedFault> {
  if (!text || text.error || written.task?.isCheckpoint) return
  const calls = text.steps.flatMap(callsIn)
  const isIdle = (call: Call): boolean =>
    (onlySucceeds(call) || exitsWithSuccess(call)) && call.substitutions.length === 0
  const at = calls.find(isIdle)?.words[0]
  if (at && calls.every((call) => isIdle(call) || programOf(call) === 'cd')) yield { at, ...fault('no_check') }
}
