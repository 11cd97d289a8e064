import { cached } from '../../basics/collections.js'
import { unwrap } from '../shell/source.js'
import { TOP_LEVEL_PATH } from './cd.js'
import type { Claim, ManifestClaim } from './claims.js'
import { type Means, type Walked, walkCommand } from './walk.js'

interface Recognized extends Walked {
  /** It stands for a test that is not written yet. */
  sentinel: boolean
}

/** What the text of an `<automated>` element claims. Throws `Unreadable` past the limit on nesting. */
export function recognize(command: string, means: Means, escapes = false): Recognized {
  const source = { escapes, ...unwrap(command) }
  const sentinel = /^\s*MISSING(?:\s|$)/.test(source.text)
  const { claims: all, texts, analysis }: Walked = sentinel ? { claims: [], texts: [] } : walkCommand(source, means)
  const claims = withoutWaived(all, source.text)
  return { sentinel, texts, analysis, claims: means.tools.checks === 'core' ? narrowToCore(claims) : claims }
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

const CORE_KINDS: ReadonlySet<Claim['kind']> = new Set(['directory', 'run', 'question'])

/** The claims that `checks: core` grounds. Later claims refer to the earlier ones, so those are changed in place. */
function narrowToCore(claims: Claim[]): Claim[] {
  for (const claim of claims) {
    if (claim.kind === 'manifest') narrowManifest(claim)
    if (claim.kind !== 'directory') continue
    if (!claim.core) claim.obstacle ??= 'core'
    if (TOP_LEVEL_PATH.test(claim.path ?? '')) claim.withheld = true
  }
  return claims.filter((claim) => (claim.kind === 'manifest' ? claim.core : CORE_KINDS.has(claim.kind)))
}

function narrowManifest(claim: ManifestClaim): void {
  if (claim.ifMissing === 'warn') claim.ifMissing = 'ignore'
  claim.evenIfPromised = false
  claim.scripts = claim.scripts.filter(({ advisory, mayBeBinary }) => !advisory || mayBeBinary)
  for (const script of claim.scripts) script.advisory = script.passed = undefined
}
