import { cached, dig, stringsOf } from '../basics/collections.js'
import { MAX_MANIFEST_BYTES, Unreadable, attempt } from '../basics/limits.js'
import { baseName, child, isWithin, join, relativeTo } from '../basics/paths.js'
import { field, listItems } from '../plan/frontmatter.js'
import { matchesWildcard } from '../basics/text.js'
import type { Tree } from './tree.js'
import type { Manifests, Package } from './folder.js'
import type { Omissions } from './omissions.js'

/** Where a workspace lists its packages: in `package.json`, in `pnpm-workspace.yaml`, or in either. */
export type Manager = 'npm' | 'pnpm' | 'either'

/** The questions that take a walk of the whole repository. It is made once, and only when one of them is asked. */
export class Inventory {
  private allFiles: string[] | undefined
  private readonly byManifest = new Map<string, Package[]>()
  private readonly workspaces = new Map<string, Package[]>()
  private readonly listings = new Map<string, string>()

  constructor(
    private readonly tree: Tree,
    private readonly manifests: Manifests,
    private readonly omissions: Omissions,
  ) {}

  /** Whether `text` is part of any file's path, taken from `directory`, in any letter case. */
  hasPathWith(directory: string, text: string): boolean {
    const listing = cached(this.listings, directory, () =>
      this.files()
        .flatMap((file) => (isWithin(file, directory) ? relativeTo(directory, file) : []))
        .join('\n')
        .toLowerCase(),
    )
    return listing.includes(text.toLowerCase())
  }

  packages(manifest: 'package.json' | 'Cargo.toml'): Package[] {
    return cached(this.byManifest, manifest, () =>
      this.files()
        .filter((file) => baseName(file) === manifest)
        .sort()
        .map((file) => this.manifests.package(file)),
    )
  }

  /** The packages of the workspace around `directory`, as a package manager sees it. */
  members(directory: string, manager: Manager): Package[] {
    return cached(this.workspaces, `${manager}:${directory}`, () => {
      const all = this.packages('package.json')
      for (const root of this.tree.upFrom(directory)) {
        const patterns = this.workspacePatterns(root, manager).filter((pattern) => !pattern.startsWith('!'))
        const listed = (dir: string): boolean => patterns.some((pattern) => mayMatch(join(root, pattern), dir))
        if (patterns.length > 0) return all.filter(({ dir }) => dir === root || listed(dir))
      }
      // With no workspace file, pnpm searches the folders below.
      return manager === 'npm' ? [] : all.filter(({ dir }) => isWithin(dir, directory))
    })
  }

  private workspacePatterns(root: string, manager: Manager): string[] {
    const workspaces = manager === 'pnpm' ? [] : dig(this.manifests.json(child(root, 'package.json')), 'workspaces')
    const yaml =
      manager === 'npm' ? '' : attempt(() => this.tree.readText(child(root, 'pnpm-workspace.yaml'), MAX_MANIFEST_BYTES))
    return [
      ...[workspaces, dig(workspaces, 'packages')].flatMap(stringsOf),
      ...(yaml instanceof Unreadable ? [] : listItems(field(yaml, 'packages'))),
    ]
  }

  private files(): string[] {
    return (this.allFiles ??= [...this.tree.walk('.', (folder) => !this.omissions.isIgnored(`${folder}/`))])
  }
}

/** Errs towards a match: `*` may cross a `/`, and any other glob syntax matches everything from there on. */
export function mayMatch(glob: string, path: string): boolean {
  const pattern = glob.replace(/[{?[(].*/s, '*').replace(/\/\*\*/g, '*')
  return matchesWildcard(pattern, path)
}
