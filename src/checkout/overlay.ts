// A pull request's head, the base of a change and git's index are each a checkout with some paths replaced.
import { cached } from '../basics/collections.js'
import { Oversized, Unreadable, attempt } from '../basics/limits.js'
import { baseName, child, parent } from '../basics/paths.js'
import { decode } from '../basics/text.js'
import type { Disk, EntryKind } from '../probe/index.js'

/** What stands at a path instead; null for nothing. A link's content is its target, a submodule an empty folder. */
export type Replacement = { kind: EntryKind; content: () => Uint8Array } | null

/** Nothing is written. As in git, a folder goes with the last thing in it. */
export function overlay(disk: Disk, replaced: ReadonlyMap<string, Replacement>): Disk {
  /** Folder -> the names in it that are replaced, or lead to something that is. */
  const touched = new Map<string, Set<string>>()
  for (const path of replaced.keys()) {
    for (let at = path; at !== '.'; at = parent(at)) {
      cached(touched, parent(at), () => new Set<string>()).add(baseName(at))
    }
  }
  const listings = new Map<string, ReadonlyMap<string, EntryKind>>()

  function merge(directory: string, isOnDisk: boolean): ReadonlyMap<string, EntryKind> {
    const entries = new Map(isOnDisk ? disk.list(directory) : [])
    for (const name of touched.get(directory) ?? []) {
      const path = child(directory, name)
      const replacement = replaced.get(path)
      const isFolder = entries.get(name) === 'directory'
      const inside = touched.has(path) ? attempt(() => merge(path, isFolder && replacement !== null)) : undefined
      // A folder that cannot be listed is only in the way of those who ask for it.
      const holdsAny = inside instanceof Unreadable || (inside?.size ?? 0) > 0
      if (replacement?.kind === 'directory' && !isFolder) listings.set(path, new Map())
      if (replacement || holdsAny) entries.set(name, replacement?.kind ?? 'directory')
      else entries.delete(name)
    }
    listings.set(directory, entries)
    return entries
  }

  return {
    ...disk,
    list(directory) {
      if (listings.size === 0) merge('.', true)
      return listings.get(directory) ?? disk.list(directory)
    },
    read(file, limit) {
      const content = replaced.get(file)?.content() ?? disk.read(file, limit)
      if (content.length > limit) throw new Oversized(limit)
      return content
    },
    readLink(link) {
      const replacement = replaced.get(link)
      return replacement ? decode(replacement.content()) : disk.readLink(link)
    },
  }
}
