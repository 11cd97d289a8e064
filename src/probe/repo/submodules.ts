import { cached } from '../../basics/collections.js'
import { ancestors, child, join, parent } from '../../basics/paths.js'
import type { Tree } from './tree.js'

/** The submodules that a checkout did not fetch. Of each, it has an empty folder at most. */
export class Submodules {
  private readonly listed = new Map<string, Set<string>>()

  constructor(private readonly tree: Tree) {}

  isUnfetched(folder: string): boolean {
    const { tree } = this
    if (tree.entries(folder).size > 0) return false
    if (['.', ...ancestors(folder)].some((above) => this.listedIn(above).has(folder))) return true
    // `git add` makes a submodule of any clone inside the repository, and does not list it in .gitmodules.
    return tree.lookup(folder).kind === 'directory' && tree.disk.submodules().has(folder)
  }

  /** Whether the path is such a submodule or leads into one, through links too. */
  hides(path: string): boolean {
    const found = this.tree.lookup(path)
    if (found.kind === 'directory') return this.isUnfetched(found.real)
    return found.kind === 'missing' && [parent(found.gap), found.gap].some((folder) => this.isUnfetched(folder))
  }

  private listedIn(folder: string): Set<string> {
    return cached(this.listed, folder, () => {
      const paths = this.tree.textIfThere(child(folder, '.gitmodules')).matchAll(/^[ \t]*path[ \t]*=(.*)/gm)
      return new Set(Array.from(paths, ([, path = '']) => join(folder, path.trim().replaceAll('"', ''))))
    })
  }
}
