import { fault } from '../faults/fault.js'
import { programOf } from '../shell/steps.js'
import { readGrep } from '../tools/grep.js'
import { isCheck, judgeOf, keepsLog } from './checks.js'
import type { RuleFinding, RuleSubject } from './rule.js'

/** A check's failure cannot reach the command's exit status. The first such check is enough to say so. */
export function* failureHidden(command: RuleSubject): Generator<RuleFinding> {
  for (const call of command.calls) {
    const { flow, step } = call
    if (!flow.loss || flow.output.isCaptured || !isCheck(call) || keepsLog(call)) continue
    // `grep -q` that is piped on is `checks_nothing`.
    if (flow.output.pipedTo.length > 0 && readGrep(call.program, call.args)?.has('quiet')) continue
    // A step that judges the output is the check in its place.
    const { loss } = judgeOf(call, command) ?? flow
    if (!loss) continue
    const at = loss.to === 'later' ? step : loss.call
    yield { at, ...fault('failure_hidden', { call, to: loss.to, by: programOf(loss.call) }) }
    return
  }
}
