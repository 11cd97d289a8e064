import type { Claim, Place } from '../command/claims.js'
import type { CommandContext } from './context.js'
import { groundDirectory, isBareClimb, startOf } from './directory.js'
import { faults } from './faults.js'
import { groundFile, groundLibrary } from './file.js'
import { groundManifest } from './manifest.js'
import type { Directory, Grounded, Outcome } from './outcome.js'
import { groundSelectors } from './selector.js'

/** Holds a command's claims against the checkout, in order. */
export function ground(claims: readonly Claim[], context: CommandContext): Outcome[] {
  const outcomes = new Map<Claim | Place, Outcome>()
  const reached = new Map<Claim | Place, Directory>().set('start', startOf(context))
  /** For each bare climb, whether the command only passes through it. */
  const climbs = new Map<Place, boolean>()

  for (const claim of claims) {
    const from = reached.get(claim.at)
    if (claim.kind === 'run') {
      context.effects.add(from?.real ?? context.projectRoot, claim.words, claim.effect)
      continue
    }
    const { outcome, directory } = groundClaim(claim, from, context)
    if (outcome && outcome.verdict !== 'not_applicable') outcomes.set(claim, outcome)
    if (directory) reached.set(claim, directory)
    if (from && isBareClimb(from, context)) {
      climbs.set(claim.at, claim.kind === 'directory' && climbs.get(claim.at) !== false)
    }
  }
  // `cd .. && cd frontend` is one climb, and it names a folder.
  for (const [climb, passedThrough] of climbs) if (passedThrough) outcomes.delete(climb)
  return [...outcomes.values()]
}

function groundClaim(
  claim: Exclude<Claim, { kind: 'run' }>,
  from: Directory | undefined,
  context: CommandContext,
): Grounded {
  if (claim.kind === 'directory') return groundDirectory(claim, from, context)
  if (!from || isBareClimb(from, context)) return {}
  switch (claim.kind) {
    case 'package':
      return groundSelectors(claim, from, context)
    case 'manifest':
      return groundManifest(claim, from, context)
    case 'file':
      return groundFile(claim, from, context)
    case 'library':
      return groundLibrary(claim, from, context)
    case 'syntax':
      return {
        outcome: { ...faults.unparsable(claim.word), kind: 'syntax', form: claim.form, word: claim.word, target: null },
      }
  }
}
