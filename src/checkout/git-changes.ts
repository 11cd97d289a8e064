// Changes as git knows them, each as the replacements that undo it.
import { Unreadable } from '../probe/basics/limits.js'
import type { Change } from '../probe/change.js'
import type { Disk, EntryKind } from '../probe/repo/disk.js'
import { git, gitBytes } from './git.js'
import { type Replacement, overlay } from './overlay.js'

export interface LocalChange {
  files: Change['files'][number][]
  /** Every path that differs -> what the older side has there. */
  undo: Map<string, Replacement>
  /** Why a file of the older side could not be read, once that has happened. */
  failure?: Unreadable
}

/** `disk` is the newer side. */
export function changeOn(disk: Disk, change: LocalChange): Change {
  const base = { disk: () => overlay(disk, change.undo), fetchWanted: () => Promise.resolve(change.failure ?? false) }
  return { files: change.files, base }
}

const KINDS: Record<string, EntryKind | null> = { '000000': null, '120000': 'link', '160000': 'directory' }

/** What changed since the branch left `ref`: committed, staged, edited or untracked. */
export function changeSince(root: string, ref: string): LocalChange {
  demandRepository(root)
  // Before the first commit everything is new.
  const isUnborn = ref === 'HEAD' && git(root, ['rev-parse', '--revs-only', 'HEAD']) === ''
  return withAdded(diff(root, isUnborn ? '--cached' : mergeBase(root, ref)), root, '--exclude-standard')
}

/** What the next commit changes. */
export function stagedChange(root: string): LocalChange {
  return diff(root, '--cached')
}

/** How the working tree differs from the index. Undoing it gives what is staged. */
export function unstagedChange(root: string): LocalChange {
  demandRepository(root)
  return withAdded(diff(root), root, '--directory')
}

function demandRepository(root: string): void {
  git(root, ['rev-parse', '--git-dir'], 'this folder is not in a git repository')
}

function mergeBase(root: string, ref: string): string {
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]
  const commit = git(root, verify, `"${ref}" is not a commit that git knows`).trim()
  const unrelated = `"${ref}" and HEAD have no commit in common; a shallow clone may need more history`
  return git(root, ['merge-base', commit, 'HEAD'], unrelated).trim()
}

function diff(root: string, ...against: string[]): LocalChange {
  const change: LocalChange = { files: [], undo: new Map() }
  function blob(id: string): Uint8Array {
    try {
      return gitBytes(root, ['cat-file', 'blob', id])
    } catch (error) {
      change.failure = new Unreadable(`${(error as Error).message}.`)
      throw new Unreadable('cannot be read from git')
    }
  }
  const format = ['--raw', '-z', '--no-abbrev', '--no-renames', '--relative', '--ignore-submodules=dirty']
  const entries = git(root, ['diff', ...format, ...against, '--']).matchAll(/:(\d+) \d+ (\w+) \w+ ([A-Z])\0([^\0]*)\0/g)
  for (const [, mode = '', id = '', status, path = ''] of entries) {
    const { [mode]: kind = 'file' } = KINDS
    if (status === 'U') continue
    change.undo.set(path, kind && { kind, content: () => blob(id) })
    change.files.push({ path, status: status === 'D' ? 'removed' : kind ? 'edited' : 'added' })
  }
  return change
}

function withAdded(change: LocalChange, root: string, option: string): LocalChange {
  for (const listed of git(root, ['ls-files', '--others', option, '-z']).split('\0')) {
    const path = listed.replace(/\/$/, '')
    if (path === '' || path === '.') continue
    // It may be one that the base has, and the index no longer does.
    change.files.push({ path, status: change.undo.has(path) ? 'edited' : 'added' })
    if (!change.undo.has(path)) change.undo.set(path, null)
  }
  return change
}
