import { cached } from '../basics/collections.js'
import { unwrap } from '../shell/source.js'
import type { Claim } from './claims.js'
import { narrowToCore } from './core.js'
import { type Means, type Walked, walkCommand } from './walk.js'

export interface Recognized extends Walked {
  /** It stands for a test that is not written yet. */
  sentinel: boolean
}

/** What the text of an `<automated>` element claims. Throws `Unreadable` past the limit on nesting. */
export function recognize(command: string, means: Means, escapes = false): Recognized {
  const source = { escapes, ...unwrap(command) }
  if (/^\s*MISSING(?:\s|$)/.test(source.text)) return { sentinel: true, claims: [], texts: [] }
  const walked = walkCommand(source, means)
  const claims = withoutWaived(walked.claims, source.text)
  return { sentinel: false, texts: walked.texts, claims: means.tools.checks === 'core' ? narrowToCore(claims) : claims }
}

/** Variables are not followed, so an assignment anywhere in the command may be the one that a tool sees. */
function withoutWaived(claims: Claim[], text: string): Claim[] {
  if (!text.includes('=')) return claims
  const assigned = new Map<RegExp, boolean>()
  return claims.filter((claim) => {
    const pattern = claim.kind === 'manifest' ? claim.call.tool.environment : undefined
    return !pattern || !cached(assigned, pattern, () => pattern.test(text))
  })
}
