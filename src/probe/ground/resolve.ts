// Where a written path starts, and where it ends.
import { baseName, child, isAbsolute, isWithin, parent } from '../../basics/paths.js'
import { TOP_LEVEL_PATH } from '../command/cd.js'
import type { DirectoryClaim } from '../command/claims.js'
import { belowAliases, isOnAMachine } from '../repo/aliases.js'
import type { Lookup, Tree } from '../repo/tree.js'
import { isDynamic } from '../shell/word.js'
import type { CommandContext } from './command-context.js'
import type { Directory } from './outcome.js'

interface Resolved {
  /** Where it ends, or where it fails. */
  path: string
  found: Lookup
}

/** After a link, `..` has two meanings. Like bash, this drops the last name if that gives a directory, else follows the link. */
export function resolve(mode: DirectoryClaim['mode'], base: Directory, relative: string, tree: Tree): Resolved {
  const at = (path: string): Resolved => ({ path, found: tree.lookup(path) })
  const names = relative.split('/')
  const start = mode === 'shell' ? base.path : base.real
  if (base.promised !== undefined || !names.includes('..')) return at(tree.join(start, relative))

  const found = tree.lookup(child(base.real, relative))
  const physical = { path: found.kind === 'outside' ? tree.join(start, relative) : endOf(found), found }
  if (mode === 'physical') return physical
  const logical = at(mode === 'shell' ? followText(start, names, tree) : tree.join(start, relative))
  const decided = logical.found.kind === 'directory' || logical.found.kind === 'outside'
  return decided || found.kind === 'missing' || found.kind === 'file' ? logical : physical
}

/** The shell cannot climb back out of a folder that is not there: `cd gone/../web` fails at `gone`. */
function followText(start: string, names: string[], tree: Tree): string {
  let path = start
  for (const name of names) {
    if (name === '' || name === '.') continue
    if (name === '..' && baseName(path) !== '..' && tree.lookup(path).kind !== 'directory') break
    path = name === '..' ? parent(path) : child(path, name)
  }
  return tree.join('.', path)
}

function endOf(found: Exclude<Lookup, { kind: 'outside' }>): string {
  return found.kind === 'missing' && !isWithin(found.real, found.gap) ? found.gap : found.real
}

export type Anchor =
  /** `path` is literal, and starts at the working directory or at the repository root. */
  { from: 'here' | 'repository'; path: string } | { from: 'dynamic' | 'absolute'; path?: undefined }

/** What a written path is relative to. */
export function anchorOf(written: string, { repo, fit }: CommandContext): Anchor {
  if (isOnAMachine(written)) repo.budget.spend('word', repo.settings.rootAliases.length)
  const aliased = belowAliases(written, repo.settings.rootAliases)
  const known = TOP_LEVEL_PATH.test(written)
    ? written.replace(TOP_LEVEL_PATH, '.')
    : (aliased[fit] ?? aliased[0] ?? repo.tree.disk.locate(written))
  // In an absolute path, as in iCloud's com~apple~CloudDocs, a tilde is just a character.
  if (isDynamic(known ?? (isAbsolute(written) ? written.replaceAll('~', '') : written))) return { from: 'dynamic' }
  if (known !== undefined) return { from: 'repository', path: known }
  return isAbsolute(written) ? { from: 'absolute' } : { from: 'here', path: written }
}
