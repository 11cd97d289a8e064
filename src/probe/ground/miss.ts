// Something that a command needs and the checkout lacks, with the facts that its excuses share.
import { isWithin, join } from '../../basics/paths.js'
import type { DirectoryClaim, ManifestClaim } from '../command/claims.js'
import type { Thing } from '../faults/target-messages.js'
import { type Need, directoryNeed, fileNeed } from '../promises/needs.js'
import type { Answer } from '../promises/promises.js'
import type { Lookup, Tree } from '../repo/tree.js'
import type { Word } from '../shell/word.js'
import type { CommandContext } from './command-context.js'
import type { Directory } from './outcome.js'

export type Absent = Extract<Lookup, { kind: 'missing' }>

export interface Missing {
  kind: 'directory' | 'manifest' | 'file'
  thing: Thing
  /** The word of the step that needs it. */
  word: Word
  /** Any one of these would have done. */
  paths: readonly string[]
  /** What `paths` would be, had the command started at the repository root. */
  alternatives: readonly string[]
  /** The path as the command gives it, and the directory that it starts from. */
  way?: { relative: string; from: Directory } | undefined
  /** It is source code, which no script makes. */
  isSource?: boolean | undefined
  /** The claim that is a blocker unless this is excused. */
  blocked?: DirectoryClaim | ManifestClaim | undefined
  /** A tool expects source code there, whatever the folder is called: `src/bin`. */
  isNoOutput?: boolean
}

export interface Miss extends Missing {
  /** Why each of `paths` is missing. */
  absent: Absent[]
  /** Those that could still come to be, since no file is in their way. */
  possible: Absent[]
  need: Need
  /** The path would be right from the project root, which the command has left: `cd api && …; cd api`. */
  repeatsTheWay: boolean
  /** Who declares it. That may take reading the done plans, so it is only looked up when it is asked for. */
  answer: () => Answer
}

export function missOf(missing: Missing, context: CommandContext): Miss {
  const { repo, promises, work } = context
  const absent = missing.paths.map((path) => absence(path, repo.tree))
  const possible = absent.filter(isPossible)
  const need = needOf(missing.kind, possible)
  let answer: Answer | undefined
  return {
    absent,
    possible,
    need,
    repeatsTheWay: repeatsTheWay(missing, context),
    answer: () => (answer ??= promises.lookUp(need, work)),
    ...missing,
  }
}

/** A planner who starts at the repository root declares its files from there too. */
export function needFromRepositoryRoot(
  { kind, paths, alternatives }: Miss,
  { repo, projectRoot }: CommandContext,
): Need {
  if (projectRoot === '.') return []
  const asDeclared = [...paths, ...alternatives].map((path) => join(projectRoot, path))
  const absent = [...alternatives, ...asDeclared].map((path) => absence(path, repo.tree))
  return needOf(kind, absent.filter(isPossible))
}

function needOf(kind: Missing['kind'], possible: Absent[]): Need {
  return possible.flatMap(({ real, gap }) => (kind === 'directory' ? directoryNeed(real, gap) : fileNeed(real, gap)))
}

function isPossible({ cause }: Absent): boolean {
  return cause !== 'file'
}

/** If the wrong kind of thing is there, the cause is `file`. */
function absence(path: string, tree: Tree): Absent {
  const found = tree.lookup(path)
  return found.kind === 'missing' ? found : { kind: 'missing', real: path, gap: path, cause: 'file' }
}

function repeatsTheWay({ way }: Missing, { repo: { tree }, projectRoot }: CommandContext): boolean {
  if (!way || way.from.path === projectRoot) return false
  const path = tree.join(projectRoot, way.relative)
  return tree.exists(path) || isWithin(path, way.from.path)
}
