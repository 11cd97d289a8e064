// The paths that a command tests for before it uses them, as in `ls app/x && npm --prefix app test || echo skipped`.
// If such a path is missing, the step that needs it does not run.
import { baseName, isWithin, parent } from '../../basics/paths.js'
import { matchesWildcard } from '../../basics/text.js'
import type { Guard } from '../command/claims.js'
import { type Word, rangeOf } from '../shell/word.js'
import type { CommandContext, Tested } from './command-context.js'
import { anchorOf } from './resolve.js'

const WORKING_DIRECTORY = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\))\//
/** The first name of a path that is not literal, and all after it. */
const FROM_A_WILDCARD = /(?<=^|\/)[^/]{0,255}[*?].*/s

export function testedBy({ words, over }: Guard, directory: string, context: CommandContext): Tested[] {
  return words.flatMap((word) => {
    const written = word.path.replace(WORKING_DIRECTORY, '')
    const { from, path } = anchorOf(written.replace(FROM_A_WILDCARD, '') || '.', context)
    if (path === undefined) return []
    const literal = context.repo.tree.join(from === 'here' ? directory : '.', path)
    return { literal, glob: FROM_A_WILDCARD.exec(written)?.[0], over }
  })
}

/** Whether the step at `word` stands behind a test for the missing path `gap`, or for one below it. */
export function isGuarded(gap: string, word: Word, isManifest: boolean, { tested, repo }: CommandContext): boolean {
  repo.budget.spend('word', tested.length)
  const at = rangeOf(word).start
  // For a/package.json, so does `ls a/*.json`, and a test for another file of that folder which is missing too.
  const asksForProject = ({ literal, glob }: Tested): boolean =>
    glob === undefined
      ? isWithin(literal, parent(gap)) && !repo.tree.exists(literal)
      : literal === parent(gap) && matchesWildcard(glob, baseName(gap))
  const namesIt = (test: Tested): boolean => isWithin(test.literal, gap) || (isManifest && asksForProject(test))
  return tested.some((test) => namesIt(test) && test.over.some(({ start, end }) => start <= at && at < end))
}
