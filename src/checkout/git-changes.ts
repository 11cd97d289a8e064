// Changes as git knows them, each as the replacements that undo it.
import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { groupBy } from '../probe/basics/collections.js'
import { Unreadable } from '../probe/basics/limits.js'
import type { Change, ChangedPath } from '../probe/changed-plans.js'
import type { Disk, EntryKind } from '../probe/repo/disk.js'
import { git, gitBytes } from './git.js'
import { type Replacement, overlay } from './overlay.js'

export interface LocalChange {
  /** With the id of the blob on the older side, where git gives one. */
  files: (ChangedPath & { id?: string })[]
  ignored?: string[]
  /** Every path that differs -> what the older side has there. */
  undo: Map<string, Replacement>
  /** Why a file of the older side could not be read, once that has happened. */
  failure?: Unreadable
}

/** `disk` is the newer side. */
export function changeOn(disk: Disk, change: LocalChange): Change {
  const base = { disk: () => overlay(disk, change.undo), fetchWanted: () => Promise.resolve(change.failure ?? false) }
  return { files: change.files, ignored: change.ignored, base }
}

const ENTRY = /:(\d+) \d+ (\w+) \w+ (?:([A-Z])|R\d+\0([^\0]*))\0([^\0]*)\0/g
const ABSENT = '000000'
const KINDS: Record<string, EntryKind> = { '120000': 'link', '160000': 'directory' }

/** What changed since the branch left `ref`: committed, staged, edited or untracked. */
export function changeSince(root: string, ref: string): LocalChange {
  demandRepository(root)
  // Before the first commit everything is new.
  const isUnborn = ref === 'HEAD' && git(root, ['rev-parse', '--revs-only', 'HEAD']) === ''
  const change = diff(root, isUnborn ? '--cached' : mergeBase(root, ref))
  addUntracked(change, untracked(root, '--exclude-standard'))
  pairMoves(change, root)
  change.ignored = untracked(root, '--exclude-standard', '--ignored', '--directory')
  return change
}

/** What the next commit changes; with `ref`, the whole branch up to that commit. */
export function stagedChange(root: string, ref?: string): LocalChange {
  return diff(root, '--cached', ...(ref ? [mergeBase(root, ref)] : []))
}

/** How the working tree differs from the index. Undoing it gives what is staged. */
export function unstagedChange(root: string): LocalChange {
  demandRepository(root)
  const change = diff(root)
  addUntracked(change, untracked(root, '--directory'))
  return change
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
  const format = ['--raw', '-z', '--no-abbrev', '--find-renames', '--relative', '--ignore-submodules=dirty']
  const listed = git(root, ['diff', ...format, ...against, '--'])
  for (const [, mode = '', id = '', status, from, path = ''] of listed.matchAll(ENTRY)) {
    const kind = KINDS[mode] ?? (mode === ABSENT ? null : 'file')
    if (status === 'U') continue
    if (from !== undefined && !change.undo.has(path)) change.undo.set(path, null)
    change.undo.set(from ?? path, kind && { kind, content: () => blob(id) })
    change.files.push({ path, from, id, status: status === 'D' ? 'removed' : kind ? 'edited' : 'added' })
  }
  return change
}

function untracked(root: string, ...options: string[]): string[] {
  const listed = git(root, ['ls-files', '--others', ...options, '-z']).split('\0')
  return listed.map((path) => path.replace(/\/$/, '')).filter((path) => path !== '' && path !== '.')
}

function addUntracked({ files, undo }: LocalChange, paths: string[]): void {
  for (const path of paths) {
    // The older side may have a file that the index no longer does.
    files.push({ path, status: undo.has(path) ? 'edited' : 'added' })
    if (!undo.has(path)) undo.set(path, null)
  }
}

/** git sees no rename until it is staged. A plan that was only moved still has its old blob. */
function pairMoves({ files }: LocalChange, root: string): void {
  const markdown = files.filter(({ path }) => /\.md$/i.test(path))
  const removed = groupBy(
    markdown.filter(({ status }) => status === 'removed'),
    ({ id }) => id,
  )
  if (removed.size === 0) return
  for (const file of markdown.filter(({ status, id }) => status === 'added' && !id)) {
    if (!lstatSync(join(root, file.path)).isFile()) continue
    const from = removed.get(git(root, ['hash-object', '--', file.path]).trim())?.shift()?.path
    if (from !== undefined) Object.assign(file, { status: 'edited', from })
  }
}
