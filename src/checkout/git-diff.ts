// One `git diff`, as its files and the replacements that undo it.
import { basename } from 'node:path'
import { cached } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import type { ChangedPath, EntryKind } from '../probe/index.js'
import { idsOnDisk, readBlobs } from './git-objects.js'
import { git } from './git.js'
import type { Replacement } from './overlay.js'

export interface Diff {
  /** With the id of the blob on the older side, where git gives one. */
  files: (ChangedPath & { id?: string })[]
  /** Every path that differs -> what the older side has there. */
  undo: Map<string, Replacement>
  /** Why a file of the older side could not be read, once that has happened. */
  failure?: Unreadable
}

/** Both modes, both ids, a status or a rename's old path, and the path. */
const ENTRY = /:(\d+) (\d+) (\w+) (\w+) (?:([A-Z])|R\d+\0([^\0]*))\0([^\0]*)\0/g
const ABSENT = '000000'
const KINDS: Record<string, EntryKind> = { '120000': 'link', '160000': 'directory' }

export function diff(root: string, ...against: string[]): Diff {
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

  const change: Diff = { files: [], undo: new Map() }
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
