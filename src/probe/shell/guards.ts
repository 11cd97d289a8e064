// Which steps a test for a path protects: those that do not run if the path is missing.
import type { Stretch } from '../../basics/text.js'
import { type Group, type List, type Step, asks, callsIn, firstCall, programOf, stepsIn } from './steps.js'

export interface Protection {
  /** The test's status if its paths are missing. */
  ifMissing: 'ok' | 'failed'
  over: Stretch
}

/** The steps that one answer leads to, and whether they end the shell. */
interface Way extends Stretch {
  exits: boolean
}

/** For each test that stands before an `&&` or a `||`. */
export function protectionsInList(list: List): Map<Step, Protection> {
  const protections = new Map<Step, Protection>()
  if (!asks(list)) return protections
  const [{ end }, setsVariable] = [stretchOf(list), assigns(list)]
  let yes: Way = { start: end, end, exits: false }
  let no = yes
  for (const { operator, step } of list.items.toReversed()) {
    if (step !== list.items.at(-1)?.step) protections.set(step, protectionBy(step, yes, no, setsVariable))
    const { start } = stretchOf(step)
    yes = { start, end: yes.end, exits: yes.exits || endsShell(step) }
    if (operator === '||') {
      ;[yes, no] = [
        { start, end: start, exits: false },
        { start, end, exits: no.exits || yes.exits },
      ]
    }
  }
  return protections
}

/** For each condition of an `if`, whose steps are each condition and its branch, and then perhaps the `else`. */
export function protectionsInIf(group: Group): Map<Step, Protection> {
  const protections = new Map<Step, Protection>()
  const [{ end }, setsVariable] = [stretchOf(group), assigns(group)]
  let no: Way = { start: end, end, exits: false }
  for (const [index, step] of [...group.steps.entries()].reverse()) {
    if (index % 2 === 1) continue
    const branch = group.steps[index + 1]
    const yes = { ...stretchOf(branch ?? step), exits: endsShell(branch ?? step) }
    if (branch) protections.set(step, protectionBy(step, yes, no, setsVariable))
    no = { start: stretchOf(step).start, end, exits: no.exits || yes.exits }
  }
  return protections
}

function protectionBy(test: Step, yes: Way, no: Way, setsVariable: boolean): Protection {
  const [ifThere, ifMissing] = isNegation(test) ? [no, yes] : [yes, no]
  // A variable may carry the answer to any later step.
  const end = ifMissing.exits || setsVariable ? Infinity : ifThere.end
  return { ifMissing: ifMissing === no ? 'failed' : 'ok', over: { start: ifThere.start, end } }
}

/** `! ls a`, `test ! -d a` and `[[ ! -d a ]]`. */
function isNegation(step: Step): boolean {
  if (step.kind === 'call') return step.words[1]?.value === '!'
  const [only, other] = stepsIn(step)
  const isNegated = step.kind === 'group' && step.scope === 'negation'
  return only !== undefined && !other && isNegated !== isNegation(only)
}

/** The `exit` of `(echo FAIL && exit 1)` only ends its subshell. */
function endsShell(step: Step): boolean {
  if (step.kind === 'call') return /^(?:exit|return|continue|break)$/.test(programOf(step))
  return !(step.kind === 'group' && step.scope === 'subshell') && stepsIn(step).some(endsShell)
}

function assigns(step: Step): boolean {
  return callsIn(step).some((call) => call.assigns !== undefined)
}

function stretchOf(step: Step): Stretch {
  return { start: firstCall(step)?.pos ?? 0, end: callsIn(step).at(-1)?.end ?? 0 }
}
