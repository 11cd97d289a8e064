// A shell command, reduced to what decides where and whether each program runs.
import { firstOf } from '../basics/collections.js'
import type { Span, Word } from './word.js'

export type Step = Call | List | Group

export interface Call extends Span {
  kind: 'call'
  words: Word[]
  /** The variable that it sets, if it runs no program. */
  assigns: string | undefined
  /** It stands for a part of `[[ … ]]`. */
  inDoubleBrackets?: true
  /** The files that its output is redirected to. */
  outputs: Word[]
  /** Its standard output is redirected. */
  redirected: boolean
  /** Its error messages are redirected. */
  muted: boolean
  /** The substitutions in its words, which run first. */
  substitutions: Step[]
  /** A syntax error cut its last word short. */
  cut: boolean
  depth: number
}

/** Steps joined by `&&` and `||`. */
export interface List {
  kind: 'list'
  items: { operator: '&&' | '||' | undefined; step: Step }[]
}

export interface Group {
  kind: 'group'
  /**
   * A `sequence` only holds its steps together.
   * Each step of a `pipeline` or a `background` job runs in a subshell that still counts as the top level.
   */
  scope:
    | 'sequence'
    | 'block'
    | 'pipeline'
    | 'background'
    | 'subshell'
    | 'branch'
    | 'loop'
    | 'function'
    | 'backticks'
    | 'negation'
  steps: Step[]
}

const ALWAYS_RUN: ReadonlySet<Group['scope']> = new Set(['sequence', 'block', 'subshell'])

export function programOf(step: Step): string | undefined {
  return step.kind === 'call' ? step.words[0]?.value : undefined
}

export function stepsIn(step: List | Group): Step[] {
  return step.kind === 'list' ? step.items.map((item) => item.step) : step.steps
}

export function someCall(step: Step, test: (call: Call) => boolean): boolean {
  return step.kind === 'call' ? test(step) : stepsIn(step).some((part) => someCall(part, test))
}

export function firstCall(step: Step): Call | undefined {
  return step.kind === 'call' ? step : firstOf(stepsIn(step), firstCall)
}

export function callsIn(step: Step): Call[] {
  return step.kind === 'call' ? [step] : stepsIn(step).flatMap(callsIn)
}

/** It leaves nothing behind but text on the terminal. */
export function onlySucceeds(call: Call): boolean {
  const writes = call.outputs.some(({ value }) => !/^(?:\d|\/dev\/\w+)$/.test(value))
  return /^(?:echo|printf|true|:)$/.test(programOf(call) ?? '') && !writes
}

/** The call that the step always ends with. */
function lastCall(step: Step): Call | undefined {
  if (step.kind === 'call') return step
  const last = stepsIn(step).at(-1)
  return last && (step.kind === 'list' || ALWAYS_RUN.has(step.scope)) ? lastCall(last) : undefined
}

/** Whether the step ends in `exit`, as in `cd web || { echo "no web"; exit 1; }`. */
export function exits(step: Step): boolean {
  return lastCall(step)?.words[0]?.value === 'exit'
}

/** A bare `exit` passes on the status of what ran last, which in `{ echo skipped; exit; }` is the echo. */
export function exitsWithSuccess(step: Step): boolean {
  const last = lastCall(step)
  const status = last?.words[1]?.value
  return exits(step) && (status === undefined ? someCall(step, (call) => call !== last) : status === '0')
}
