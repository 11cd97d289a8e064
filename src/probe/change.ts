// A checkout, a change and its base -> the report. The one owner of every scope.
import { type Problem, Unreadable, attempt, generalProblem } from './basics/limits.js'
import { type Change, changedPlans, ignoredPlans, openUnchangedPlans } from './changed-plans.js'
import { type Selection, probeSelected, reportOn } from './probe.js'
import { type Repo, openRepo } from './repo/repo.js'
import { Tree } from './repo/tree.js'
import { editedPlan, unchangedPlan } from './report/against-base.js'
import type { Review } from './report/findings.js'
import { type PlanResult, PlanResults, skipped } from './report/plan-results.js'
import { type Report, isShown } from './report/report.js'
import { isSettingsFile } from './settings.js'

/** `within` narrows the plans. */
export async function probeChange(repo: Repo, change: Change, within?: Selection): Promise<Report> {
  const head = new PlanResults(repo)
  const { plans, problems, comparedPlans } = await probeChangedPlans(head, change, within)
  return {
    ...reportOn(plans, { ...within, files: [], problems }, head),
    ...(comparedPlans ? { comparedPlans } : {}),
    ...(editsSettings(change.files) && { settingsChanged: true }),
  }
}

export function editsSettings(files: Change['files']): boolean {
  return files.some(({ path, from = path }) => isSettingsFile(path) || isSettingsFile(from))
}

interface Probed {
  plans: PlanResult[]
  problems: Problem[]
  comparedPlans?: number
}

export async function probeChangedPlans(head: PlanResults, change: Change, within?: Selection): Promise<Probed> {
  const { repo } = head
  const { scope } = repo.settings
  const hasBase = (scope === 'affected' || scope === 'new') && change.files.length > 0
  const all = hasBase || change.ignored?.length ? (within ?? repo.plans.find()) : { files: [] }
  const ignored = ignoredPlans(repo, change, all)
  const changed = changedPlans(repo, change, within)
  const plans = [...probeSelected(head, changed), ...ignored.map((file) => skipped(file, 'ignored'))]
  if (!hasBase) return { plans, problems: changed.problems }

  const open = openUnchangedPlans(repo, change, all, ignored)
  const problems = [...changed.problems, ...open.problems]
  /** Plan -> its path at the base, for those that answer only for what is new. */
  const edits = scope === 'new' ? change.files.filter(({ status }) => status === 'edited') : []
  const edited = new Map(edits.map(({ path, from = path }) => [path, from]))
  // Most plans give nothing to compare, and for those the base is not read.
  const removes = change.files.some(({ status, from }) => status === 'removed' || from !== undefined)
  const mayLoseTarget = ({ rows }: PlanResult): boolean => removes && rows.some(({ promisedBy }) => promisedBy)
  const hasOwnPast = ({ file, rows }: PlanResult): boolean => edited.has(file) && rows.some(isShown)
  if (open.files.length === 0 && !plans.some((plan) => hasOwnPast(plan) || mayLoseTarget(plan))) {
    return { plans, problems }
  }

  const compared = await withBase(repo, change, (base) => {
    const now = new PlanResults(repo, { ...head.options, base: base.repo.tree })
    const ofChanged = plans.map((plan) => {
      const result = mayLoseTarget(plan) ? now.of(plan.file) : plan
      return hasOwnPast(result) ? editedPlan(plan.file, edited.get(plan.file) ?? plan.file, now, base) : result
    })
    const ofUnchanged = open.files.flatMap((file) => {
      const plan = head.of(file)
      if (plan.skipped === 'unreadable') return plan
      const mayDiffer = plan.problems.length > 0 || plan.rows.some(isShown) || mayLoseTarget(plan)
      return (mayDiffer ? unchangedPlan(file, now, base) : undefined) ?? []
    })
    return [...ofChanged, ...ofUnchanged]
  })
  if (!(compared instanceof Unreadable)) return { plans: compared, problems, comparedPlans: open.files.length }

  const effect = `unchanged plans were not checked${scope === 'new' ? ', and edited ones do not block' : ''}`
  return {
    plans: plans.map((plan) => (hasOwnPast(plan) ? head.reviewed(plan.file, withoutBlockers) : plan)),
    problems: [...problems, generalProblem(`The base could not be rebuilt, so ${effect}: ${compared.message}`)],
  }
}

const withoutBlockers: Review = (findings) =>
  findings.map(({ finding }) => (finding.severity === 'blocker' ? { ...finding, severity: 'warning' } : finding))

async function withBase<T>(repo: Repo, { base }: Change, work: (base: PlanResults) => T): Promise<T | Unreadable> {
  if (base instanceof Unreadable) return base
  for (;;) {
    const result = attempt(() => work(new PlanResults(openRepo(new Tree(base.disk()), repo.settings, repo.budget))))
    // What the base did not get to is not new.
    if (repo.budget.isOver) return new Unreadable('the run used up its budget.')
    const fetched = await base.fetchWanted()
    if (fetched !== true) return fetched || result
  }
}
