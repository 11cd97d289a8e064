import { quote } from '../basics/text.js'
import type { DirectoryClaim } from '../command/claims.js'
import { anchorOf } from '../ground/anchors.js'
import { isOnAMachine, isSystemFolder } from '../repo/aliases.js'
import { spelling } from '../shell/word.js'
import type { Rule } from './rule.js'

/** In a worktree, an absolute path leads back to the main checkout, and verifies that instead. */
export const absolutePath: Rule = {
  reason: 'absolute_path',
  *check({ moves }, context) {
    const entersCheckout = ({ path }: DirectoryClaim): boolean =>
      path !== undefined &&
      isOnAMachine(path) &&
      (anchorOf(path, context).from === 'repository' || !isSystemFolder(path))
    const at = moves.find(entersCheckout)?.word
    if (!at) return
    const effect = 'in a worktree the command verifies that checkout and not its own, and elsewhere it cannot run'
    yield { at, message: `${quote(spelling(at))} names one checkout on one machine: ${effect}.` }
  },
}
