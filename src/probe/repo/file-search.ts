import type { Budget } from '../../basics/budget.js'
import { cached } from '../../basics/collections.js'
import { Unreadable, attempt } from '../../basics/limits.js'
import { PathIndex } from '../../basics/path-index.js'
import { ancestors, baseName, parent, relativeTo } from '../../basics/paths.js'
import { PLANNING } from '../plan/layout.js'
import type { Omissions } from './omissions.js'
import type { Tree } from './tree.js'

/** The questions that take a walk of the checkout. Each folder is walked once, and only when one of them is asked. */
export class FileSearch {
  private readonly walks = new Map<string, string[]>()
  private readonly indexes = new Map<(file: string) => boolean, Map<string, PathIndex>>()
  private readonly matches = new Map<string, boolean>()

  constructor(
    private readonly tree: Tree,
    private readonly omissions: Omissions,
    private readonly budget: Budget,
  ) {}

  /** Whether `text` is part of the path of a file that `fits`, taken from `directory`, in any letter case. */
  hasPathWith(directory: string, text: string, fits: (file: string) => boolean): boolean {
    const byDirectory = cached(this.indexes, fits, () => new Map<string, PathIndex>())
    const index = cached(byDirectory, directory, () => {
      const files = this.below(directory)
        .filter(fits)
        .map((file) => relativeTo(directory, file))
      const folders = [...new Set(files.map(parent))].flatMap((folder) => ancestors(`${folder}/`))
      return new PathIndex([...files, ...new Set(folders)], this.budget)
    })
    return index.holding(text).next().done !== true
  }

  /** Stops at the first match, which in most repositories comes soon. */
  hasMatch(directory: string, pattern: RegExp): boolean {
    return cached(this.matches, `${pattern.source}\0${directory}`, () => {
      for (const file of this.walk(directory)) {
        this.budget.spend('indexEntry')
        if (pattern.test(file)) return true
      }
      return false
    })
  }

  named(name: string): string[] {
    return this.below('.')
      .filter((file) => baseName(file) === name)
      .sort()
  }

  below(directory: string): string[] {
    return cached(this.walks, directory, () => {
      const files = [...this.walk(directory)]
      this.budget.spend('indexEntry', files.length)
      return files
    })
  }

  /** A folder that cannot be listed is passed over: it must not hide what a command's other claims prove. */
  private walk(directory: string): Iterable<string> {
    const enter = (folder: string): boolean =>
      baseName(folder) !== PLANNING &&
      !this.omissions.isIgnored(folder, true) &&
      !(attempt(() => this.tree.entries(folder)) instanceof Unreadable)
    return this.tree.walk(directory, enter)
  }
}
