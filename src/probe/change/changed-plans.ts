// Which plans a change touches, and which it may affect.
import { type Problem, attempt, generalProblem } from '../../basics/limits.js'
import { ancestors, isWithin } from '../../basics/paths.js'
import { sortNaturally } from '../../basics/text.js'
import type { Selection } from '../check/selection.js'
import { isArchived, phaseOf } from '../plan/layout.js'
import { type Found, hidesPlans } from '../repo/find-plans.js'
import type { Repo } from '../repo/repo.js'
import type { Change, ChangedPath } from './change.js'
import { addedSummaries } from './executed.js'

const NOT_CHECKED_OUT =
  'was changed, but is not in the checkout. Check out the commit under test, widen a sparse checkout, or set "path".'

/**
 * The list with the changed plans that it does not name. One that the change only executes counts as edited. git lists a
 * submodule or a link that moves as one path, and each plan that is found through it counts as added.
 */
export function withUnlistedPlans(change: Change, all: Selection, executed: ReadonlyMap<string, string>): Change {
  const listed = new Set(change.files.flatMap(({ path, status }) => (status === 'removed' ? [] : path)))
  const unlisted = all.files.flatMap((path): ChangedPath | [] => {
    if (listed.has(path)) return []
    if (executed.has(path)) return { path, status: 'edited' }
    return ancestors(path).some((folder) => listed.has(folder)) ? { path, status: 'added' } : []
  })
  return { ...change, files: [...change.files, ...unlisted] }
}

export function changedPlans({ tree, plans }: Repo, change: Change, within?: Selection): Selection & Found {
  const { files: all, gaps = [] } = change
  const written = new Set(
    all.flatMap(({ path, status }) => (status !== 'removed' && plans.matcher.isCandidate(path) ? path : [])),
  )
  const files = within?.files.filter((file) => written.has(file) || !tree.exists(file)) ?? [...written]
  const absent = files.filter((file) => written.has(file) && !isArchived(file) && tree.lacks(file))
  const unread = absent.map((file) => ({ file, line: null, message: NOT_CHECKED_OUT }))
  return { ...within, files, problems: [...gaps.map(generalProblem), ...(within?.problems ?? []), ...unread] }
}

/** Without a summary that the change adds, it is not known which plan that executes. One stands for its phase. */
export function absentSummaries({ tree }: Repo, change: Change, all: Selection, changed: Found): Problem[] {
  const phases = new Set([...all.files, ...changed.files].map(phaseOf))
  for (const { file } of changed.problems) if (file !== null) phases.delete(phaseOf(file))
  const absent = addedSummaries(change.files).filter((file) => tree.lacks(file) && phases.delete(phaseOf(file)))
  return absent.map((file) => ({ file, line: null, message: NOT_CHECKED_OUT }))
}

/** The places where GSD keeps plans that could not be looked into. */
export function hiddenPlans({ tree }: Repo, { files, isStaged }: Change, all: Selection): Problem[] {
  function isMoved({ file }: Problem): boolean {
    const found = attempt(() => tree.lookup(file ?? '.'))
    const ways = [file ?? '.', ...('real' in found ? [found.real] : [])]
    return files.some(({ path }) => ways.some((way) => isWithin(way, path)))
  }
  return (all.problems ?? []).filter((problem) => hidesPlans(problem) && (!isStaged || isMoved(problem)))
}

/** The unchanged plans that may have been open at the base. */
export function openUnchangedPlans(
  { tree, plans, states }: Repo,
  change: Change,
  all: Selection,
  ignored: string[],
): Found {
  const changed = new Set(change.files.flatMap(({ path, from }) => [path, from ?? path]))
  // The change may have added the summary or the verification that closes a plan.
  const touched = new Set([...changed].map(phaseOf))
  for (const file of ignored) changed.add(file)
  const unchanged = sortNaturally(all.files).filter(
    (file) => !changed.has(file) && !isArchived(file) && plans.matcher.isPlan(file),
  )
  const absent = unchanged.filter((file) => !tree.exists(file))
  const message = `and ${absent.length - 1} more unchanged plans are not in the checkout, so what the change does to them is not known`
  return {
    files: unchanged.filter(
      (file) => tree.exists(file) && (touched.has(phaseOf(file)) || states.of(file).name === 'open'),
    ),
    problems: [
      ...(all.problems ?? []).filter(({ file }) => file === null),
      ...absent.slice(0, 1).map((file) => ({ file, line: null, message })),
    ],
  }
}

export function ignoredPlans({ plans }: Repo, change: Change, all: Selection): string[] {
  const ignored = new Set(change.ignored)
  const isIgnored = (file: string): boolean => ancestors(`${file}/`).some((path) => ignored.has(path))
  return sortNaturally(all.files.filter((file) => isIgnored(file) && !isArchived(file) && plans.matcher.isPlan(file)))
}
