import { cached } from '../basics/collections.js'
import type { Checks } from '../settings.js'
import { unwrap } from '../shell/source.js'
import type { Claim } from './claims.js'
import { narrowToCore, toolsFor } from './core.js'
import { claimsOf } from './walk.js'

export interface Recognized {
  /** It stands for a test that is not written yet. */
  sentinel: boolean
  claims: readonly Claim[]
}

/** What the text of an `<automated>` element claims. Throws `Unreadable` past the limit on nesting. */
export function recognize(command: string, checks: Checks, escapes: boolean): Recognized {
  const source = { ...unwrap(command), escapes }
  if (/^\s*MISSING(?:\s|$)/.test(source.text)) return { sentinel: true, claims: [] }
  const claims = withoutWaived(claimsOf(source, toolsFor(checks)), source.text)
  return { sentinel: false, claims: checks === 'core' ? narrowToCore(claims) : claims }
}

/** Variables are not followed, so an assignment anywhere in the command may be the one that a tool sees. */
function withoutWaived(claims: Claim[], text: string): Claim[] {
  const assigned = new Map<RegExp, boolean>()
  return claims.filter((claim) => {
    const pattern = claim.kind === 'manifest' ? claim.tool.environment : undefined
    return !pattern || !cached(assigned, pattern, () => pattern.test(text))
  })
}
