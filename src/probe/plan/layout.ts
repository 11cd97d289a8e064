// What a file's path says about it.
import { NEVER_WALKED, baseName, parent } from '../basics/paths.js'

export const PLANNING = '.planning'

const PLAN = /(?:^|[/-])plan\.md$|(?:^|\/)plans\/(?:[^/]*-)?plan-[^/]*\.md$/i
const COMPANION = /(?:-summary|-outline|\.pre-bounce|(?:^|[/-])plan-(?:review|check))\.md$/i
const ARCHIVE = /(?:^|\/)\.planning\/(?:workstreams\/[^/]+\/)?(?:milestones|archive)\//i

export function isPlan(file: string): boolean {
  return PLAN.test(file) && mayBePlan(file)
}

/** False for what is never a plan, whatever pattern it matches: a plan's companions, and dependencies' files. */
export function mayBePlan(file: string): boolean {
  return !COMPANION.test(file) && !file.split('/').some((name) => NEVER_WALKED.has(name))
}

export function isArchived(path: string): boolean {
  return ARCHIVE.test(path)
}

/** The folder of the plan's phase, which takes in its `plans/` subfolder. */
export function phaseOf(file: string): string {
  const folder = parent(file)
  return baseName(folder).toLowerCase() === 'plans' ? parent(folder) : folder
}

/** The folder that holds the path's `.planning`, else the repository root. */
export function projectRootOf(path: string): string {
  const end = `${path}/`.lastIndexOf(`/${PLANNING}/`)
  return end < 0 ? '.' : path.slice(0, end)
}

/** The names that the plan's summary may have: with the plan's slug, and without. */
export function summaryNames(file: string): string[] {
  const name = baseName(file)
  const swapped = name.replace(/^(.*)plan/i, '$1SUMMARY')
  const number = /^((?:[a-z]\w*-)?\d[\da-z.]*-\d+[a-z]?)-/i.exec(name)?.[1]
  return [...(swapped === name ? [] : [swapped]), ...(number ? [`${number}-SUMMARY.md`] : [])]
}
