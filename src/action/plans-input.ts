// The workflow's `plans` input, read as other Actions read their patterns. Those of the settings file never come here:
// a pull request chooses them, and this library backtracks.
import * as glob from '@actions/glob'
import { existsSync, realpathSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import { contains, toPosix } from '../checkout/system-paths.js'
import { quote } from '../probe/basics/text.js'
import { type IsNamedBy, inUsualForm } from '../probe/plan/matcher.js'
import { Tree } from '../probe/repo/tree.js'
import { type Entry, invalid } from '../settings/entry.js'
import { messageOf } from './log.js'

type Folders = Record<'root' | 'workspace', string>
type Expanded = [tree: Tree, gaps: string[]]
const OPTIONS = { followSymbolicLinks: false, implicitDescendants: false }

/** The pattern from the repository root, as the probe takes it. Throws `InvalidSetting`. */
export function fromRoot(entry: Entry, root: string, workspace: string): Entry {
  const [, negation = '', pattern = ''] = /^(!?)\s*(\S.*)?$/s.exec(entry.value) ?? []
  if (pattern === '' || /^~(?:\/|$)/.test(pattern) || !contains(workspace, resolve(root, pattern))) {
    throw invalid(entry, 'globs relative to the checkout, or absolute ones, that stay inside the workspace')
  }
  return { ...entry, mayClimb: true, value: negation + (toPosix(relative(root, resolve(root, pattern))) || '.') }
}

/** Each pattern has a search of its own, so that an error loses no other's plans. The probe's matcher stands in for it. */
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
  // What only the base has, or a sparse checkout left out, was not there to be found.
  const isNamedBy: IsNamedBy = (pattern, path) => (tree.lacks(path) ? undefined : found.get(pattern)?.has(path))
  return [new Tree({ ...tree.disk, isNamedBy }), gaps]
}
