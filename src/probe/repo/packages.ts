import type { Budget } from '../../basics/budget.js'
import { cached, firstOf, groupBy } from '../../basics/collections.js'
import { ancestors, baseName, child, join, parent } from '../../basics/paths.js'
import { matchesWildcard } from '../../basics/text.js'
import type { Manifest, ManifestKind, SelectorStyle } from '../tools/types.js'
import type { Contents, Unparsed } from './contents.js'
import type { FileSearch } from './file-search.js'
import type { Tree } from './tree.js'

/** A manifest, and the folder that it is in. */
export interface Package extends Manifest {
  file: string
  dir: string
  unreadable?: Unparsed
}

const NO_SCRIPTS: Manifest['scripts'] = new Map()

/** The packages of a repository, and the workspaces that they form. */
export class Packages {
  private readonly byFile = new Map<string, Package>()
  private readonly byManifest = new Map<string, Workspace>()
  /** Folder -> the workspace that it is the root of, if any; and the packages below it. */
  private readonly rooted = new Map<SelectorStyle, Map<string, Workspace | undefined>>()
  private readonly loose = new Map<string, Workspace>()

  constructor(
    private readonly tree: Tree,
    private readonly contents: Contents,
    private readonly files: FileSearch,
    private readonly budget: Budget,
  ) {}

  at(file: string, { names, read }: ManifestKind): Package {
    const unknown = { file, dir: parent(file), scripts: NO_SCRIPTS, complete: false }
    if (!read || !names.includes(baseName(file))) return unknown
    return cached(this.byFile, file, () => {
      const manifest = this.contents.read(file, read)
      return typeof manifest === 'string' ? { ...unknown, unreadable: manifest } : { ...unknown, ...manifest }
    })
  }

  /** Every package of this kind in the repository, whether or not a workspace lists it. */
  all(kind: ManifestKind): Workspace {
    const [name] = kind.names
    const all = (): Package[] => this.files.named(name).map((file) => this.at(file, kind))
    return cached(this.byManifest, name, () => new Workspace(all(), this.budget))
  }

  /** The workspace around `directory`, as a package manager sees it. */
  around(directory: string, style: SelectorStyle): Workspace {
    const all = this.all(style.manifest)
    if (!style.members) return all
    const byRoot = cached(this.rooted, style, () => new Map<string, Workspace | undefined>())
    const listed = firstOf(this.tree.upFrom(directory), (root) =>
      cached(byRoot, root, () => this.listedAt(root, style)),
    )
    if (listed || !style.searchesBelow) return listed ?? new Workspace([], this.budget)
    const key = child(directory, style.manifest.names[0])
    return cached(this.loose, key, () => new Workspace(all.below(directory), this.budget))
  }

  private listedAt(root: string, style: SelectorStyle): Workspace | undefined {
    const globs = style.members?.(this.contents.folder(root)).filter((glob) => !glob.startsWith('!')) ?? []
    if (globs.length === 0) return undefined
    const all = this.all(style.manifest)
    const members = [root, ...globs.map((glob) => join(root, glob))].flatMap((glob) => all.in(glob))
    return new Workspace([...new Set(members)], this.budget)
  }
}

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
