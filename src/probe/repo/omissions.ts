import type { Budget } from '../../basics/budget.js'
import { cached, dig, stringsOf } from '../../basics/collections.js'
import { MAX_MANIFEST_BYTES, type Problem, Unreadable, attempt } from '../../basics/limits.js'
import { ancestors, baseName, child, join, leavesRepository } from '../../basics/paths.js'
import { PLANNING } from '../plan/layout.js'
import { type Contents, UNPARSED } from './contents.js'
import { IgnoreFiles, exportIgnorePatterns } from './ignore-files.js'
import type { Tree } from './tree.js'

export type Omission = 'ignored' | 'submodule' | 'sub-repo' | 'sparse' | 'export-ignore'

/** The reasons for which a checkout lacks something that its author has. */
export class Omissions {
  private readonly gitignores: IgnoreFiles
  private readonly exportIgnores: IgnoreFiles
  private readonly submodules = new Map<string, Set<string>>()
  private readonly subRepos = new Map<string, Set<string>>()
  private sparse: Set<string> | undefined
  private sparseNames: Set<string> | undefined

  constructor(
    private readonly tree: Tree,
    private readonly contents: Contents,
    budget: Budget,
  ) {
    const attributesIn = (folder: string): string => this.textOf(child(folder, '.gitattributes'))
    this.gitignores = new IgnoreFiles((folder) => this.textOf(child(folder, '.gitignore')), budget)
    this.exportIgnores = new IgnoreFiles((folder) => exportIgnorePatterns(attributesIn(folder)), budget)
  }

  explain(path: string, mayBeFolder: boolean, projectRoot: string): Omission | undefined {
    const way = [...ancestors(path), path]
    const unfetched = (repositories: Set<string>): boolean =>
      way.some((folder) => repositories.has(folder) && this.tree.entries(folder).size === 0)

    if (unfetched(this.subReposOf(projectRoot))) return 'sub-repo'
    if (leavesRepository(path)) return undefined
    const folders = ['.', ...ancestors(path)]
    if (folders.some((folder) => unfetched(this.submodulesOf(folder)))) return 'submodule'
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

  private submodulesOf(folder: string): Set<string> {
    return cached(this.submodules, folder, () => {
      const paths = this.textOf(child(folder, '.gitmodules')).matchAll(/^[ \t]*path[ \t]*=(.*)/gm)
      return new Set(Array.from(paths, ([, path = '']) => join(folder, path.trim().replaceAll('"', ''))))
    })
  }

  private subReposOf(projectRoot: string): Set<string> {
    return cached(this.subRepos, projectRoot, () => {
      const listed = this.contents.read(configOf(projectRoot), readSubRepos)
      const entries = typeof listed === 'string' ? [] : listed
      return new Set(entries.map((entry) => this.tree.join(projectRoot, entry)))
    })
  }

  private textOf(file: string): string {
    const text =
      this.tree.lookup(file).kind === 'file' ? attempt(() => this.tree.readText(file, MAX_MANIFEST_BYTES)) : ''
    if (text instanceof Unreadable) throw new Unreadable(`needs ${file}, which ${text.message}`)
    return text
  }
}

function configOf(projectRoot: string): string {
  return child(projectRoot, `${PLANNING}/config.json`)
}

function readSubRepos(text: string): string[] {
  const config: unknown = JSON.parse(text.trim() || '{}')
  return [dig(config, 'sub_repos'), dig(config, 'planning', 'sub_repos')].flatMap(stringsOf)
}
