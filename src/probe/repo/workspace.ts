import type { Budget } from '../basics/budget.js'
import { cached, groupBy } from '../basics/collections.js'
import { ancestors, baseName } from '../basics/paths.js'
import { matchesWildcard } from '../basics/text.js'
import type { Package } from './packages.js'

/** Packages that are selected together, indexed once for the questions that selectors and scripts ask. */
export class Workspace {
  readonly scripts: ReadonlySet<string>
  readonly dependencies: ReadonlySet<string>
  /** The names of the folders whose manifest could not be read. */
  readonly unread: ReadonlySet<string>
  private readonly byName: Map<string, Package[]>
  private readonly byUnscopedName: Map<string, Package[]>
  /** Folder -> the packages in it or below it. */
  private readonly byFolder = new Map<string, Package[]>()
  private readonly byDir: Map<string, Package[]>

  constructor(
    private readonly members: readonly Package[],
    private readonly budget: Budget,
  ) {
    const scripts = members.flatMap((member) => [...member.scripts.keys()])
    const dependencies = members.flatMap((member) => [...(member.dependencies?.keys() ?? [])])
    budget.spend('indexEntry', members.length + scripts.length + dependencies.length)
    this.scripts = new Set(scripts)
    this.dependencies = new Set(dependencies)
    this.unread = new Set(members.flatMap(({ unreadable, dir }) => (unreadable ? baseName(dir) : [])))
    this.byName = groupBy(members, ({ name = '' }) => name)
    this.byUnscopedName = groupBy(members, ({ name = '' }) => baseName(name))
    this.byDir = groupBy(members, ({ dir }) => dir)
    for (const member of members) {
      for (const folder of new Set(['.', ...ancestors(member.dir), member.dir])) {
        cached(this.byFolder, folder, (): Package[] => []).push(member)
      }
    }
  }

  /** The name may hold `*`. */
  named(name: string, mayLeaveScopeOff = false): readonly Package[] {
    return (mayLeaveScopeOff ? [this.byName, this.byUnscopedName] : [this.byName]).flatMap((index) =>
      this.matching(index, name),
    )
  }

  /** Errs towards a match: `*` may cross a `/`, and any other glob syntax matches everything from there on. */
  in(glob: string): readonly Package[] {
    return this.matching(this.byDir, glob.replace(/[{?[(].*/s, '*').replace(/\/\*\*/g, '*'))
  }

  below(folder: string): readonly Package[] {
    return this.byFolder.get(folder) ?? []
  }

  private matching(index: Map<string, Package[]>, pattern: string): Package[] {
    if (!pattern.includes('*')) return index.get(pattern) ?? []
    this.budget.spend('package', this.members.length * (1 + pattern.length / 16))
    return [...index].flatMap(([key, members]) => (matchesWildcard(pattern, key) ? members : []))
  }
}
