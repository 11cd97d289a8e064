// The workflow's `plans` input, read as other Actions read their patterns. Those of the settings file never come here:
// a pull request chooses them, and this library backtracks.
import * as glob from '@actions/glob'
import { existsSync, realpathSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import { quote } from '../basics/text.js'
import { contains, toPosix } from '../checkout/system-paths.js'
import { type IsNamedBy, Tree, inUsualForm } from '../probe/index.js'
import { type Entry, invalid } from '../settings/entry.js'
import { messageOf } from './log.js'

type Folders = Record<'root' | 'workspace', string>
type Expanded = [tree: Tree, gaps: string[]]
const OPTIONS = { followSymbolicLinks: false, implicitDescendants: false }

/** Rewrites a pattern so that it starts at the repository root, as the probe wants it. Throws `InvalidSetting`. */
export function fromRoot(entry: Entry, root: string, workspace: string): Entry {
  const [, negation = '', pattern = ''] = /^(!?)\s*(\S.*)?$/s.exec(entry.value) ?? []
  if (pattern === '' || /^~(?:\/|$)/.test(pattern) || !contains(workspace, resolve(root, pattern))) {
    throw invalid(entry, 'globs relative to the checkout, or absolute ones, that stay inside the workspace')
  }
  return { ...entry, mayClimb: true, value: negation + (toPosix(relative(root, resolve(root, pattern))) || '.') }
}

/** Searches for each pattern on its own, so that one error loses no other plans. Returns a tree that knows the results. */
export async function expand(patterns: readonly string[], tree: Tree, { root, workspace }: Folders): Promise<Expanded> {
  const found = new Map<string, Set<string>>()
  const gaps: string[] = []
  for (const pattern of new Set(patterns.map(inUsualForm))) {
    try {
      const start = resolve(root, /^(?:\.\.(?:\/|$))*/.exec(pattern)?.[0] ?? '').replace(/[*?[]/g, '[$&]')
      const rest = pattern.replace(/^\.$|^(?:\.\.(?:\/|$))*/, '')
      const globber = await glob.create(`${start}${sep}${rest}`, OPTIONS)
      // The library does follow the links on the way to where its search starts.
      const leaves = (path: string): boolean =>
        existsSync(path) && !contains(realpathSync(workspace), realpathSync(path))
      if (globber.getSearchPaths().some(leaves)) throw new Error('it links out of the workspace')
      found.set(pattern, new Set((await globber.glob()).map((path) => toPosix(relative(root, path)) || '.')))
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error)
      gaps.push(`The search for the plans ${quote(pattern)} failed (${cause}), so some may have gone unchecked.`)
    }
  }
  // A path that is not on disk could not be found by a search, so the probe's own matcher decides for it.
  const isNamedBy: IsNamedBy = (pattern, path) => (tree.lacks(path) ? undefined : found.get(pattern)?.has(path))
  return [new Tree({ ...tree.disk, isNamedBy }), gaps]
}
