// What came before a change, from git. A shallow clone's history is the commits that it has.
import { cached } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import type { Disk, EntryKind, History } from '../probe/index.js'
import { GitError, git, gitBytes } from './git.js'

/** Each path takes a walk through the whole history. */
const MAX_PATHS = 500
/** The newer mode and the path of each file that a commit changes. */
const ENTRY = /:\d+ (\d+) \w+ \w+ [A-Z]\0([^\0]*)\0/g
const LINKS = ['120000', '160000']

/** The history of the commits `tips`. `rebuildBases` is called once at most. */
export function gitHistory(root: string, tips: string[], rebuildBases: () => Disk[]): History {
  const known = new Map<string, Set<EntryKind>>()
  let bases: Disk[] | undefined
  function lookUp(path: string): Set<EntryKind> {
    if (known.size >= MAX_PATHS) throw new Unreadable(`more than ${MAX_PATHS} paths are missing. Split the change.`)
    return tips.length === 0 ? new Set() : kindsAt(root, tips, path)
  }
  return {
    kindsAt: (path) => asking(() => cached(known, path, () => lookUp(path))),
    basesWith: () => asking(() => (bases ??= rebuildBases())),
  }
}

/** These two commands are plumbing, so no setting of the user's changes their output. */
function kindsAt(root: string, tips: string[], path: string): Set<EntryKind> {
  const pathspec = ['--', `:(literal)${path}`]
  // Without --full-history, git passes over a merged branch that made the path and removed it.
  const input = git(root, ['rev-list', '--full-history', ...tips, ...pathspec])
  if (input === '') return new Set()
  const additions = ['--stdin', '--no-commit-id', '-r', '-m', '--root', '-z', '--relative', '--diff-filter=AT']
  const entries = gitBytes(root, ['diff-tree', ...additions, '--ignore-submodules=none', ...pathspec], { input })
  const kindOf = (mode: string): EntryKind => (LINKS.includes(mode) ? 'link' : 'file')
  return new Set(
    Array.from(entries.toString().matchAll(ENTRY), ([, mode = '', file]) =>
      file === path ? kindOf(mode) : 'directory',
    ),
  )
}

function asking<T>(ask: () => T): Promise<T> {
  return Promise.resolve()
    .then(ask)
    .catch((error: unknown) => {
      throw error instanceof GitError ? new Unreadable(`${error.message}.`) : error
    })
}
