// A change, as the entry points hand it to the probe.
import type { Unreadable } from '../../basics/limits.js'
import { isSettingsFile } from '../contract/settings.js'
import type { Disk, EntryKind } from '../repo/disk.js'
import { linkedSettingsPaths } from '../repo/settings-file.js'
import type { Tree } from '../repo/tree.js'

export interface ChangedPath {
  path: string
  /** A renamed file is `edited`, and `from` is its old path. */
  status: 'added' | 'edited' | 'removed'
  from?: string | undefined
  /** It is renamed, and loses no line. So what it had at the base can be seen in the checkout. */
  onlyMoves?: boolean
}

export interface Change {
  files: readonly ChangedPath[]
  /** Why changed plans may have been missed. */
  gaps?: readonly string[]
  /** The files and folders that git ignores, and so cannot say whether they changed. */
  ignored?: readonly string[]
  base: Base | Unreadable
  history: History | Unreadable
  /** It is a commit in the making, which plans that cannot be looked at must not hold up unless it moves them. */
  isStaged?: boolean
  /** For a merge, how it differs from each further parent. */
  otherParents?: readonly Change[]
}

/** The checkout before the change. */
export interface Base {
  /** A file that is not there yet is unreadable, and is noted as wanted. */
  disk(): Disk
  fetchWanted(): Promise<Fetch>
}

/** What came before the change. It is only asked after a miss in a record, and rejects with `Unreadable`. */
export interface History {
  /** What the commits that lead to the base or the head have at a path. A submodule counts as a link. */
  kindsAt(path: string): Promise<ReadonlySet<EntryKind>>
  /** Each commit that counts as the base. Only these files need to be as it has them. */
  basesWith(files: readonly string[]): Promise<Disk[]>
}

/** `Unreadable` says why the base cannot be had. */
export type Fetch = 'fetched' | 'nothing-wanted' | Unreadable

export function editsSettings(files: Change['files'], tree: Tree): boolean {
  const linked = new Set(linkedSettingsPaths(tree))
  return files.some(({ path, from = path }) => isSettingsFile(path) || isSettingsFile(from) || linked.has(path))
}
