import { fault } from '../faults/fault.js'
import { type Call, type Step, programOf } from '../shell/steps.js'
import { literalsOf } from '../tools/grep-pattern.js'
import { isCheck } from './checks.js'
import type { RuleFinding, RuleSubject } from './rule.js'
import type { Search } from './searches.js'

const PAGERS: ReadonlySet<string | undefined> = new Set(['tail', 'head', 'tee', 'cat'])

/** A check's failure cannot reach the command's exit status. The first such check is enough to say so. */
export function* failureHidden({ calls, flows, searches }: RuleSubject): Generator<RuleFinding> {
  const greps = new Map(searches.map((search) => [search.call.step, search]))
  /** Any other end of a pipe judges what it reads, and so is the check itself. */
  const isBlind = (end: Call): boolean => PAGERS.has(programOf(end)) || matchesBothOutcomes(greps.get(end))

  for (const call of calls) {
    const flow = flows.get(call.step)
    if (!flow?.loss || flow.capturedBy || !isCheck(call, flow)) continue
    const loss = flow.loss.to === 'pipe' && !isBlind(flow.loss.call) ? flow.loss.outer : flow.loss
    if (!loss || [call.step, ...flow.pipedTo].some(keepsLog)) continue
    const at = loss.to === 'later' ? call.step : loss.call
    yield { at, ...fault('failure_hidden', { call, to: loss.to, by: programOf(loss.call) ?? '' }) }
    return
  }
}

function matchesBothOutcomes(search: Search | undefined): boolean {
  if (!search || search.has('inverted')) return false
  const words = search.patterns.flatMap(({ value }) => literalsOf(value, search.dialect)).map(({ text }) => text.trim())
  const has = (outcome: RegExp): boolean => words.some((word) => outcome.test(word))
  return has(/^(?:build |test )?(?:pass|succe|ok$)/i) && has(/^(?:build |test )?(?:fail|error)/i)
}

/** A log that a later step names shows the failure in another way. */
function keepsLog(step: Step): boolean {
  if (step.kind !== 'call') return false
  const logs = [...step.outputs, ...(programOf(step) === 'tee' ? step.words.slice(1).slice(-1) : [])]
  return logs.some(({ value, end }) => !/^(?:\d|\/dev\/\w+)$/.test(value) && step.source.text.includes(value, end))
}
