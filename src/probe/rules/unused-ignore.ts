import { quote } from '../basics/text.js'
import type { IgnoreComment } from '../plan/elements.js'
import { REASONS } from '../reasons.js'
import type { Rule } from './rule.js'

/** A `plan-probe-ignore` comment that does nothing: its author believes otherwise. */
export const unusedIgnore: Rule = {
  reason: 'unused_ignore',
  *check({ written, found }) {
    for (const comment of written.comments) {
      const why = faultOf(comment, found)
      if (why) {
        yield { at: { ...comment, text: 'plan-probe-ignore' }, message: `This comment silences nothing: ${why}.` }
      }
    }
  },
}

function faultOf({ reasons, why, stray }: IgnoreComment, found: ReadonlySet<string>): string | undefined {
  const unknown = reasons.find((reason) => !Object.hasOwn(REASONS, reason))
  if (reasons.length === 0) return 'it names no reason'
  if (why === '') return 'it does not say why, after a colon'
  if (unknown !== undefined && !reasons.some((reason) => found.has(reason))) {
    return `${quote(unknown)} is no reason that plan-probe gives`
  }
  if (stray) return 'no command follows it in its task'
  // Once the plan is executed, the blocker that it was written for has another name.
  const isUsed = (reason: string): boolean =>
    found.has(reason) || (found.has('stale_target') && (reason === 'missing_dir' || reason === 'no_manifest'))
  return reasons.some(isUsed) ? undefined : `the next command has no ${reasons.join(' or ')} finding`
}
