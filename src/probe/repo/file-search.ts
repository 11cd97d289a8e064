import type { Budget } from '../basics/budget.js'
import { cached } from '../basics/collections.js'
import { Unreadable, attempt } from '../basics/limits.js'
import { PathIndex } from '../basics/path-index.js'
import { ancestors, baseName, parent, relativeTo } from '../basics/paths.js'
import { PLANNING } from '../plan/layout.js'
import type { Omissions } from './omissions.js'
import type { Tree } from './tree.js'

/** The questions that take a walk of the checkout. Each folder is walked once, and only when one of them is asked. */
export class FileSearch {
  private readonly walks = new Map<string, string[]>()
  private readonly indexes = new Map<string, PathIndex>()

  constructor(
    private readonly tree: Tree,
    private readonly omissions: Omissions,
    private readonly budget: Budget,
  ) {}

  /** Whether `text` is part of any file's path, taken from `directory`, in any letter case. */
  hasPathWith(directory: string, text: string): boolean {
    const index = cached(this.indexes, directory, () => {
      const files = this.below(directory).map((file) => relativeTo(directory, file))
      const folders = [...new Set(files.map(parent))].flatMap((folder) => ancestors(`${folder}/`))
      return new PathIndex([...files, ...new Set(folders)], this.budget)
    })
    return index.holding(text).next().done !== true
  }

  named(name: string): string[] {
    return this.below('.')
      .filter((file) => baseName(file) === name)
      .sort()
  }

  /** A folder that cannot be listed is passed over: it must not hide what a command's other claims prove. */
  below(directory: string): string[] {
    const enter = (folder: string): boolean =>
      baseName(folder) !== PLANNING &&
      !this.omissions.isIgnored(folder, true) &&
      !(attempt(() => this.tree.entries(folder)) instanceof Unreadable)
    return cached(this.walks, directory, () => {
      const files = [...this.tree.walk(directory, enter)]
      this.budget.spend('indexEntry', files.length)
      return files
    })
  }
}
