// The changes that the CLI can be asked about, as git knows them.
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { groupBy } from '../basics/collections.js'
import { type Base, type Change, type Disk, PLANNING } from '../probe/index.js'
import { type Diff, diff } from './git-diff.js'
import { gitHistory } from './git-history.js'
import { idsOnDisk } from './git-objects.js'
import { git } from './git.js'
import { overlay } from './overlay.js'

interface LocalChange extends Diff {
  ignored?: string[]
  otherParents?: LocalChange[]
  /** The commits whose history counts. */
  tips?: string[]
  /** How it differs from the branch that it left, if that has gone on since. */
  fromBranch?: () => LocalChange
}

/** Two git refs. */
export interface Range {
  from?: string | undefined
  to?: string | undefined
}

/** The change as the probe takes it. `disk` is the checkout after the change. */
export function changeOn(disk: Disk, root: string, change: LocalChange): Change {
  const base: Base = {
    disk: () => overlay(disk, change.undo),
    fetchWanted: () => Promise.resolve(change.failure ?? 'nothing-wanted'),
  }
  const { files, ignored, tips = [], otherParents = [], fromBranch } = change
  const bases = (): Disk[] =>
    [change, ...otherParents, ...(fromBranch ? [fromBranch()] : [])].map(({ undo }) => overlay(disk, undo))
  const history = gitHistory(root, tips, bases)
  return { files, ignored, base, history, otherParents: otherParents.map((other) => changeOn(disk, root, other)) }
}

/** What changed since the branch left `ref`: committed, staged, edited or untracked, inside a submodule too. */
export function changeSince(root: string, ref: string): LocalChange {
  demandRepository(root)
  const { files: added, clones } = untracked(root, '--exclude-standard')
  // Another project's plans are no part of the change, but a clone in .planning holds this one's.
  const ours = clones.filter((clone) => clone.split('/').includes(PLANNING))
  function from(commit: string): LocalChange {
    const change = diff(root, '--ignore-submodules=none', commit)
    addUntracked(change, [...added, ...ours])
    for (const clone of clones) change.undo.set(clone, change.undo.get(clone) ?? null)
    return change
  }
  // Before the first commit everything is new.
  const isUnborn = ref === 'HEAD' && headOf(root).length === 0
  const change = isUnborn ? from('--cached') : sinceFork(root, ref, 'HEAD', from)
  pairMoves(change, root)
  lookIntoSubmodules(change, root)
  change.ignored = untracked(root, '--exclude-standard', '--ignored', '--directory').all
  return change
}

/** What the next commit changes. With `from`, the whole branch since it left that ref, up to that commit or to `to`. */
export function stagedChange(root: string, { from, to }: Range = {}): LocalChange {
  if (from && to) return sinceFork(root, from, to, (commit) => diff(root, commit, commitOf(root, to)))
  if (from) return sinceFork(root, from, 'HEAD', (commit) => diff(root, '--cached', commit))
  const merging = resolve(root, git(root, ['rev-parse', '--git-path', 'MERGE_HEAD']).trim())
  const parents = existsSync(merging) ? (readFileSync(merging, 'utf8').match(/\w+/g) ?? []) : []
  const change: LocalChange = diff(root, '--cached')
  change.otherParents = parents.map((parent) => diff(root, '--cached', parent))
  change.tips = [...headOf(root), ...parents]
  return change
}

/** The change since `tip` left `ref`. After a squash merge, `ref` has much of that too. */
function sinceFork(root: string, ref: string, tip: string, from: (commit: string) => LocalChange): LocalChange {
  const tips = [commitOf(root, ref), commitOf(root, tip)] as const
  const unrelated = `"${ref}" and ${tip} have no commit in common; a shallow clone may need more history`
  const fork = git(root, ['merge-base', ...tips], unrelated).trim()
  const change = from(fork)
  change.tips = [...tips]
  if (fork !== tips[0]) change.fromBranch = () => from(tips[0])
  return change
}

/** git lists a submodule for any stray file in it. Unless it has moved, only its own changes count. */
function lookIntoSubmodules(change: LocalChange, root: string): void {
  change.files = change.files.flatMap((file): Diff['files'] => {
    const folder = join(root, file.path)
    const isFetched = change.undo.get(file.path)?.kind === 'directory' && existsSync(join(folder, '.git'))
    if (!isFetched || headOf(folder)[0] !== file.id) return [file]
    change.undo.delete(file.path)
    const inner = changeSince(folder, 'HEAD')
    const inRoot = (path: string): string => `${file.path}/${path}`
    for (const [path, replacement] of inner.undo) change.undo.set(inRoot(path), replacement)
    return inner.files.map(({ path, status, from }) => ({ path: inRoot(path), status, from: from && inRoot(from) }))
  })
}

/** How the files on disk differ from what is staged, or from the end of the range. */
export function unstagedChange(root: string, { from, to }: Range = {}): LocalChange {
  demandRepository(root)
  const change = from && to ? diff(root, commitOf(root, to)) : diff(root)
  addUntracked(change, untracked(root, '--directory').all)
  return change
}

function demandRepository(root: string): void {
  git(root, ['rev-parse', '--git-dir'], 'this folder is not in a git repository')
}

function commitOf(root: string, ref: string): string {
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]
  return git(root, verify, `"${ref}" is not a commit that git knows`).trim()
}

/** None before the first commit. */
function headOf(root: string): string[] {
  return git(root, ['rev-parse', '--revs-only', 'HEAD']).match(/\w+/g) ?? []
}

/** git ends the name of a folder with a slash. Without `--directory`, it only lists one that is a clone. */
function untracked(root: string, ...options: string[]): Record<'all' | 'files' | 'clones', string[]> {
  const listed = git(root, ['ls-files', '--others', ...options, '-z']).split('\0')
  const paths = listed.filter((path) => path !== '' && path !== './')
  const files = paths.filter((path) => !path.endsWith('/'))
  const clones = paths.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1))
  return { all: [...files, ...clones], files, clones }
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
