import { cached } from '../basics/collections.js'
import { baseName, isWithin, relativeTo } from '../basics/paths.js'
import { PLANNING } from '../plan/layout.js'
import type { Omissions } from './omissions.js'
import type { Tree } from './tree.js'

/** The questions that take a walk of the repository. It is made once, and only when one of them is asked. */
export class Files {
  private all: string[] | undefined
  private readonly listings = new Map<string, string>()

  constructor(
    private readonly tree: Tree,
    private readonly omissions: Omissions,
  ) {}

  /** Whether `text` is part of any file's path, taken from `directory`, in any letter case. */
  hasPathWith(directory: string, text: string): boolean {
    const listing = cached(this.listings, directory, () =>
      this.list()
        .flatMap((file) => (isWithin(file, directory) ? relativeTo(directory, file) : []))
        .join('\n')
        .toLowerCase(),
    )
    return listing.includes(text.toLowerCase())
  }

  named(name: string): string[] {
    return this.list()
      .filter((file) => baseName(file) === name)
      .sort()
  }

  private list(): string[] {
    return (this.all ??= [
      ...this.tree.walk('.', (folder) => baseName(folder) !== PLANNING && !this.omissions.isIgnored(folder, true)),
    ])
  }
}
