// Finding every plan that the `plans` setting names.
import { join } from 'node:path'
import { planMatcher } from '../probe/plan/matcher.js'
import { type Found, findPlans, leftOutPlans } from '../probe/repo/find-plans.js'
import type { Tree } from '../probe/repo/tree.js'
import { messageOf } from './log.js'

export async function findAllPlans(globs: readonly string[], root: string, tree: Tree): Promise<Found> {
  const { isCandidate } = planMatcher(globs)
  const included = globs.filter((glob) => !glob.startsWith('!'))
  if (included.length === 0) return findPlans(tree, '.', isCandidate)
  // The search gets only each glob's literal start, and no link: the matcher decides, as it does for a changed file.
  const starts = included
    .map((glob) => glob.replace(/(?:^|\/)[^/]*[*?[\\].*/s, '') || '.')
    .filter((start) => {
      const found = tree.lookup(start)
      return found.kind !== 'outside' && found.kind !== 'missing' && found.real === start
    })
  const sparse = leftOutPlans(tree, isCandidate)
  try {
    const glob = await import('@actions/glob')
    const patterns = starts.map((start) => join(root, start).replace(/[[*?]/g, '[$&]'))
    const paths = await (
      await glob.create(patterns.join('\n'), { followSymbolicLinks: false, matchDirectories: false })
    ).glob()
    const files = paths.flatMap((path) => tree.disk.locate(path) ?? []).filter(isCandidate)
    return { ...sparse, files: [...files, ...sparse.files] }
  } catch (error) {
    const message = `The search for the "plans" globs failed (${messageOf(error)}). Narrow them to folders that can be read.`
    return { files: [], problems: [{ file: null, line: null, message }] }
  }
}
