import type { GroundedCall } from '../ground/ground.js'
import type { Flow } from '../shell/status.js'
import { readGrep } from '../tools/grep.js'

/** A call whose exit status is what the plan is after. */
export function isCheck({ program, tool, args, scripts, step }: GroundedCall, flow?: Flow): boolean {
  const isNegated = flow?.expects === 'failure'
  const grep = readGrep(program, args)
  if (grep) {
    return (
      grep.has('quiet') ||
      (isNegated && flow.pipedTo.length === 0) ||
      (step.redirected && step.outputs.some(({ value }) => value === '/dev/null'))
    )
  }
  if (program === 'test' || program === '[') return true
  const runsOwnProgram = args.usage.files?.runs === true && args.operands.length > 0 && !args.flags.has('elsewhere')
  return (
    !isNegated &&
    !args.flags.has('standalone') &&
    (tool.verifies ?? args.usage.verifies ?? (scripts.length > 0 || runsOwnProgram))
  )
}

/** It does nothing that a later step could see, so only its status matters. */
export function isHarmless(call: GroundedCall): boolean {
  return isCheck(call) || (call.tool.effect === 'nothing' && call.tool.files !== undefined)
}
