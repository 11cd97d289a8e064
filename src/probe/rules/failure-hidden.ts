import { fault } from '../faults/fault.js'
import type { Parsed } from '../shell/parse.js'
import {
  type Call,
  type Group,
  type Step,
  exits,
  exitsWithSuccess,
  lastCall,
  programOf,
  someCall,
  stepsIn,
} from '../shell/steps.js'
import type { RuleFinding, RuleSubject } from './rule.js'

/** The exit status of a test, a build or a linter cannot reach the command's. */
export function* failureHidden({ calls, texts, written }: RuleSubject): Generator<RuleFinding> {
  const hidden = new Map<Call, Hider>()
  const outer = optionsIn(written.text)
  for (const text of texts) findHidden(text, outer, hidden)
  const seen = new Set<Call>()
  for (const call of calls) {
    const { tool, args, step, context } = call
    const hider = hidden.get(step)
    const verifies = tool.verifies ?? args.usage.verifies ?? call.scripts.length > 0
    if (!hider || !verifies || context.negated || seen.has(hider.call)) continue
    seen.add(hider.call)
    yield {
      at: hider.call,
      ...fault('failure_hidden', { call, by: programOf(hider.call) ?? '', isPipe: hider.isPipe }),
    }
  }
}

/** The call whose status takes the place of another's. */
interface Hider {
  call: Call
  isPipe: boolean
}

const PAGERS: ReadonlySet<string | undefined> = new Set(['tail', 'head', 'tee', 'cat'])
const ALWAYS_PASS: ReadonlySet<string | undefined> = new Set(['true', ':', 'echo', 'printf'])
const FOLLOWED: ReadonlySet<Group['scope']> = new Set(['sequence', 'block', 'subshell', 'pipeline'])

/** The shell's options are not followed, so one that is set anywhere counts. */
function optionsIn(text: string): Record<'keepsPipes' | 'stopsOnError', boolean> {
  return {
    keepsPipes: /pipefail|PIPESTATUS/i.test(text),
    stopsOnError: /\b(?:set|sh|bash) +-[a-z]*e|errexit/.test(text),
  }
}

function findHidden(
  { steps, source }: Parsed,
  outerOptions: ReturnType<typeof optionsIn>,
  hidden: Map<Call, Hider>,
): void {
  const own = optionsIn(source.text)
  const keepsPipes = outerOptions.keepsPipes || own.keepsPipes
  const stopsOnError = outerOptions.stopsOnError || own.stopsOnError

  /** `isLast`: nothing runs after the step. `outer` hides its status. */
  function visit(step: Step, isLast: boolean, outer: Hider | undefined): void {
    if (step.kind === 'call') {
      if (outer) hidden.set(step, outer)
      return
    }
    if (step.kind === 'group' && !FOLLOWED.has(step.scope)) return
    const parts = stepsIn(step)
    const end = parts.at(-1)
    const call = end && lastCall(end)
    const isPipe = step.kind === 'group' && step.scope === 'pipeline'
    const swallows = step.kind === 'list' ? step.items.at(-1)?.operator === '||' : !stopsOnError
    const hides = call && (isPipe ? !keepsPipes && isPager(call) : isLast && swallows && alwaysPasses(end))
    // An `exit` on the way may pass the status on, and so may a handler such as `|| fail`.
    const lastHandler =
      step.kind === 'list' ? step.items.findLastIndex((item) => item.operator === '||' && !alwaysPasses(item.step)) : -1
    const lastExit = parts.findLastIndex((part) => someCall(part, (inner) => exits(inner) && !exitsWithSuccess(inner)))
    parts.forEach((part, index) => {
      const hider = hides && part !== end ? { call, isPipe } : undefined
      visit(part, isLast && part === end, index < Math.max(lastExit, lastHandler) ? undefined : (hider ?? outer))
    })
  }
  visit({ kind: 'group', scope: 'sequence', steps }, true, undefined)
}

/** A log that is kept for a later check shows the failure in another way. */
function isPager(call: Call): boolean {
  const log = programOf(call) === 'tee' ? call.words.slice(1).at(-1)?.value : undefined
  return PAGERS.has(programOf(call)) && !(log && call.source.text.includes(log, call.end))
}

function alwaysPasses(step: Step): boolean {
  return !someCall(step, (call) => !ALWAYS_PASS.has(programOf(call)) && !exitsWithSuccess(call))
}
