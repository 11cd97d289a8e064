import type { Budget } from '../../basics/budget.js'
import { cached, dig, stringsOf } from '../../basics/collections.js'
import type { Problem } from '../../basics/limits.js'
import { ancestors, baseName, child, leavesRepository } from '../../basics/paths.js'
import { PLANNING } from '../plan/layout.js'
import { type Contents, UNPARSED } from './contents.js'
import { IgnoreFiles, exportIgnorePatterns } from './ignore-files.js'
import { Submodules } from './submodules.js'
import type { Tree } from './tree.js'

export type Omission = 'ignored' | 'submodule' | 'sub-repo' | 'sparse' | 'export-ignore'

/** The reasons for which a checkout lacks something that its author has. */
export class Omissions {
  private readonly gitignores: IgnoreFiles
  private readonly exportIgnores: IgnoreFiles
  private readonly submodules: Submodules
  private readonly subRepos = new Map<string, Set<string>>()
  private sparse: Set<string> | undefined
  private sparseNames: Set<string> | undefined

  constructor(
    private readonly tree: Tree,
    private readonly contents: Contents,
    budget: Budget,
  ) {
    const attributesIn = (folder: string): string => tree.textIfThere(child(folder, '.gitattributes'))
    this.gitignores = new IgnoreFiles((folder) => tree.textIfThere(child(folder, '.gitignore')), budget)
    this.submodules = new Submodules(tree)
    this.exportIgnores = new IgnoreFiles((folder) => exportIgnorePatterns(attributesIn(folder)), budget)
  }

  explain(path: string, mayBeFolder: boolean, projectRoot: string): Omission | undefined {
    const way = [...ancestors(path), path]
    const subRepos = this.subReposOf(projectRoot)
    if (way.some((folder) => subRepos.has(folder) && this.tree.entries(folder).size === 0)) return 'sub-repo'
    if (leavesRepository(path)) return undefined
    if (way.some((folder) => this.submodules.isUnfetched(folder))) return 'submodule'
    const folders = ['.', ...ancestors(path)]
    // If a sparse checkout left out a .gitignore or .gitmodules on the way, the path may be ignored or in a submodule.
    const evidence = folders.flatMap((folder) => [child(folder, '.gitignore'), child(folder, '.gitmodules')])
    if ([path, ...evidence].some((file) => this.isLeftOut(file))) return 'sparse'
    if (this.gitignores.explains(path, mayBeFolder)) return 'ignored'
    // Where a runner has no git, the checkout is an archive.
    const mayBeArchive = !this.tree.entries('.').has('.git')
    return mayBeArchive && this.exportIgnores.explains(path, mayBeFolder) ? 'export-ignore' : undefined
  }

  /** The project's configuration, if it cannot be read and might have listed a folder on the way to `folder`. */
  unreadExcuse(folder: string, projectRoot: string): Problem | undefined {
    const file = configOf(projectRoot)
    const listed = this.tree.exists(file) ? this.contents.read(file, readSubRepos) : []
    if (typeof listed !== 'string' || this.tree.entries(folder).size > 0) return undefined
    const message = `${UNPARSED[listed]}, so its sub_repos are not known and a missing folder does not block`
    return { file, line: null, message }
  }

  /** As git decides it, from the `.gitignore` files alone: other sources of patterns differ from machine to machine. */
  isIgnored(path: string, isFolder: boolean): boolean {
    return this.gitignores.matches(path, isFolder)
  }

  /** Whether a sparse checkout left out a file of this name. */
  leavesOutAny(name: string): boolean {
    return (this.sparseNames ??= new Set(this.tree.disk.leftOut().map(baseName))).has(name)
  }

  private isLeftOut(path: string): boolean {
    this.sparse ??= new Set(this.tree.disk.leftOut().flatMap((file) => [...ancestors(file), file]))
    return this.sparse.has(path) && !this.tree.exists(path)
  }

  private subReposOf(projectRoot: string): Set<string> {
    return cached(this.subRepos, projectRoot, () => {
      const listed = this.contents.read(configOf(projectRoot), readSubRepos)
      const entries = typeof listed === 'string' ? [] : listed
      return new Set(entries.map((entry) => this.tree.join(projectRoot, entry)))
    })
  }
}

function configOf(projectRoot: string): string {
  return child(projectRoot, `${PLANNING}/config.json`)
}

function readSubRepos(text: string): string[] {
  const config: unknown = JSON.parse(text.trim() || '{}')
  return [dig(config, 'sub_repos'), dig(config, 'planning', 'sub_repos')].flatMap(stringsOf)
}
