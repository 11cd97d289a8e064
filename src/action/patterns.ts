// The `plans` input.
import picomatch from 'picomatch'
import { join } from 'node:path'
import { isPlan, mayBePlan } from '../probe/plan/layout.js'
import { type Found, findPlans, leftOutPlans } from '../probe/repo/find-plans.js'
import type { Tree } from '../probe/repo/tree.js'
import { messageOf } from './log.js'

/** The syntax of @actions/glob, so that a changed file can be matched by its name, without a search of the disk. */
const SYNTAX = { dot: true, nobrace: true, noextglob: true, nonegate: true }

export function planMatcher(patterns: string[]): (file: string) => boolean {
  if (patterns.length === 0) return isPlan
  const rules = patterns.map((pattern) => {
    const glob = pattern.replace(/^!/, '').replace(/[()|]/g, '\\$&')
    const excludes = pattern.startsWith('!')
    return { excludes, matches: picomatch(excludes ? [glob, `${glob}/**`] : glob, SYNTAX) }
  })
  const selected = onlyExcludes(patterns) ? isPlan : () => false
  return (file) => {
    const rule = rules.findLast(({ matches }) => matches(file))
    return rule ? !rule.excludes && mayBePlan(file) : selected(file)
  }
}

export async function findAllPlans(patterns: string[], root: string, tree: Tree): Promise<Found> {
  const matches = planMatcher(patterns)
  if (onlyExcludes(patterns)) {
    const { files, problems } = findPlans(tree, '.')
    return { files: files.filter(matches), problems }
  }
  const sparse = leftOutPlans(tree, matches)
  try {
    const glob = await import('@actions/glob')
    const literalRoot = root.replace(/[[*?]/g, '[$&]')
    const included = patterns.filter((pattern) => !pattern.startsWith('!')).map((pattern) => join(literalRoot, pattern))
    const options = { followSymbolicLinks: false, implicitDescendants: false, matchDirectories: false }
    const paths = await (await glob.create(included.join('\n'), options)).glob()
    const files = paths.flatMap((path) => tree.disk.locate(path) ?? []).filter(matches)
    return { ...sparse, files: [...files, ...sparse.files] }
  } catch (error) {
    const message = `The search for the "plans" globs failed (${messageOf(error)}). Narrow them to folders that can be read.`
    return { files: [], problems: [{ file: null, line: null, message }] }
  }
}

/** With nothing but exclusions, they apply to the standard plan names. */
function onlyExcludes(patterns: string[]): boolean {
  return patterns.every((pattern) => pattern.startsWith('!'))
}
