import type { DirectoryClaim } from '../command/claims.js'
import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { anchorOf } from '../ground/resolve.js'
import { isOnAMachine, isSystemFolder } from '../repo/aliases.js'
import type { RuleSubject } from './rule.js'

/** In a worktree, an absolute path leads back to the main checkout, and verifies that instead. */
export function* absolutePath({ moves }: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  const entersCheckout = ({ path }: DirectoryClaim): boolean =>
    path !== undefined && isOnAMachine(path) && (anchorOf(path, context).from === 'repository' || !isSystemFolder(path))
  const word = moves.find(entersCheckout)?.word
  if (word) yield { at: word, ...fault('absolute_path', { word }) }
}
