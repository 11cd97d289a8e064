// A change and its base -> the plans and findings that it answers for. The one owner of every scope.
import { withinBudget } from '../../basics/budget.js'
import { groupBy } from '../../basics/collections.js'
import { type Problem, Unreadable, attempt, generalProblem } from '../../basics/limits.js'
import { type CheckedPlan, showsFinding, skipped } from '../check/checked.js'
import { Checker } from '../check/checker.js'
import { type Selection, checkSelected } from '../check/selection.js'
import { phaseOf } from '../plan/layout.js'
import { openRepo } from '../repo/repo.js'
import { isExecuted } from '../repo/states.js'
import { Tree } from '../repo/tree.js'
import { type Version, newToBoth, onlyWhatIsCaused, withOldSilenced } from './against-base.js'
import type { Base, Change } from './change.js'
import {
  absentSummaries,
  changedPlans,
  hiddenPlans,
  ignoredPlans,
  openUnchangedPlans,
  withUnlistedPlans,
} from './changed-plans.js'
import { ReplacedPlans, earlierVersions } from './earlier-versions.js'
import { executedPlans } from './executed.js'
import { judgeRecords } from './records.js'

export interface Choice {
  /** Narrows the plans. */
  within?: Selection | undefined
  /** The change chooses no plan, and only says what blocks in those that it brings. */
  checksAll?: boolean
}

interface CheckedChange {
  plans: CheckedPlan[]
  problems: readonly Problem[]
  /** How many unchanged plans were held against the base. */
  comparedPlans?: number
}

/** What has to be held against the base. */
interface Comparison {
  changed: CheckedPlan[]
  /** The plans that the change leaves alone, and that may have been open at the base. */
  unchanged: string[]
  /** Only under `scope: new` are there any. */
  replaced: ReplacedPlans
  /** The change removes or renames a file. */
  removes: boolean
}

/** The checkout, the same with the change's removals in mind, and the base. */
type Checkers = Record<'head' | 'afterChange' | 'base', Checker>

/** The list of files says what is read. The base and the history say what blocks. */
export async function checkChange(head: Checker, change: Change, choice: Choice): Promise<CheckedChange> {
  const { repo } = head
  const { within, checksAll } = choice
  const all = within ?? repo.plans.find()
  const executed = executedPlans(change.files, all.files, repo)
  const checked = checksAll
    ? { plans: checkSelected(head, { ...all, executed }), problems: all.problems ?? [] }
    : await againstParents(head, change, all, within)
  const { plans, problems } = await judgeRecords(checked.plans, change, executed, repo)
  return { ...checked, plans, problems: [...checked.problems, ...problems] }
}

async function againstParents(
  head: Checker,
  change: Change,
  all: Selection,
  within?: Selection,
): Promise<CheckedChange> {
  const checked = await againstOneParent(head, change, all, within)
  let { plans } = checked
  for (const other of change.otherParents ?? []) {
    plans = newToBoth(plans, (await againstOneParent(head, other, all, within)).plans)
  }
  return { ...checked, plans }
}

async function againstOneParent(
  head: Checker,
  listed: Change,
  all: Selection,
  within?: Selection,
): Promise<CheckedChange> {
  const { repo } = head
  const { scope } = repo.settings
  const executed = executedPlans(listed.files, all.files, repo)
  const change = withUnlistedPlans(listed, all, executed)
  const ignored = ignoredPlans(repo, change, all)
  const selected = changedPlans(repo, change, within)
  const checked = checkSelected(head, { ...selected, executed })
  const changed = [...checked, ...ignored.map((file) => skipped(file, 'ignored'))]
  const unread = [
    ...selected.problems,
    ...absentSummaries(repo, change, all, selected),
    ...hiddenPlans(repo, change, all),
  ]
  const usesBase = (scope === 'affected' || scope === 'new') && change.files.length > 0
  if (!usesBase) return { plans: changed, problems: unread }

  const unchanged = openUnchangedPlans(repo, change, all, ignored)
  const problems = [...unread, ...unchanged.problems]
  const comparison = {
    changed,
    unchanged: unchanged.files,
    replaced: new ReplacedPlans(scope === 'new' ? change.files : [], repo),
    removes: change.files.some(({ status, from }) => status === 'removed' || from !== undefined),
  }
  if (!needsBase(comparison)) return { plans: changed, problems }

  const compared = change.base instanceof Unreadable ? change.base : await compareWith(change.base, comparison, head)
  if (!(compared instanceof Unreadable)) return { plans: compared, problems, comparedPlans: unchanged.files.length }
  // A blocker is a proof, and only its excuse is in doubt.
  const effect = `unchanged plans were not checked${scope === 'new' ? ', and no old finding in an edited one is excused' : ''}`
  const problem = generalProblem(
    `The base could not be rebuilt, so the scope is "changed": ${effect}. The cause: ${compared.message}`,
  )
  return { plans: changed, problems: [...problems, problem] }
}

