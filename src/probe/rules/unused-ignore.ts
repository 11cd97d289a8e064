import { REASONS, REASON_NAMES } from '../contract/reasons.js'
import { type Fault, type PlacedFault, fault } from '../faults/fault.js'
import type { IgnoreComment } from '../plan/elements.js'
import type { RuleSubject } from './rule.js'

/** A `plan-probe-ignore` comment that does nothing: its author believes otherwise. */
export function* unusedIgnore({ written, found }: RuleSubject): Generator<PlacedFault> {
  // A comment may be older than the `<fails_when>` that has since ruled its finding out.
  const answered = new Set<string>(written.statements.length > 0 ? [...found, 'failure_hidden'] : found)
  for (const comment of written.comments) {
    const why = faultOf(comment, answered)
    if (why) yield { at: { ...comment, text: 'plan-probe-ignore' }, ...why }
  }
}

function faultOf({ reasons, why, stray }: IgnoreComment, found: ReadonlySet<string>): Fault | undefined {
  const name = reasons.find((reason) => !Object.hasOwn(REASONS, reason))
  if (reasons.length === 0) return fault('unused_ignore/no-reason')
  if (why === '') return fault('unused_ignore/no-why')
  if (name !== undefined && !reasons.some((reason) => found.has(reason))) {
    return fault('unused_ignore/unknown', { name })
  }
  if (stray) return fault('unused_ignore/stray')
  // Once the plan is executed, the blocker that it was written for has another name.
  const wasBlocker = REASON_NAMES.filter((reason) => found.has('stale_target') && REASONS[reason].status === 'broken')
  const isUsed = (reason: string): boolean => found.has(reason) || wasBlocker.some((blocker) => blocker === reason)
  return reasons.some(isUsed) ? undefined : fault('unused_ignore', { names: reasons })
}
