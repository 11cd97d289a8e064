import { isAbsolute } from '../basics/paths.js'
import { TOP_LEVEL_PATH } from '../command/cd.js'
import { belowAliases } from '../repo/aliases.js'
import { isDynamic } from '../shell/word.js'
import type { CommandContext } from './command-context.js'

export type Anchor =
  /** `path` is literal, and starts at the working directory or at the repository root. */
  { from: 'here' | 'repository'; path: string } | { from: 'dynamic' | 'absolute'; path?: undefined }

/** What a written path is relative to. */
export function anchorOf(written: string, { repo, fit }: CommandContext): Anchor {
  const aliased = belowAliases(written, repo.settings.rootAliases)
  const known = TOP_LEVEL_PATH.test(written)
    ? written.replace(TOP_LEVEL_PATH, '.')
    : (aliased[fit] ?? aliased[0] ?? repo.tree.disk.locate(written))
  // In an absolute path, as in iCloud's com~apple~CloudDocs, a tilde is just a character.
  if (isDynamic(known ?? (isAbsolute(written) ? written.replaceAll('~', '') : written))) return { from: 'dynamic' }
  if (known !== undefined) return { from: 'repository', path: known }
  return isAbsolute(written) ? { from: 'absolute' } : { from: 'here', path: written }
}