/** Most changes give nothing to compare, and for those the base is not read. */
function needsBase(comparison: Comparison): boolean {
  const mayDiffer = (plan: CheckedPlan): boolean => mayHaveExcuse(plan, comparison) || mayLoseTarget(plan, comparison)
  return comparison.unchanged.length > 0 || comparison.changed.some(mayDiffer)
}

function mayHaveExcuse({ entry, commands }: CheckedPlan, { replaced }: Comparison): boolean {
  return commands.some(showsFinding) && replaced.candidatesFor(phaseOf(entry.file)).length > 0
}

/** What looks promised may be something that the change has removed. */
function mayLoseTarget({ commands }: CheckedPlan, { removes }: Comparison): boolean {
  return removes && commands.some(({ promisedBy }) => promisedBy)
}

/** A comparison cannot wait for a file of the base. So it is made again, until it has had all that it asks for. */
async function compareWith(base: Base, comparison: Comparison, head: Checker): Promise<CheckedPlan[] | Unreadable> {
  const { settings, budget } = head.repo
  for (;;) {
    const tree = new Tree(base.disk())
    const afterChange = new Checker(head.repo, tree)
    const checkers = { head, afterChange, base: new Checker(openRepo(tree, settings, budget)) }
    const compared = withinBudget(() => attempt(() => compare(comparison, checkers)))
    // A finding that the base did not get to would look new.
    if (!compared || budget.isOver) return new Unreadable('the run used up its budget.')

    const fetch = await base.fetchWanted()
    if (fetch instanceof Unreadable) return fetch
    if (fetch === 'nothing-wanted') return compared
  }
}

function compare(comparison: Comparison, checkers: Checkers): CheckedPlan[] {
  const changed = comparison.changed.map((plan) =>
    mayLoseTarget(plan, comparison) ? checkers.afterChange.check(plan.entry.file) : plan,
  )
  const edited = excuseEdited(changed, comparison, checkers)
  const byFile = new Map(edited.map((plan) => [plan.entry.file, plan]))
  const affected = comparison.unchanged.flatMap((file) => ifAffected(file, comparison, checkers) ?? [])
  return [...changed.map((plan) => byFile.get(plan.entry.file) ?? plan), ...affected]
}

/** The changed plans that have a finding and an earlier version, with their old findings silenced. */
function excuseEdited(plans: CheckedPlan[], comparison: Comparison, checkers: Checkers): CheckedPlan[] {
  const { afterChange, base } = checkers
  const wanted = new Set(plans.filter((plan) => mayHaveExcuse(plan, comparison)).map(({ entry }) => entry.file))
  if (wanted.size === 0) return []
  const pairs = [...earlierVersions(plans, comparison.replaced, afterChange.repo, base.repo)]
  // Two plans may come from one, as after a split.
  const byOrigin = groupBy(
    pairs.filter(([file]) => wanted.has(file)),
    ([, was]) => was,
  )
  return [...byOrigin].flatMap(([was, descendants]) => {
    const before = versionOf(was, base)
    const now = descendants.map(([file]) => versionOf(file, afterChange))
    return withOldSilenced(now, before, base.repo.budget)
  })
}

function ifAffected(
  file: string,
  comparison: Comparison,
  { head, afterChange, base }: Checkers,
): CheckedPlan | undefined {
  const plan = head.check(file)
  if (plan.entry.skipped === 'unreadable') return plan
  const mayDiffer = plan.problems.length > 0 || plan.commands.some(showsFinding) || mayLoseTarget(plan, comparison)
  if (!mayDiffer || base.repo.states.of(file).name !== 'open') return undefined
  const before = versionOf(file, base)
  return onlyWhatIsCaused(afterChange.check(file), before, base.repo.budget)
}

function versionOf(file: string, checker: Checker): Version {
  return { plan: checker.check(file), isRecord: isExecuted(checker.repo.states.of(file)) }
}
