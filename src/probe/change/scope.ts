// A change and its base -> the plans and findings that it answers for. The one owner of every scope.
import { withinBudget } from '../../basics/budget.js'
import { groupBy } from '../../basics/collections.js'
import { type Problem, Unreadable, attempt, generalProblem } from '../../basics/limits.js'
import { sortNaturally } from '../../basics/text.js'
import { type CheckedPlan, showsFinding, skipped } from '../check/checked.js'
import { Checker } from '../check/checker.js'
import { type Selection, checkSelected } from '../check/selection.js'
import { phaseOf } from '../plan/layout.js'
import { hidesPlans } from '../repo/find-plans.js'
import { openRepo } from '../repo/repo.js'
import { isExecuted } from '../repo/states.js'
import { Tree } from '../repo/tree.js'
import { type Version, newToBoth, onlyWhatIsCaused, withOldSilenced } from './against-base.js'
import { Arrivals, onlyArrivalBlockers } from './arrivals.js'
import { type Base, type Change, changedPlans, ignoredPlans, openUnchangedPlans, withHeldPlans } from './change.js'
import { ReplacedPlans, earlierVersions } from './earlier-versions.js'

interface CheckedChange {
  plans: CheckedPlan[]
  problems: Problem[]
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
  arrivals: Arrivals
}

/** The checkout, the same with the change's removals in mind, and the base. */
type Checkers = Record<'head' | 'afterChange' | 'base', Checker>

/** `within` narrows the plans. */
export async function checkChange(head: Checker, change: Change, within?: Selection): Promise<CheckedChange> {
  const checked = await againstOneParent(head, change, within)
  let { plans } = checked
  for (const other of change.otherParents ?? []) {
    plans = newToBoth(plans, (await againstOneParent(head, other, within)).plans)
  }
  return { ...checked, plans }
}

async function againstOneParent(head: Checker, listed: Change, within?: Selection): Promise<CheckedChange> {
  const { repo } = head
  const { scope } = repo.settings
  const all = within ?? repo.plans.find()
  const change = withHeldPlans(listed, all, repo.tree)
  const ignored = ignoredPlans(repo, change, all)
  const selected = changedPlans(repo, change, within)
  const arrivals = new Arrivals(change, repo)
  const checked = checkSelected(head, selected).map((plan) => arrivals.judge(plan))
  const changed = [...checked, ...ignored.map((file) => skipped(file, 'ignored'))]
  /** What the scope `changed` gives. */
  function withoutBase(): CheckedPlan[] {
    const listed = new Set(changed.map(({ entry }) => entry.file))
    const executed = all.files.filter((file) => !listed.has(file) && arrivals.includes(file))
    const records = sortNaturally(executed.filter(repo.plans.matcher.isPlan)).map((file) => head.check(file))
    return [...changed, ...records.flatMap((record) => onlyArrivalBlockers(record, arrivals) ?? [])]
  }
  const unread = [...selected.problems, ...(all.problems ?? []).filter(hidesPlans)]
  const usesBase = (scope === 'affected' || scope === 'new') && change.files.length > 0
  if (!usesBase) return { plans: withoutBase(), problems: unread }

  const unchanged = openUnchangedPlans(repo, change, all, ignored)
  const problems = [...unread, ...unchanged.problems]
  const comparison = {
    changed,
    unchanged: unchanged.files,
    replaced: new ReplacedPlans(scope === 'new' ? change.files : [], repo),
    removes: change.files.some(({ status, from }) => status === 'removed' || from !== undefined),
    arrivals,
  }
  if (!needsBase(comparison)) return { plans: changed, problems }

  const compared = change.base instanceof Unreadable ? change.base : await compareWith(change.base, comparison, head)
  if (!(compared instanceof Unreadable)) return { plans: compared, problems, comparedPlans: unchanged.files.length }
  // A blocker is a proof, and only its excuse is in doubt.
  const effect = `unchanged plans were not checked${scope === 'new' ? ', and no old finding in an edited one is excused' : ''}`
  const problem = generalProblem(
    `The base could not be rebuilt, so the scope is "changed": ${effect}. The cause: ${compared.message}`,
  )
  return { plans: withoutBase(), problems: [...problems, problem] }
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
    mayLoseTarget(plan, comparison) ? comparison.arrivals.judge(checkers.afterChange.check(plan.entry.file)) : plan,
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
    const now = descendants.map(([file]) => versionOf(file, afterChange, comparison.arrivals))
    return withOldSilenced(now, before, base.repo.budget)
  })
}

function ifAffected(
  file: string,
  comparison: Comparison,
  { head, afterChange, base }: Checkers,
): CheckedPlan | undefined {
  const { arrivals } = comparison
  const plan = arrivals.judge(head.check(file))
  if (plan.entry.skipped === 'unreadable') return plan
  const mayDiffer = plan.problems.length > 0 || plan.commands.some(showsFinding) || mayLoseTarget(plan, comparison)
  if (!mayDiffer || (base.repo.states.of(file).name !== 'open' && !arrivals.includes(file))) return undefined
  const before = versionOf(file, base)
  return onlyWhatIsCaused(arrivals.judge(afterChange.check(file)), before, base.repo.budget)
}

function versionOf(file: string, checker: Checker, arrivals?: Arrivals): Version {
  const plan = checker.check(file)
  return { plan: arrivals?.judge(plan) ?? plan, isRecord: isExecuted(checker.repo.states.of(file)) }
}
