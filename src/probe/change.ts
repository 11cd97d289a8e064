// A checkout, a change and its base -> the report. The one owner of every scope.
import { groupBy } from './basics/collections.js'
import { type Problem, Unreadable, attempt, generalProblem } from './basics/limits.js'
import { type Change, type ChangedPath, changedPlans, ignoredPlans, openUnchangedPlans } from './changed-plans.js'
import { pastsOf, replacedPlans } from './pasts.js'
import { phaseOf } from './plan/layout.js'
import { type Selection, probeSelected, reportOn, withPhases } from './probe.js'
import { type Repo, openRepo } from './repo/repo.js'
import { Tree } from './repo/tree.js'
import { editedPlans, unchangedPlan } from './report/against-base.js'
import type { Review } from './report/findings.js'
import { type PlanResult, PlanResults, skipped } from './report/plan-results.js'
import { type Report, type Row, isShown } from './report/report.js'
import { isSettingsFile } from './settings.js'

/** `within` narrows the plans. */
export async function probeChange(repo: Repo, change: Change, within?: Selection): Promise<Report> {
  const head = new PlanResults(repo)
  const probed = await probeChangedPlans(head, change, within)
  for (const other of change.otherParents ?? []) {
    probed.plans = newToBoth(probed.plans, (await probeChangedPlans(head, other, within)).plans)
  }
  const { plans, problems, comparedPlans } = probed
  return {
    ...withPhases(reportOn(plans, { ...within, files: [], problems }, repo), within ?? {}, head),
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

async function probeChangedPlans(head: PlanResults, change: Change, within?: Selection): Promise<Probed> {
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
  // Under `new`, a plan that was there before answers only for what is new in it.
  const replaced = scope === 'new' ? replacedPlans(change, repo) : new Map<string, ChangedPath[]>()
  // Most plans give nothing to compare, and for those the base is not read.
  const removes = change.files.some(({ status, from }) => status === 'removed' || from !== undefined)
  const mayLoseTarget = ({ rows }: PlanResult): boolean => removes && rows.some(({ promisedBy }) => promisedBy)
  const mayHavePast = ({ file, rows }: PlanResult): boolean => replaced.has(phaseOf(file)) && rows.some(isShown)
  if (open.files.length === 0 && !plans.some((plan) => mayHavePast(plan) || mayLoseTarget(plan))) {
    return { plans, problems }
  }

  const compared = await withBase(repo, change, (base) => {
    const now = new PlanResults(repo, { base: base.repo.tree })
    const results = plans.map((plan) => (mayLoseTarget(plan) ? now.of(plan.file) : plan))
    const reviewed = new Map<string, PlanResult>()
    for (const [phase, ofPhase] of groupBy(results, ({ file }) => phaseOf(file))) {
      const wanted = new Set(ofPhase.filter(mayHavePast).map(({ file }) => file))
      if (wanted.size === 0) continue
      const pasts = [...pastsOf(ofPhase, replaced.get(phase) ?? [], repo, base.repo)].filter(([file]) =>
        wanted.has(file),
      )
      for (const plan of editedPlans(pasts, now, base)) reviewed.set(plan.file, plan)
    }
    const ofChanged = results.map((plan) => reviewed.get(plan.file) ?? plan)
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
  const edited = new Set([...replaced.values()].flat().map(({ path }) => path))
  const lowered = (plan: PlanResult): PlanResult =>
    mayHavePast(plan) && edited.has(plan.file) ? head.reviewed(plan.file, withoutBlockers) : plan
  const problem = generalProblem(`The base could not be rebuilt, so ${effect}: ${compared.message}`)
  return { plans: plans.map(lowered), problems: [...problems, problem] }
}

/** A merge answers for what neither parent has. Of each command, the milder row counts. */
function newToBoth(ours: PlanResult[], theirs: PlanResult[]): PlanResult[] {
  const byFile = new Map(theirs.map((plan) => [plan.file, plan]))
  const weightOf = ({ severity }: Row): number => ['none', 'warning', 'blocker'].indexOf(severity)
  return ours.flatMap((plan) => {
    const other = byFile.get(plan.file)
    if (!other) return []
    const twins = new Map(other.rows.map((row) => [`${row.line} ${row.command}`, row]))
    const rows = plan.rows.flatMap((row) => {
      const twin = twins.get(`${row.line} ${row.command}`)
      return twin && weightOf(row) <= weightOf(twin) ? row : (twin ?? [])
    })
    return { ...plan, rows }
  })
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
