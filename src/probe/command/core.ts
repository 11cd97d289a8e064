// With its smaller toolbox, all that sets `checks: core` apart. Grounding never asks which checks were chosen.
import { TOP_LEVEL_PATH } from './cd.js'
import type { Claim, ManifestClaim } from './claims.js'

/** The claims that `core` grounds. Later claims refer to the earlier ones, so those are changed in place. */
export function narrowToCore(claims: Claim[]): Claim[] {
  for (const claim of claims) {
    if (claim.kind === 'manifest') narrowManifest(claim)
    if (claim.kind !== 'directory') continue
    if (!claim.core) claim.obstacle ??= 'core'
    if (TOP_LEVEL_PATH.test(claim.path ?? '')) claim.withheld = true
  }
  return claims.filter(
    (claim) => claim.kind === 'directory' || claim.kind === 'run' || (claim.kind === 'manifest' && claim.core),
  )
}

function narrowManifest(claim: ManifestClaim): void {
  if (claim.ifMissing === 'warn') claim.ifMissing = 'ignore'
  claim.evenIfPromised = false
  claim.scripts = claim.scripts.filter(({ advisory, mayBeBinary }) => !advisory || mayBeBinary)
  for (const script of claim.scripts) script.advisory = script.passed = undefined
}
