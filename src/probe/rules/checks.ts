// Which calls are checks, and which steps judge what they are given.
import { isTest, verifies } from '../command/tool-lines.js'
import type { GroundedCall } from '../ground/ground.js'
import type { Output } from '../shell/flow.js'
import { type Call, callsIn, isFile, programOf } from '../shell/steps.js'
import type { Word } from '../shell/word.js'
import { literalsOf } from '../tools/grep-pattern.js'
import { readGrep } from '../tools/grep.js'
import type { RuleSubject } from './rule.js'
import type { Search } from './searches.js'

/** Programs that pass on what they read, and succeed whatever it is. */
const FILTERS: ReadonlySet<string> = new Set('tail head tee cat sort uniq cut tr wc sed awk column'.split(' '))
/** How a program of awk or sed sets its status. */
const SETS_STATUS = /\bexit\b|(?<![a-z])[qQ] ?[1-9]/

/** A call whose exit status is what the plan is after. */
export function isCheck(call: GroundedCall): boolean {
  const { program, args, step, flow } = call
  const grep = readGrep(program, args)
  if (!grep) return isTest(call) || (!flow.negated && verifies(call))
  const isMuted = step.redirected && step.outputs.some(({ value }) => value === '/dev/null')
  return grep.has('quiet') || isMuted || (flow.expects === 'failure' && flow.output.pipedTo.length === 0)
}

/** The step at the end of the call's pipe, if its status depends on what it reads. */
export function judgeOf({ flow }: GroundedCall, { searches }: RuleSubject): Output['pipeEnd'] {
  const end = flow.output.pipeEnd
  if (!end) return undefined
  return isFilter(end.call) || matchesBothOutcomes(searches.find(({ call }) => call.step === end.call))
    ? undefined
    : end
}

export function isFilter(step: Call): boolean {
  const program = programOf(step)
  const mayExit = ({ value, expands }: Word): boolean => expands || value === '-f' || SETS_STATUS.test(value)
  return FILTERS.has(program) && !(/awk|sed/.test(program) && step.words.some(mayExit))
}

/** Its output is captured, goes to a step that judges it, or is kept in a file that a later step names. */
export function isOutputJudged(call: GroundedCall, command: RuleSubject): boolean {
  return call.flow.output.isCaptured || judgeOf(call, command) !== undefined || keepsLog(call)
}

export function keepsLog({ flow }: GroundedCall): boolean {
  return flow.output.readers.flatMap(callsIn).some((step) => {
    const logs = [...step.outputs, ...(programOf(step) === 'tee' ? step.words.slice(1).slice(-1) : [])]
    return logs.filter(isFile).some(({ value, end }) => step.source.text.includes(value, end))
  })
}

function matchesBothOutcomes(search: Search | undefined): boolean {
  if (!search || search.has('inverted')) return false
  const words = search.patterns.flatMap(({ value }) => literalsOf(value, search.dialect)).map(({ text }) => text.trim())
  const has = (outcome: RegExp): boolean => words.some((word) => outcome.test(word))
  return has(/^(?:build |test )?(?:pass|succe|ok$)/i) && has(/^(?:build |test )?(?:fail|error)/i)
}
