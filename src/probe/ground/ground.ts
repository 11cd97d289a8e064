import type { Claim, Place } from '../command/claims.js'
import { type Arrival, groundDirectory, isBareClimb, startOf } from './directory.js'
import { groundFile, groundLibrary } from './file.js'
import { groundManifest } from './manifest.js'
import type { Directory, Outcome, Scene } from './outcome.js'
import { groundSelectors } from './selector.js'

/** Holds a command's claims against the checkout, in order. */
export function ground(claims: readonly Claim[], scene: Scene): Outcome[] {
  const outcomes = new Map<Claim | Place, Outcome>()
  const reached = new Map<Claim | Place, Directory>().set('start', startOf(scene))
  /** For each bare climb, whether the command only passes through it. */
  const climbs = new Map<Place, boolean>()

  for (const claim of claims) {
    const from = reached.get(claim.at)
    if (claim.kind === 'run') {
      scene.effects.add(from?.real ?? scene.projectRoot, claim.words, claim.effect)
      continue
    }
    const { outcome, directory } = groundClaim(claim, from, scene)
    if (outcome) outcomes.set(claim, outcome)
    if (directory) reached.set(claim, directory)
    if (from && isBareClimb(from, scene)) {
      climbs.set(claim.at, claim.kind === 'directory' && climbs.get(claim.at) !== false)
    }
  }
  // `cd .. && cd frontend` is one climb, and it names a folder.
  for (const [climb, passedThrough] of climbs) if (passedThrough) outcomes.delete(climb)
  return [...outcomes.values()]
}

function groundClaim(claim: Exclude<Claim, { kind: 'run' }>, from: Directory | undefined, scene: Scene): Arrival {
  if (claim.kind === 'directory') return groundDirectory(claim, from, scene)
  // With no directory in sight, a manifest is an extended check too.
  const extended = claim.extended || from?.word === undefined
  if (!from || (extended && scene.settings.checks === 'core') || isBareClimb(from, scene)) return {}

  switch (claim.kind) {
    case 'package':
      return groundSelectors(claim, from, scene)
    case 'manifest':
      return { outcome: groundManifest(claim, from, scene) }
    case 'file':
      return { outcome: groundFile(claim, from, scene) }
    case 'library':
      return { outcome: groundLibrary(claim, from, scene) }
    case 'syntax':
      return { outcome: { verdict: 'unparsable_command', form: claim.form, word: claim.word, target: null } }
  }
}
