// Changes as git knows them, each as the replacements that undo it.
import { existsSync, readFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { cached, groupBy } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import type { Base, Change, ChangedPath, Disk, EntryKind } from '../probe/index.js'
import { idsOnDisk, readBlobs } from './git-objects.js'
import { git } from './git.js'
import { type Replacement, overlay } from './overlay.js'

interface LocalChange {
  /** With the id of the blob on the older side, where git gives one. */
  files: (ChangedPath & { id?: string })[]
  ignored?: string[]
  otherParents?: LocalChange[]
  /** Every path that differs -> what the older side has there. */
  undo: Map<string, Replacement>
  /** Why a file of the older side could not be read, once that has happened. */
  failure?: Unreadable
}

/** Two git refs. */
export interface Range {
  from?: string | undefined
  to?: string | undefined
}

/** The change as the probe takes it. `disk` is the checkout after the change. */
export function changeOn(disk: Disk, change: LocalChange): Change {
  const base: Base = {
    disk: () => overlay(disk, change.undo),
    fetchWanted: () => Promise.resolve(change.failure ?? 'nothing-wanted'),
  }
  const otherParents = change.otherParents?.map((other) => changeOn(disk, other))
  return { files: change.files, ignored: change.ignored, base, otherParents }
}

/** Both modes, both ids, a status or a rename's old path, and the path. */
const ENTRY = /:(\d+) (\d+) (\w+) (\w+) (?:([A-Z])|R\d+\0([^\0]*))\0([^\0]*)\0/g
const ABSENT = '000000'
const KINDS: Record<string, EntryKind> = { '120000': 'link', '160000': 'directory' }

/** What changed since the branch left `ref`: committed, staged, edited or untracked, inside a submodule too. */
export function changeSince(root: string, ref: string): LocalChange {
  demandRepository(root)
  // Before the first commit everything is new.
  const isUnborn = ref === 'HEAD' && git(root, ['rev-parse', '--revs-only', 'HEAD']) === ''
  const change = diff(root, '--ignore-submodules=none', isUnborn ? '--cached' : mergeBase(root, ref))
  addUntracked(change, untracked(root, '--exclude-standard'))
  pairMoves(change, root)
  change.ignored = untracked(root, '--exclude-standard', '--ignored', '--directory')
  return change
}

/** What the next commit changes. With `from`, the whole branch since it left that ref, up to that commit or to `to`. */
export function stagedChange(root: string, { from, to }: Range = {}): LocalChange {
  if (from && to) return diff(root, mergeBase(root, from, to), commitOf(root, to))
  if (from) return diff(root, '--cached', mergeBase(root, from))
  const merging = resolve(root, git(root, ['rev-parse', '--git-path', 'MERGE_HEAD']).trim())
  const parents = existsSync(merging) ? (readFileSync(merging, 'utf8').match(/\w+/g) ?? []) : []
  const change = diff(root, '--cached')
  change.otherParents = parents.map((parent) => diff(root, '--cached', parent))
  return change
}

/** How the files on disk differ from what is staged, or from the end of the range. */
export function unstagedChange(root: string, { from, to }: Range = {}): LocalChange {
  demandRepository(root)
  const change = from && to ? diff(root, commitOf(root, to)) : diff(root)
  addUntracked(change, untracked(root, '--directory'))
  return change
}

function demandRepository(root: string): void {
  git(root, ['rev-parse', '--git-dir'], 'this folder is not in a git repository')
}

function commitOf(root: string, ref: string): string {
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]
  return git(root, verify, `"${ref}" is not a commit that git knows`).trim()
}

function mergeBase(root: string, ref: string, tip = 'HEAD'): string {
  const unrelated = `"${ref}" and ${tip} have no commit in common; a shallow clone may need more history`
  return git(root, ['merge-base', commitOf(root, ref), commitOf(root, tip)], unrelated).trim()
}

function diff(root: string, ...against: string[]): LocalChange {
  const format = ['--raw', '-z', '--no-abbrev', '--find-renames', '--relative', '--ignore-submodules=dirty']
  const listed = git(root, ['diff', ...format, ...against, '--']).matchAll(ENTRY)
  const entries = Array.from(listed, ([, mode = '', newMode, id = '', newId = '', status, from, path = '']) => {
    const kind = KINDS[mode] ?? (mode === ABSENT ? null : 'file')
    // Without a refresh of the index, git lists a file whose time alone has changed.
    return { kind, id, status, from, path, mayBeSame: status === 'M' && mode === newMode && /^0+$/.test(newId) }
  })
  const touched = entries.filter(({ mayBeSame }) => mayBeSame)
  const onDisk = idsOnDisk(root, touched)
  const changed = entries.filter(({ status, path, id }) => status !== 'U' && onDisk.get(path) !== id)

  const change: LocalChange = { files: [], undo: new Map() }
  // One plan or manifest is rarely read alone, so one call of git reads all the files of a kind.
  const blobs = new Map<string, Map<string, Uint8Array>>()
  function blob(id: string, sort: string): Uint8Array {
    const ofAKind = (): string[] =>
      changed.flatMap((at) => (at.kind && at.kind !== 'directory' && sortOf(at.from ?? at.path) === sort ? at.id : []))
    const content = cached(blobs, sort, () => readBlobs(root, ofAKind())).get(id)
    if (content) return content
    change.failure = new Unreadable(`git does not have the object ${id}.`)
    throw new Unreadable('cannot be read from git')
  }
  for (const { kind, id, status, from, path } of changed) {
    if (from !== undefined && !change.undo.has(path)) change.undo.set(path, null)
    change.undo.set(from ?? path, kind && { kind, content: () => blob(id, sortOf(from ?? path)) })
    change.files.push({ path, from, id, status: status === 'D' ? 'removed' : kind ? 'edited' : 'added' })
  }
  return change
}

/** Plans and their summaries are one kind of file, and manifests of one name another. */
function sortOf(path: string): string {
  const name = basename(path)
  return /plan|summary|verification/i.test(name) ? 'plans' : name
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
  const gone = markdown.filter(({ status }) => status === 'removed')
  const removed = groupBy(gone, ({ id }) => id)
  if (removed.size === 0) return
  const added = markdown.filter(({ status, id }) => status === 'added' && !id)
  const ids = idsOnDisk(root, added)
  for (const file of added) {
    const from = removed.get(ids.get(file.path) ?? '')?.shift()?.path
    if (from !== undefined) Object.assign(file, { status: 'edited', from })
  }
}
