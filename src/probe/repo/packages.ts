import { cached } from '../basics/collections.js'
import { baseName, isWithin, join, parent } from '../basics/paths.js'
import { matchesWildcard } from '../basics/text.js'
import type { Manifest, ManifestKind, SelectorStyle } from '../tools/types.js'
import type { Contents, Unparsed } from './contents.js'
import type { Files } from './files.js'
import type { Tree } from './tree.js'

/** A manifest, and the folder that it is in. */
export interface Package extends Manifest {
  file: string
  dir: string
  unreadable?: Unparsed
}

/** The packages of a repository, and the workspaces that they form. */
export class Packages {
  private readonly byManifest = new Map<string, Package[]>()
  private readonly workspaces = new Map<SelectorStyle, Map<string, Package[]>>()

  constructor(
    private readonly tree: Tree,
    private readonly contents: Contents,
    private readonly files: Files,
  ) {}

  at(file: string, { names, read }: ManifestKind): Package {
    const unknown = { file, dir: parent(file), scripts: new Map(), complete: false }
    if (!read || !names.includes(baseName(file))) return unknown
    const manifest = this.contents.read(file, read)
    return typeof manifest === 'string' ? { ...unknown, unreadable: manifest } : { ...unknown, ...manifest }
  }

  all(kind: ManifestKind): Package[] {
    const [name] = kind.names
    return cached(this.byManifest, name, () => this.files.named(name).map((file) => this.at(file, kind)))
  }

  /** The packages of the workspace around `directory`, as a package manager sees it. */
  members(directory: string, style: SelectorStyle): Package[] {
    const byDirectory = cached(this.workspaces, style, () => new Map<string, Package[]>())
    return cached(byDirectory, directory, () => {
      const all = this.all(style.manifest)
      if (!style.members) return all
      for (const root of this.tree.upFrom(directory)) {
        const patterns = style.members(this.contents.folder(root)).filter((pattern) => !pattern.startsWith('!'))
        const listed = (dir: string): boolean => patterns.some((pattern) => mayMatch(join(root, pattern), dir))
        if (patterns.length > 0) return all.filter(({ dir }) => dir === root || listed(dir))
      }
      return style.searchesBelow ? all.filter(({ dir }) => isWithin(dir, directory)) : []
    })
  }
}

/** Errs towards a match: `*` may cross a `/`, and any other glob syntax matches everything from there on. */
export function mayMatch(glob: string, path: string): boolean {
  const pattern = glob.replace(/[{?[(].*/s, '*').replace(/\/\*\*/g, '*')
  return matchesWildcard(pattern, path)
}
