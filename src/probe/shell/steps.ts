// A shell command, reduced to what decides where and whether each program runs.
import { firstOf } from '../../basics/collections.js'
import type { Span, Word } from './word.js'

export type Step = Call | List | Group

export type Status = 'ok' | 'failed'

export interface Call extends Span {
  kind: 'call'
  words: Word[]
  /** The variable that it sets, if it runs no program. */
  assigns: string | undefined
  /** It stands for a part of `[[ … ]]`. */
  inDoubleBrackets?: true
  /** The text of its here-documents and here-strings. */
  inputs: Word[]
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
  items: Item[]
}

export interface Item {
  /** The one that stands before it. */
  operator: '&&' | '||' | undefined
  step: Step
}

/** Its steps may run once, often or never. */
type Conditional = 'if' | 'branch' | 'loop' | 'function'

export interface Group {
  kind: 'group'
  /**
   * A `sequence` only holds its steps together. An `if` holds each condition and its branch; any other choice is a `branch`.
   * Each step of a `pipeline` or a `background` job runs in a subshell that still counts as the top level.
   */
  scope: 'sequence' | 'block' | 'pipeline' | 'background' | 'subshell' | 'backticks' | 'negation' | Conditional
  steps: Step[]
  /** The redirections of the whole group, as a call with no words. */
  redirections?: Call
}

