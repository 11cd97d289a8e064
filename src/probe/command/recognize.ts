import { cached } from '../basics/collections.js'
import type { Claim } from './claims.js'
import { unwrap } from '../shell/source.js'
import { claimsOf } from './walk.js'

export interface Recognized {
  /** It stands for a test that is not written yet. */
  sentinel: boolean
  claims: readonly Claim[]
}

/** Plans repeat a few short commands many times over, so the first ones that are met are remembered. */
const REMEMBERED = { commands: 200, length: 200 }
const remembered = new Map<string, Recognized>()

/** What the text of an `<automated>` element claims. Throws `Unreadable` past the limit on nesting. */
export function recognize(command: string): Recognized {
  const known = remembered.get(command)
  if (known) return known
  const source = unwrap(command)
  const sentinel = /^\s*MISSING(?:\s|$)/.test(source.text)
  const recognized = { sentinel, claims: sentinel ? [] : withoutWaived(claimsOf(source), source.text) }
  if (remembered.size < REMEMBERED.commands && command.length <= REMEMBERED.length) remembered.set(command, recognized)
  return recognized
}

/** Variables are not followed, so an assignment anywhere in the command may be the one that a tool sees. */
function withoutWaived(claims: Claim[], text: string): Claim[] {
  const assigned = new Map<RegExp, boolean>()
  return claims.filter((claim) => {
    const pattern = claim.kind === 'manifest' ? claim.tool.environment : undefined
    return !pattern || !cached(assigned, pattern, () => pattern.test(text))
  })
}
