import { cached, dig, stringsOf } from '../collections.js'
import { MAX_MANIFEST_BYTES, Unreadable, attempt } from '../limits.js'
import { baseName, child, isWithin, join, relativeTo } from '../paths.js'
import { field, listItems } from '../plan/frontmatter.js'
import { matchesWildcard } from '../text.js'
import type { Tree } from '../tree.js'
import type { Manifests, Package } from './manifests.js'
import type { Omissions } from './omissions.js'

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

  /** The packages of the workspace around `directory`; with no workspace, those below it. */
  members(directory: string): Package[] {
    return cached(this.workspaces, directory, () => {
      for (const root of this.tree.upFrom(directory)) {
        const patterns = this.workspacePatterns(root).filter((pattern) => !pattern.startsWith('!'))
        if (patterns.length === 0) continue
        const listed = (dir: string): boolean => patterns.some((pattern) => mayMatch(join(root, pattern), dir))
        return this.packages('package.json').filter(({ dir }) => dir === root || listed(dir))
      }
      return this.packages('package.json').filter(({ dir }) => isWithin(dir, directory))
    })
  }

  private workspacePatterns(root: string): string[] {
    const manifest = child(root, 'package.json')
    const workspaces = this.tree.exists(manifest) ? dig(this.manifests.json(manifest), 'workspaces') : undefined
    const pnpm = attempt(() => this.tree.readText(child(root, 'pnpm-workspace.yaml'), MAX_MANIFEST_BYTES))
    return [
      ...[workspaces, dig(workspaces, 'packages')].flatMap(stringsOf),
      ...(pnpm instanceof Unreadable ? [] : listItems(field(pnpm, 'packages'))),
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
