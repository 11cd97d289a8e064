import { cached, dig, stringsOf } from '../basics/collections.js'
import { MAX_MANIFEST_BYTES, MAX_PATH_DEPTH, Unreadable, attempt } from '../basics/limits.js'
import { ancestors, child, join, leavesRepository, relativeTo } from '../basics/paths.js'
import { PLANNING } from '../plan/layout.js'
import type { Contents } from './contents.js'
import { type Gitignore, parseGitignore } from './gitignore.js'
import type { Tree } from './tree.js'

export type Omission = 'ignored' | 'submodule' | 'sub-repo' | 'sparse'

/** No file system has longer names. */
const MAX_NAME_LENGTH = 255

/** The reasons for which a checkout lacks something that its author has. */
export class Omissions {
  private readonly ignores = new Map<string, Gitignore | undefined>()
  private readonly submodules = new Map<string, Set<string>>()
  private readonly subRepos = new Map<string, Set<string>>()
  private sparse: Set<string> | undefined

  constructor(
    private readonly tree: Tree,
    private readonly contents: Contents,
  ) {}

  explain(path: string, projectRoot: string): Omission | undefined {
    const way = [...ancestors(path), path]
    const unfetched = (repositories: Set<string>): boolean =>
      way.some((folder) => repositories.has(folder) && this.tree.entries(folder).size === 0)

    if (unfetched(this.subReposOf(projectRoot))) return 'sub-repo'
    if (leavesRepository(path)) return undefined
    const folders = ['.', ...ancestors(path)]
    if (folders.some((folder) => unfetched(this.submodulesOf(folder)))) return 'submodule'
    // Without the files that would say so, nothing can be shown not to be ignored or a submodule.
    const evidence = folders.flatMap((folder) => [child(folder, '.gitignore'), child(folder, '.gitmodules')])
    if ([path, ...evidence].some((file) => this.isLeftOut(file))) return 'sparse'
    // "logs/*" ignores no folder, yet git keeps no empty one.
    return this.isIgnored(path) || this.isIgnored(`${path}/\0`) ? 'ignored' : undefined
  }

  /** Only `.gitignore` files count: other sources of patterns differ from machine to machine. */
  isIgnored(path: string): boolean {
    const shallow = path
      .split('/', MAX_PATH_DEPTH + 1)
      .map((name) => name.slice(-MAX_NAME_LENGTH))
      .join('/')
    for (const folder of ['.', ...ancestors(shallow)].reverse()) {
      const verdict = this.ignoreOf(folder)?.(relativeTo(folder, shallow))
      if (verdict !== undefined) return verdict
    }
    return false
  }

  private isLeftOut(path: string): boolean {
    this.sparse ??= new Set(this.tree.disk.leftOut().flatMap((file) => [...ancestors(file), file]))
    return this.sparse.has(path) && !this.tree.exists(path)
  }

  private ignoreOf(folder: string): Gitignore | undefined {
    return cached(this.ignores, folder, () => {
      const text = this.textOf(child(folder, '.gitignore'))
      return text === '' ? undefined : parseGitignore(text)
    })
  }

  private submodulesOf(folder: string): Set<string> {
    return cached(this.submodules, folder, () => {
      const paths = this.textOf(child(folder, '.gitmodules')).matchAll(/^[ \t]*path[ \t]*=(.*)/gm)
      return new Set(Array.from(paths, ([, path = '']) => join(folder, path.trim().replaceAll('"', ''))))
    })
  }

  private subReposOf(projectRoot: string): Set<string> {
    return cached(this.subRepos, projectRoot, () => {
      const file = child(projectRoot, `${PLANNING}/config.json`)
      const listed = this.contents.read(file, readSubRepos)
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

function readSubRepos(text: string): string[] {
  const config: unknown = JSON.parse(text)
  return [dig(config, 'sub_repos'), dig(config, 'planning', 'sub_repos')].flatMap(stringsOf)
}
