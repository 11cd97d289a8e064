// What a path says: whether it is a plan, which phase it is in, and which phases come before which.
import { baseName, parent } from '../../basics/paths.js'
import { naturalKey } from '../../basics/text.js'

export const PLANNING = '.planning'

const PLAN = /(?:^|[/-])plan\.md$|(?:^|\/)plans\/(?:[^/]*-)?plan-[^/]*\.md$/i
const COMPANION = /(?:-outline|\.pre-bounce|(?:^|[/-])plan-(?:review|check))\.md$/i
/** `SUMMARY-02-plan-limits.md`, but not `03-02-summary-page-PLAN.md`. */
const SUMMARY = [/(?:^|-)summary\.md$/i, /^(?!.*PLAN).*SUMMARY/, /^(?:[\d.]+[a-z]?-)*summary-.*(?<!-plan\.md)$/i]
const NAMED_LIKE_A_PLAN = /(?:^|\/)(?:phases|quick)\/[^/]+\/(?:plans\/)?[^/]*(?:plan-|-plan)[^/]*$/i
const IN_DEPENDENCIES = /(?:^|\/)(?:node_modules|\.git)\//
/** GSD installs its own workflows, `execute-plan.md` among them, in an agent's dot folder. */
const IN_GSD = /(?:^|\/)\.(?!plan)\w[^/]*\/(?:[^/]+\/)?(?:get-shit-done|gsd-core|commands\/gsd)\//
/** A project of GSD's has a folder of its own in `.planning`, and so has a workstream. */
const ARCHIVE =
  /(?:^|\/)\.planning\/(?:(?!phases\/|quick\/|workstreams\/)[^/]+\/)?(?:workstreams\/[^/]+\/)?(?:milestones|archive)\//i

export function isPlan(file: string): boolean {
  return PLAN.test(file) && mayBePlan(file)
}

/** False for what is never a plan, whatever pattern it matches: a plan's companions, and the files of dependencies and of GSD. */
export function mayBePlan(file: string): boolean {
  return !isSummary(baseName(file)) && !COMPANION.test(file) && !IN_DEPENDENCIES.test(file) && !IN_GSD.test(file)
}

export function isSummary(name: string): boolean {
  return SUMMARY.some((pattern) => pattern.test(name))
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

export interface PhaseNumber {
  /** As the folder spells it, without a project code. */
  text: string
  /** Sorts as phases do: 2 < 2.1 < 10 < 12 < 12A, and 1-02 < 1-10 < 2-01. */
  key: string
  code: string | undefined
}

const CODE = String.raw`(?:(?!quick-)([a-z][a-z\d_]*)-|([a-z]+)\.)?`
const PART = String.raw`[a-z]?(?:\.\d+[a-z]?)*`
/** After a milestone comes a phase of two digits: in `05-404-page` and `03-2fa` the slug starts with a digit. */
const NUMBER = new RegExp(String.raw`^${CODE}(\d+${PART}(?:-(?:\d\d${PART}|\d$))?)(?=$|[-_ ])`, 'i')

/** A code with no separator, as in `P0.3-till`. Other lower-case letters start a slug: `s3-upload`, `v2-api`. */
const JOINED_CODE = /^([A-Z]{1,3}|p)(\d+(?:\.\d+)*)(?=$|[-_ ])/

/** The number that a folder's name, or a user's `N`, starts with. */
export function phaseNumber(name: string): PhaseNumber | undefined {
  const [, dashed, dotted, text] = NUMBER.exec(name) ?? []
  if (text === undefined) return joinedNumber(name)
  return { text, key: naturalKey(text), code: (dashed ?? dotted)?.toUpperCase() }
}

export function joinedNumber(name: string): PhaseNumber | undefined {
  const [, code, text] = JOINED_CODE.exec(name) ?? []
  return text === undefined ? undefined : { text, key: naturalKey(text), code: code?.toUpperCase() }
}

/** The `phases/` folder that a phase is in. Quick plans, and plans anywhere else, have none. */
export function seriesOf(phase: string): string | undefined {
  const folder = parent(phase)
  return /(?:^|-)phases$/i.test(baseName(folder)) ? folder : undefined
}

/** The `quick/` folder that a plan's folder is, or is in. */
export function quickFolderOf(phase: string): string | undefined {
  return [phase, parent(phase)].find((folder) => baseName(folder) === 'quick')
}
