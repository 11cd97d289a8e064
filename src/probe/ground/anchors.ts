import { belowAlias } from '../repo/aliases.js'
import { isDynamic } from '../shell/word.js'
import { isAbsolute } from '../basics/paths.js'
import type { Knowledge } from './outcome.js'

export type Anchor =
  /** `path` is literal, and starts at the working directory or at the repository root. */
  { from: 'here' | 'repository'; path: string } | { from: 'dynamic' | 'absolute'; path?: undefined }

const TOP_LEVEL = /^(?:\$\(\s*git rev-parse --show-toplevel\s*\)|`git rev-parse --show-toplevel`)(?=\/|$)/

export function startsAtTopLevel(path: string): boolean {
  return TOP_LEVEL.test(path)
}

/** What a written path is relative to. */
export function anchorOf(written: string, { settings, tree }: Knowledge): Anchor {
  const known =
    settings.checks === 'extended' && startsAtTopLevel(written)
      ? written.replace(TOP_LEVEL, '.')
      : (belowAlias(written, settings.rootAliases) ?? tree.disk.locate(written))
  // In an absolute path, as in iCloud's com~apple~CloudDocs, a tilde is just a character.
  if (isDynamic(known ?? (isAbsolute(written) ? written.replaceAll('~', '') : written))) return { from: 'dynamic' }
  if (known !== undefined) return { from: 'repository', path: known }
  return isAbsolute(written) ? { from: 'absolute' } : { from: 'here', path: written }
}
