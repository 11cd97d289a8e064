import type { IsNamedBy } from '../plan/matcher.js'

export type EntryKind = 'directory' | 'file' | 'link'

/**
 * All that the probe sees of the world. It asks only about paths inside the workspace that it found in a listing and
 * that pass through no link. What cannot be answered throws `Unreadable`.
 */
export interface Disk {
  /** The folders from the workspace down to the repository root; none when they are the same. */
  readonly rootInWorkspace: readonly string[]
  /** The name of the checkout's own folder. */
  readonly rootName: string
  list(directory: string): ReadonlyMap<string, EntryKind>
  /** Refuses a file of more than `limit` bytes. */
  read(file: string, limit: number): Uint8Array
  readLink(link: string): string
  /** The relative spelling of an absolute path, if it lies inside the workspace. */
  locate(absolute: string): string | undefined
  /** Whether a glob of the `plans` setting names the path, if that was worked out in advance. */
  readonly isNamedBy?: IsNamedBy
  /** The tracked files that a sparse checkout left out. */
  leftOut(): readonly string[]
  /** The folders that git's index has as submodules. */
  submodules(): ReadonlySet<string>
}
