// A change answers for the plans that it executes. Most plans of a pull request come with their summaries.
//
// In a record, a missing folder is only `stale_target`, since it may have been moved since. But a plan whose summary the
// change adds was executed on this very change. So there it blocks, unless the target is known to have been there.
import { cached } from '../../basics/collections.js'
import { type Problem, generalProblem } from '../../basics/limits.js'
import { ancestors, baseName } from '../../basics/paths.js'
import { type CheckedFinding, type CheckedPlan, mapFindings } from '../check/checked.js'
import type { Sighting } from '../faults/fault.js'
import { isArchived, isSummary, phaseOf } from '../plan/layout.js'
import { History } from '../promises/history.js'
import type { Repo } from '../repo/repo.js'
import { isExecuted } from '../repo/states.js'
import type { ChangedFiles } from './change.js'
import { withoutNumbers } from './earlier-versions.js'

const NOT_KNOWN = 'Without the whole list it is not known which plans arrive executed, so each stale_target only warns.'

export class Arrivals {
  private readonly addedSummaries = new Set<string>()
  private readonly phasesWithAdded: Set<string>
  /** The phases, without their numbers, from which a summary is removed. */
  private readonly vacated = new Set<string>()
  /** The files that the change edits where they are. */
  private readonly edited = new Set<string>()
  private readonly renamedFrom = new Map<string, string>()
  /** What the change deletes or moves, and the folders above that. */
  private readonly gone = new Set<string>()
  private readonly goneFrom = new Set<string>()
  private readonly shifted = new Map<string, boolean>()
  private readonly judged = new Map<CheckedPlan, CheckedPlan>()
  private readonly history: History
  private readonly whyNotWhole: string | undefined

  constructor(
    { files, whyNotWhole }: ChangedFiles,
    private readonly repo: Repo,
  ) {
    const namesSummary = (path: string | undefined): boolean => path !== undefined && isSummary(baseName(path))
    for (const { path, status, from } of files) {
      const isNew = status === 'added' || (from !== undefined && !namesSummary(from))
      if (isNew && namesSummary(path)) this.addedSummaries.add(path)
      if (status === 'removed' && namesSummary(path)) this.vacated.add(withoutNumbers(phaseOf(path)))
      if (from !== undefined) this.renamedFrom.set(path, from)
      else if (status === 'edited') this.edited.add(path)
      const old = status === 'removed' ? path : from
      if (old !== undefined) this.gone.add(old)
    }
    for (const path of this.gone) for (const folder of ancestors(path)) this.goneFrom.add(folder)
    this.phasesWithAdded = new Set([...this.addedSummaries].map(phaseOf))
    this.history = new History(repo)
    this.whyNotWhole = whyNotWhole
  }

  /** Whether the change adds the plan's summary. */
  includes(file: string): boolean {
    if (!this.phasesWithAdded.has(phaseOf(file)) || isArchived(file)) return false
    const state = this.repo.states.of(file)
    return isExecuted(state) && this.addedSummaries.has(state.shownBy) && !this.mayBeRenumbered(file)
  }

  /** git sees no rename where much of the text has changed too, or where the move is not staged. */
  private mayBeRenumbered(file: string): boolean {
    const phases = [file, this.renamedFrom.get(file) ?? file].map((path) => withoutNumbers(phaseOf(path)))
    return phases.some((phase) => this.vacated.has(phase)) || this.rewritesARecordIn(phaseOf(file))
  }

  /** Where a new plan takes a record's number, git lists both of its files as edited, and the record's as added. */
  private rewritesARecordIn(phase: string): boolean {
    const { plans, states } = this.repo
    const isRewritten = (file: string): boolean => {
      const state = states.of(file)
      return isExecuted(state) && this.edited.has(state.shownBy)
    }
    return cached(this.shifted, phase, () =>
      plans.filesOf(phase).some((file) => this.edited.has(file) && isRewritten(file)),
    )
  }

  /** The plan with a blocker in place of each `stale_target` that the change answers for. */
  judge(plan: CheckedPlan): CheckedPlan {
    if (!plan.commands.some(({ findings }) => findings.some(({ ifArriving }) => ifArriving))) return plan
    if (this.whyNotWhole !== undefined) {
      return { ...plan, problems: [...plan.problems, generalProblem(`${this.whyNotWhole} ${NOT_KNOWN}`)] }
    }
    return this.includes(plan.entry.file) ? cached(this.judged, plan, () => this.withBlockers(plan)) : plan
  }

  private withBlockers(plan: CheckedPlan): CheckedPlan {
    const { file } = plan.entry
    const problems: Problem[] = [...plan.problems]
    const summary = { file: this.repo.states.of(file).shownBy, note: 'is the summary that this change adds' }
    const judged = mapFindings(plan, (stale): CheckedFinding => {
      if (!stale.ifArriving || this.isRemoved(stale.ifArriving)) return stale
      const { finding, need } = stale.ifArriving
      const declared = this.history.declares(need, file)
      if (typeof declared !== 'boolean') problems.push(declared)
      return declared ? stale : { ...finding, evidence: [...finding.evidence, summary] }
    })
    return { ...judged, problems }
  }

  /** A link or a submodule on the way to it is one path in the list. */
  private isRemoved({ paths }: Sighting): boolean {
    return paths.some(
      (path) => this.goneFrom.has(path) || [...ancestors(path), path].some((part) => this.gone.has(part)),
    )
  }
}

/** Of a plan that the change executes and does not edit, only the commands that block for that. Undefined with none. */
export function onlyArrivalBlockers(record: CheckedPlan, arrivals: Arrivals): CheckedPlan | undefined {
  const judged = arrivals.judge(record)
  const commands = judged.commands.filter(({ findings }, index) =>
    findings.some((finding, at) => finding !== record.commands[index]?.findings[at]),
  )
  if (commands.length === 0 && judged.problems.length === 0) return undefined
  return { ...judged, entry: { ...record.entry, unreadTasks: 0, passedOver: [], affected: true }, commands }
}
