// A change, which plans it touches, and which it may affect.
import { Unreadable, attempt, generalProblem } from '../../basics/limits.js'
import { ancestors } from '../../basics/paths.js'
import { sortNaturally } from '../../basics/text.js'
import type { Selection } from '../check/selection.js'
import { isSettingsFile } from '../contract/settings.js'
import { isArchived, phaseOf } from '../plan/layout.js'
import type { Disk } from '../repo/disk.js'
import type { Found } from '../repo/find-plans.js'
import type { Repo } from '../repo/repo.js'
import { linkedSettingsPaths } from '../repo/settings-file.js'
import type { Tree } from '../repo/tree.js'

export interface ChangedPath {
  path: string
  /** A renamed file is `edited`, and `from` is its old path. */
  status: 'added' | 'edited' | 'removed'
  from?: string | undefined
}

export interface ChangedFiles {
  files: readonly ChangedPath[]
  /** Why the list may lack files, and the cure. */
  whyNotWhole?: string | undefined
}

export interface Change extends ChangedFiles {
  /** Why changed plans may have been missed. */
  gaps?: readonly string[]
  /** The files and folders that git ignores, and so cannot say whether they changed. */
  ignored?: readonly string[]
  base: Base | Unreadable
  /** For a merge, how it differs from each further parent. */
  otherParents?: readonly Change[]
}

/** The checkout before the change. */
export interface Base {
  /** A file that is not there yet is unreadable, and is noted as wanted. */
  disk(): Disk
  fetchWanted(): Promise<Fetch>
}

/** `Unreadable` says why the base cannot be had. */
export type Fetch = 'fetched' | 'nothing-wanted' | Unreadable

export function editsSettings(files: Change['files'], tree: Tree): boolean {
  const linked = new Set(linkedSettingsPaths(tree))
  return files.some(({ path, from = path }) => isSettingsFile(path) || isSettingsFile(from) || linked.has(path))
}

const NOT_CHECKED_OUT =
  'was changed, but is not in the checkout. Check out the commit under test, widen a sparse checkout, or set "path".'

/** git lists a submodule or a link that moves as one path. Each plan that it holds then counts as added. */
export function withHeldPlans(change: Change, all: Selection, tree: Tree): Change {
  const listed = new Set(change.files.flatMap(({ path, status }) => (status === 'removed' ? [] : path)))
  const holders = new Set<string>()
  for (const path of listed) {
    const found = attempt(() => tree.lookup(path))
    if (!(found instanceof Unreadable) && found.kind === 'directory') holders.add(path).add(found.real)
  }
  const held = all.files.filter((file) => !listed.has(file) && ancestors(file).some((folder) => holders.has(folder)))
  return { ...change, files: [...change.files, ...held.map((path) => ({ path, status: 'added' as const }))] }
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