const ALWAYS_RUN: ReadonlySet<Group['scope']> = new Set(['sequence', 'block', 'subshell'])
/** Programs that are run for their answer, and may well say no. */
const QUESTIONS: ReadonlySet<string> = new Set(
  'test [ command which type false ls stat grep egrep rg diff cmp'.split(' '),
)
const SILENT: ReadonlySet<string> = new Set(['', 'cd', 'true', 'false', ':', 'test', '[', 'exit', 'set'])
/** An expansion that does something: `${KEY:?}` may fail, and `${n:=0}` assigns. */
const ACTIVE_EXPANSION = /\$\{\w+:?[?=]/

/** Empty for anything but a call of a program. */
export function programOf(step: Step): string {
  return step.kind === 'call' ? (step.words[0]?.value ?? '') : ''
}

export function stepsIn(step: List | Group): Step[] {
  return step.kind === 'list' ? step.items.map((item) => item.step) : step.steps
}

export function firstCall(step: Step): Call | undefined {
  return step.kind === 'call' ? step : firstOf(stepsIn(step), firstCall)
}

export function callsIn(step: Step): Call[] {
  return step.kind === 'call' ? [step] : stepsIn(step).flatMap(callsIn)
}

/** Calls that are joined by `&&`, each perhaps piped to `tail` or `head`. None has a substitution, or exits. */
export function isPlainChain(step: Step): boolean {
  if (step.kind === 'call') return step.substitutions.length === 0 && programOf(step) !== 'exit'
  if (step.kind === 'list') return step.items.every((item) => item.operator !== '||' && isPlainChain(item.step))
  const isShortened = (later: Step, index: number): boolean => index === 0 || /^(?:tail|head)$/.test(programOf(later))
  const isOneStep = step.scope === 'sequence' && step.steps.length === 1 && !step.redirections
  return (isOneStep || (step.scope === 'pipeline' && step.steps.every(isShortened))) && step.steps.every(isPlainChain)
}

export function changesDirectory(call: Call): boolean {
  return programOf(call) === 'cd' || programOf(call) === 'pushd'
}

/** The step is run for its answer, so what follows its `&&` may well not run. */
export function asks(step: Step): boolean {
  if (step.kind === 'call') return QUESTIONS.has(programOf(step))
  return isNegation(step) || stepsIn(step).some(asks)
}

export function isNegation(step: Step): boolean {
  return step.kind === 'group' && step.scope === 'negation'
}

/** The calls that may write to the step's own output. */
export function printersIn(step: Step): Call[] {
  if (step.kind === 'call') return SILENT.has(programOf(step)) || step.redirected ? [] : [step]
  const isPipe = step.kind === 'group' && step.scope === 'pipeline'
  return (isPipe ? step.steps.slice(-1) : stepsIn(step)).flatMap(printersIn)
}

/** A file, and no descriptor or device. */
export function isFile({ value }: Word): boolean {
  return !/^(?:\d|\/dev\/\w+)$/.test(value)
}

/** The call always succeeds, and leaves nothing behind but text on the terminal. */
export function onlySucceeds(call: Call): boolean {
  if (!/^(?:echo|printf|true|:)$/.test(programOf(call)) || call.outputs.some(isFile)) return false
  return !call.words.some(({ value, expands }) => expands && ACTIVE_EXPANSION.test(value))
}

/** `-f`, `-d` and their like. `-n` and `-z` are about a text. */
export const FILE_TEST = /^-[a-mo-yA-Z]$/

/** The call prints, ends the command, or keeps or tests a status. It does the same in any folder. */
export function isIdle(call: Call): boolean {
  if (call.outputs.some(isFile)) return false
  if (/^(?:test|\[)$/.test(programOf(call))) return !call.words.some(({ value }) => FILE_TEST.test(value))
  return onlySucceeds(call) || /^(?:|false|exit)$/.test(programOf(call))
}

/** As `die` and `log_error` do, and `terraform` does not. */
export function reportsFailure(call: Call): boolean {
  return /(?<![a-z])(?:fail(?:ed|ure)?|die|err(?:or)?|return)(?![a-z])/i.test(programOf(call))
}

export const READS_PIPE_STATUS = /\$\{?PIPESTATUS|PIPESTATUS\[/i
export const READS_STATUS = new RegExp(String.raw`\$\{?\?|${READS_PIPE_STATUS.source}`, 'i')

export function mentionsStatus({ source, pos, end }: Call): boolean {
  return READS_STATUS.test(source.text.slice(pos, end))
}

const STATUS_TEST = /^(?:test|\[) (?:\$\?|\$\{PIPESTATUS\[0\]\}) (?:(-eq|==?)|-ne|-gt|!=) 0(?: \])?$/

/** The status before it with which `test $? -eq 0`, `[ $? != 0 ]` or their like succeeds. */
export function statusTestedBy({ words }: Call): Status | undefined {
  const found = STATUS_TEST.exec(words.map(({ value }) => value).join(' '))
  return found ? (found[1] ? 'ok' : 'failed') : undefined
}

export function printsStatus(call: Call): boolean {
  return /^(?:echo|printf)$/.test(programOf(call)) && mentionsStatus(call)
}

export const FAILURE_WORD = /\bFAIL|^fail(?:ed)?\b/

/** The step starts by printing FAIL. */
export function printsFailure(step: Step): boolean {
  const call = firstCall(step)
  return call !== undefined && onlySucceeds(call) && call.words.some(({ value }) => FAILURE_WORD.test(value))
}

/** The call that the step's text ends with, outside any branch or loop. */
function lastCall(step: Step): Call | undefined {
  if (step.kind === 'call') return step
  const last = stepsIn(step).at(-1)
  return last && (step.kind === 'list' || ALWAYS_RUN.has(step.scope)) ? lastCall(last) : undefined
}

/** Whether the step ends in `exit`, as in `cd web || { echo "no web"; exit 1; }`. */
export function exits(step: Step): boolean {
  return lastCall(step)?.words[0]?.value === 'exit'
}

/** Whether every way through the step gets to an `exit`. Unlike `exits`, it is false for `{ test -f a || exit 1; }`. */
export function alwaysExits(step: Step): boolean {
  if (step.kind === 'call') return programOf(step) === 'exit'
  if (step.kind === 'group') return ALWAYS_RUN.has(step.scope) && step.steps.some(alwaysExits)
  const end = step.items.find((item) => !callsIn(item.step).every(onlySucceeds))
  return end !== undefined && end.operator !== '||' && alwaysExits(end.step)
}

/** A bare `exit` passes on the status of what ran last, which in `{ echo skipped; exit; }` is the echo. */
export function exitsWithSuccess(step: Step): boolean {
  const last = lastCall(step)
  const status = last?.words[1]?.value
  return exits(step) && (status === undefined ? firstCall(step) !== last : status === '0')
}
