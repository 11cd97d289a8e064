// What a file's path says about it.
import { baseName, parent } from '../basics/paths.js'

export const PLANNING = '.planning'

const PLAN = /(?:^|[/-])plan\.md$|(?:^|\/)plans\/(?:[^/]*-)?plan-[^/]*\.md$/i
const COMPANION = /(?:-summary|-outline|\.pre-bounce|(?:^|[/-])plan-(?:review|check))\.md$/i
/** `SUMMARY-02-plan-limits.md`, but not `03-02-summary-page-PLAN.md`. */
const SUMMARY = [/^(?!.*PLAN).*SUMMARY/, /^(?:[\d.]+[a-z]?-)*summary-.*(?<!-plan\.md)$/i]
const NAMED_LIKE_A_PLAN = /(?:^|\/)(?:phases|quick)\/[^/]+\/(?:plans\/)?[^/]*(?:plan-|-plan)[^/]*$/i
const IN_DEPENDENCIES = /(?:^|\/)(?:node_modules|\.git)\//
/** GSD installs its own workflows, `execute-plan.md` among them, in an agent's dot folder. */
const IN_GSD = /(?:^|\/)\.(?!plan)\w[^/]*\/(?:[^/]+\/)?(?:get-shit-done|gsd-core|commands\/gsd)\//
const ARCHIVE = /(?:^|\/)\.planning\/(?:workstreams\/[^/]+\/)?(?:milestones|archive)\//i

export function isPlan(file: string): boolean {
  return PLAN.test(file) && mayBePlan(file)
}

/** False for what is never a plan, whatever pattern it matches: a plan's companions, and the files of dependencies and of GSD. */
export function mayBePlan(file: string): boolean {
  const isSummary = SUMMARY.some((pattern) => pattern.test(baseName(file)))
  return !isSummary && !COMPANION.test(file) && !IN_DEPENDENCIES.test(file) && !IN_GSD.test(file)
}

/** A file of a live phase whose name comes close to a plan's, such as `04-PLAN-01-desk.md`. */
export function isNearlyPlan(file: string): boolean {
  return /\.md$/i.test(file) && NAMED_LIKE_A_PLAN.test(file) && !PLAN.test(file) && mayBePlan(file) && !isArchived(file)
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

/** The names that the plan's summary may have. */
export function summaryNames(file: string): string[] {
  const name = baseName(file)
  const changed = [
    name.replace(/^(.*)plan/i, '$1SUMMARY'),
    name.replace(/plan/i, 'SUMMARY'),
    name.replace(/\.md$/i, '-SUMMARY.md'),
  ]
  // With a milestone prefix the plan's number has three parts.
  const numbers = /^(((?:[a-z]\w*[-.])?\d[\da-z.]*-\d+[a-z]?)(?:-\d+[a-z]?)?)-/i.exec(name)?.slice(1) ?? []
  return [...new Set([...changed, ...numbers.map((number) => `${number}-SUMMARY.md`)])].filter(
    (summary) => summary !== name,
  )
}
