import { cached } from '../../basics/collections.js'
import { MAX_MANIFEST_BYTES, Unreadable, attempt } from '../../basics/limits.js'
import { baseName, child, isAbsolute, join, leavesRepository, parent } from '../../basics/paths.js'
import { decode } from '../../basics/text.js'
import type { Disk, EntryKind } from './disk.js'

export type Lookup =
  /** `real` passes through no link. */
  | { kind: 'directory' | 'file'; real: string }
  /** `gap` is the first part of `real` that is not there, or not a directory. */
  | { kind: 'missing'; real: string; gap: string; cause: 'absent' | 'beyond-workspace' | 'file' | 'link-loop' }
  /** A link, or a climb that names nothing, leads out of the workspace. */
  | { kind: 'outside' }

const NEVER_WALKED: ReadonlySet<string> = new Set(['node_modules', '.git'])

/** Linux gives up after as many. */
const MAX_LINKS = 40

/**
 * The checkout, resolved one name at a time from directory listings. That is what keeps letter case exact on every
 * system, and a link from being followed out of the workspace.
 */
export class Tree {
  private readonly listings = new Map<string, ReadonlyMap<string, EntryKind>>()
  private readonly ascents = new Map<string, string[]>()
  private readonly lookups = new Map<string, Lookup>()
  private readonly foldedListings = new Map<string, Map<string, string>>()

  constructor(readonly disk: Disk) {}

  /** Joins by text, and shortens a path that climbs into the workspace and back down to the repository. */
  join(base: string, relative: string): string {
    const path = join(base, relative)
    if (!leavesRepository(path) || !this.holds(path)) return path
    const names = path.split('/')
    const way = this.disk.rootInWorkspace
    for (let up = climbOf(path); up > 0 && names[up] === way[way.length - up]; up -= 1) names.splice(up - 1, 2)
    return names.join('/') || '.'
  }

  /** Whether the path stays inside the workspace, by its text. */
  holds(path: string): boolean {
    return climbOf(path) <= this.disk.rootInWorkspace.length
  }

  /** Whether a path that leaves the workspace may come back in by the checkout's own name, as `../shop/web` does. */
  mayComeBack(path: string): boolean {
    const name = path.split('/')[2 * climbOf(path) - 1]
    return name !== undefined && !this.holds(path) && fold(name) === fold(this.disk.rootName)
  }

  /** `directory` and each folder above it in the workspace, nearest first. */
  upFrom(directory: string): readonly string[] {
    return cached(this.ascents, directory, () => {
      const found: string[] = []
      for (let at = directory; this.holds(at); at = parent(at)) found.push(at)
      return found
    })
  }

  lookup(path: string, { anyCase = false } = {}): Lookup {
    return anyCase ? this.follow(path, true) : cached(this.lookups, path, () => this.follow(path, false))
  }

  linksOnTheWayTo(path: string): string[] {
    const links: string[] = []
    this.follow(path, false, links)
    return links
  }

  /** Adds each link that it passes to `links`. */
  private follow(path: string, anyCase: boolean, links: string[] = []): Lookup {
    const rest = path.split('/').reverse()
    let at = '.'
    const missing = (gap: string, cause: 'absent' | 'beyond-workspace' | 'file' | 'link-loop'): Lookup => {
      return { kind: 'missing', real: join(gap, rest.reverse().join('/')), gap, cause }
    }

    for (let name = rest.pop(); name !== undefined; name = rest.pop()) {
      if (name === '' || name === '.') continue
      if (name === '..') {
        at = parent(at)
        if (links.length > 0 && !this.holds(at)) return { kind: 'outside' }
        continue
      }
      if (!this.holds(at)) return missing(child(at, name), 'beyond-workspace')
      if (anyCase) name = this.nameInAnyCase(at, name) ?? name
      const kind = this.list(at).get(name)
      const next = leavesRepository(at) ? this.join(at, name) : child(at, name)
      if (kind === undefined) return missing(next, 'absent')
      if (kind === 'file') return rest.length > 0 ? missing(next, 'file') : { kind, real: next }
      if (kind === 'directory') {
        at = next
        continue
      }
      if (links.push(next) > MAX_LINKS) return missing(next, 'link-loop')
      const target = this.disk.readLink(next)
      const relative = isAbsolute(target) ? this.disk.locate(target) : target
      if (relative === undefined) return { kind: 'outside' }
      if (isAbsolute(target)) at = '.'
      rest.push(...relative.split('/').reverse())
    }
    return this.holds(at) ? { kind: 'directory', real: at } : { kind: 'outside' }
  }

