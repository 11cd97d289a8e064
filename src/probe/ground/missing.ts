import { firstOf } from '../../basics/collections.js'
import { baseName, isWithin, join, parent } from '../../basics/paths.js'
import { quote } from '../../basics/text.js'
import { type Evidence, type Fault, fault } from '../faults/fault.js'
import type { Absence, Thing } from '../faults/target-messages.js'
import { type Need, directoryNeed, fileNeed } from '../promises/needs.js'
import type { Lookup, Tree } from '../repo/tree.js'
import type { Word } from '../shell/word.js'
import type { CommandContext } from './command-context.js'
import { isOutputFolder } from './effects.js'
import { isGuarded } from './guards.js'
import { type Directory, type Result, UNCHECKED, pending } from './outcome.js'

type Absent = Extract<Lookup, { kind: 'missing' }>

interface Missing {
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
  wouldBlock?: boolean
  /** A tool expects source code there, whatever the folder is called: `src/bin`. */
  isNoOutput?: boolean
}

export type Unexcused = Absence & { result: 'missing'; related: Evidence[] }
export type Explained = Result | Unexcused

/** Why something that is missing may be fine all the same. The first reason that applies wins. */
export function explain(missing: Missing, context: CommandContext): Explained {
  const { kind, thing, paths, alternatives, way, wouldBlock } = missing
  const { repo, promises, base, effects, work, projectRoot } = context
  const { tree, omissions } = repo
  repo.budget.spend('absence')
  const absent = paths.map((path) => absence(path, tree))
  const needOf = (candidates: Absent[]): Need =>
    candidates
      .filter(({ cause }) => cause !== 'file')
      .flatMap(({ real, gap }) => (kind === 'directory' ? directoryNeed(real, gap) : fileNeed(real, gap)))
  const first = <T>(find: (candidate: Absent) => T | undefined): T | undefined =>
    firstOf(absent, (candidate) => (candidate.cause === 'file' ? undefined : find(candidate)))
  const isThere = (path: string, anyCase = false): boolean => {
    const found = tree.lookup(path, { anyCase }).kind
    return kind === 'file' ? found === 'file' || found === 'directory' : found === (kind === 'manifest' ? 'file' : kind)
  }

  const need = needOf(absent)
  const promiser = promises.promiser(need, work)
  if (promiser) {
    const isRemoved = base && paths.some((path) => base.tree.exists(path)) && !base.promises.promiser(need, work)
    if (!isRemoved) return pending(promiser)
    const related = promises.cite(need, promiser.plan, 'declares a path that the change removes')
    return { related, ...fault('removed_target', { thing, plan: baseName(promiser.plan.file) }) }
  }
  if (paths.some((path) => isThere(path, true))) return fault('case_mismatch', { thing })

  const omission = first(({ real }) => omissions.explain(real, kind !== 'manifest', projectRoot))
  if (omission === 'ignored' && kind === 'file') return UNCHECKED
  if (omission) return fault('not_in_checkout', { thing, omission })

  const creation = first(({ real, gap }) => effects.mayCreate(real, gap, kind))
  const isRepeated = way !== undefined && repeatsTheWay(way.relative, way.from, context)
  if (creation && !(creation === 'script' && (isRepeated || missing.isSource))) {
    return kind === 'file' ? UNCHECKED : fault('maybe_created', { thing, creation })
  }

  const { word } = missing
  if (absent.some(({ gap }) => isGuarded(gap, word, kind === 'manifest', context))) {
    return kind === 'file' ? UNCHECKED : fault('unsupported_form/missing', { thing, obstacle: 'guarded' })
  }

  const isOutput = ({ real, gap, cause }: Absent): boolean =>
    cause !== 'file' && (kind === 'directory' || gap !== real) && isOutputFolder(gap)
  if (absent.some(isOutput) && !missing.isNoOutput) return fault('not_in_checkout', { thing, omission: 'output' })

  const sameWave = wouldBlock ? promises.inSameWave(need, work) : undefined
  if (sameWave) {
    const related = promises.cite(need, sameWave, 'declares it, in the same wave')
    return { related, ...fault('maybe_created/same-wave', { thing, plan: baseName(sameWave.file) }) }
  }

  const folderOf = ({ real }: Absent): string => (kind === 'directory' ? real : parent(real))
  const unread = wouldBlock ? first((candidate) => omissions.unreadExcuse(folderOf(candidate), projectRoot)) : undefined
  if (unread) return { ...fault('not_in_checkout', { thing, omission: 'unknown' }), unread }

  if (projectRoot !== '.') {
    // A planner who starts at the repository root declares its files from there too.
    const asDeclared = [...paths, ...alternatives].map((path) => join(projectRoot, path))
    const elsewhere = needOf([...alternatives, ...asDeclared].map((path) => absence(path, tree)))
    if (alternatives.some((path) => isThere(path)) || promises.promiser(elsewhere, work)) {
      return fault('ambiguous_root', { thing })
    }
  }
  const isExecuted = repo.plans.isExecuted(work.plan.file)
  const later = promises.declaredBy(need, work)
  const related = [...entryTo(way?.from), ...(later ? promises.cite(need, later.plan, 'declares it, too late') : [])]
  const alreadyIn = isRepeated ? way.from.path : undefined
  const cause = absent[0]?.cause ?? 'absent'
  return { result: 'missing', cause, declaredBy: later?.name, isExecuted, alreadyIn, related }
}

/** The `cd` or `pushd` by which the command came to be there. */
export function entryTo(directory: Directory | undefined): Evidence[] {
  const { word, form, path = '.' } = directory ?? {}
  return word && path !== '.' && (form === 'cd' || form === 'pushd')
    ? [{ at: word, note: `enters ${quote(path)}` }]
    : []
}

/** Whether the path would be right from the project root, which the command has left: `cd api && …; cd api`. */
function repeatsTheWay(relative: string, from: Directory, { repo: { tree }, projectRoot }: CommandContext): boolean {
  const path = tree.join(projectRoot, relative)
  return from.path !== projectRoot && (tree.exists(path) || isWithin(path, from.path))
}

/** What would be a blocker is only a record in a plan that was already executed. */
export function staleTarget(thing: Thing, why: Unexcused): Fault | undefined {
  return why.isExecuted ? { related: why.related, ...fault('stale_target', { thing, ...why }) } : undefined
}

/** Why a path is missing. If the wrong kind of thing is there, the cause is `file`, and nothing can promise the path. */
function absence(path: string, tree: Tree): Absent {
  const found = tree.lookup(path)
  return found.kind === 'missing' ? found : { kind: 'missing', real: path, gap: path, cause: 'file' }
}