  exists(path: string): boolean {
    const { kind } = this.lookup(path)
    return kind === 'file' || kind === 'directory'
  }

  /** It is certain that nothing is at the path. False for a dead link, and where a folder on the way cannot be listed. */
  lacks(path: string): boolean {
    const listed = attempt(() => this.entries(parent(path)).has(baseName(path)) || this.lookup(path).kind === 'outside')
    return listed === false
  }

  /** What a directory holds; nothing when it is not one. */
  entries(directory: string): ReadonlyMap<string, EntryKind> {
    const found = this.lookup(directory)
    return found.kind === 'directory' ? this.list(found.real) : new Map()
  }

  /** How `directory` spells `name`, as macOS and Windows would match it. */
  nameInAnyCase(directory: string, name: string): string | undefined {
    const entries = this.entries(directory)
    if (entries.has(name)) return name
    const folded = cached(this.foldedListings, directory, () => {
      return new Map([...entries.keys()].sort().map((entry) => [fold(entry), entry]))
    })
    return folded.get(fold(name))
  }

  read(file: string, limit: number): Uint8Array {
    const found = this.lookup(file)
    if (found.kind === 'file') return this.disk.read(found.real, limit)
    if (found.kind === 'outside') throw new Unreadable('links out of the workspace')
    if (found.kind !== 'missing') throw new Unreadable('is a directory')
    throw new Unreadable(found.cause === 'link-loop' ? 'is a loop of symbolic links' : 'is not in the checkout')
  }

  readText(file: string, limit: number): string {
    return decode(this.read(file, limit))
  }

  /** For git's own files. Empty if there is none. */
  textIfThere(file: string): string {
    const text = this.lookup(file).kind === 'file' ? attempt(() => this.readText(file, MAX_MANIFEST_BYTES)) : ''
    if (text instanceof Unreadable) throw new Unreadable(`needs ${file}, which ${text.message}`)
    return text
  }

  /** Every file and link below `start`. Links and git worktrees are not entered, and `enter` may refuse a folder. */
  *walk(start: string, enter: (directory: string) => boolean = () => true): Generator<string> {
    const pending = [start]
    for (let directory = pending.pop(); directory !== undefined; directory = pending.pop()) {
      for (const [name, kind] of this.entries(directory)) {
        const path = child(directory, name)
        if (kind !== 'directory') yield path
        else if (!NEVER_WALKED.has(name) && enter(path) && !this.isWorktree(path)) pending.push(path)
      }
    }
  }

  /** A worktree's `.git` is a file that points into `worktrees`. A submodule's points into `modules`. */
  private isWorktree(directory: string): boolean {
    if (this.entries(directory).get('.git') !== 'file') return false
    const pointer = attempt(() => this.readText(child(directory, '.git'), MAX_MANIFEST_BYTES))
    return typeof pointer === 'string' && /[/\\]worktrees[/\\][^/\\]+$/.test(pointer)
  }

  private list(real: string): ReadonlyMap<string, EntryKind> {
    return cached(this.listings, real, () => this.disk.list(real))
  }
}

function climbOf(path: string): number {
  let up = 0
  while (path.startsWith('../', 3 * up) || (path.length === 3 * up + 2 && path.endsWith('..'))) up += 1
  return up
}

function fold(name: string): string {
  return name.normalize().toLowerCase()
}
