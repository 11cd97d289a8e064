// What blocks in a record that a change brings. docs/action.md gives the rule.
//
// In a record, a missing directory or manifest is only `stale_target`, since it may have gone after the command ran.
// Among the changed plans it is a blocker after all, unless one of the excuses below holds.
import { type Problem, Unreadable, generalProblem } from '../../basics/limits.js'
import { ancestors } from '../../basics/paths.js'
import { type CheckedCommand, type CheckedFinding, type CheckedPlan, mapFindings } from '../check/checked.js'
import { isShown } from '../contract/report.js'
import type { Sighting } from '../faults/fault.js'
import type { PlanCommand } from '../plan/elements.js'
import { EverDeclared } from '../promises/ever-declared.js'
import type { Repo } from '../repo/repo.js'
import type { Change } from './change.js'
import { Past } from './past.js'

/** What a command of a record misses. */
interface Miss extends Sighting {
  plan: string
  command: PlanCommand
}

const SAID = {
  submodule: "It is not known whether that was there once: a submodule's history is not looked up.",
  declared: 'A plan declares that path, so it may have been there when the command ran.',
  target: 'An earlier commit has that path, so it may have been there when the command ran.',
  command: 'The base has this command in an executed plan too.',
  unknown: 'It could not be looked up whether the command may have run.',
  never:
    'But no earlier commit that was found has that path, no plan declares it, and the base has this command in no executed plan.',
}
type Verdict = keyof typeof SAID

const ONLY_WARNS = 'The base or the history could not be asked, so what an executed plan misses only warns. The cause:'

/** `executed` maps each plan that the change executes to the summary that it adds. */
export async function judgeRecords(
  plans: CheckedPlan[],
  change: Change,
  executed: ReadonlyMap<string, string>,
  repo: Repo,
): Promise<{ plans: CheckedPlan[]; problems: Problem[] }> {
  const judge = new Judge(change, repo)
  const listed = new Set(change.files.map(({ path }) => path))
  const judged: CheckedPlan[] = []
  for (const plan of plans) {
    const summary = executed.get(plan.entry.file)
    const worded = summary === undefined ? plan : mapFindings(plan, (finding) => asExecutedNow(finding, summary))
    // A list that is not whole may lack any plan, and then there is no history.
    const mayBeChanged = summary !== undefined || listed.has(plan.entry.file) || change.history instanceof Unreadable
    judged.push(mayBeChanged ? await judge.plan(worded) : worded)
  }
  return { plans: judged, problems: judge.problems }
}

function asExecutedNow(finding: CheckedFinding, summary: string): CheckedFinding {
  const { ifExecutedNow: message, ifNeverThere, evidence } = finding
  if (message === undefined) return finding
  return {
    ...finding,
    message,
    evidence: [...evidence, { file: summary, note: 'is the summary that this change adds' }],
    ifNeverThere: ifNeverThere && { ...ifNeverThere, finding: asExecutedNow(ifNeverThere.finding, summary) },
  }
}

class Judge {
  readonly problems: Problem[] = []
  private readonly declared: EverDeclared
  private readonly past: Past | Unreadable

  constructor(
    { history, files }: Change,
    private readonly repo: Repo,
  ) {
    this.declared = new EverDeclared(repo)
    this.past = history instanceof Unreadable ? history : new Past(history, files, repo)
  }

  async plan(plan: CheckedPlan): Promise<CheckedPlan> {
    const commands: CheckedCommand[] = []
    for (const command of plan.commands) {
      const findings: CheckedFinding[] = []
      for (const finding of command.findings) findings.push(await this.finding(finding, command, plan))
      commands.push({ ...command, findings })
    }
    return { ...plan, commands }
  }

  private async finding(
    stale: CheckedFinding,
    { written }: CheckedCommand,
    { entry }: CheckedPlan,
  ): Promise<CheckedFinding> {
    // A `stale_target` that is silenced stays so: by the settings, by a comment, or as an old finding under `new`.
    if (!stale.ifNeverThere || !isShown(stale)) return stale
    const verdict = await this.verdictOn({ ...stale.ifNeverThere, plan: entry.file, command: written })
    const finding = verdict === 'never' ? stale.ifNeverThere.finding : stale
    return { ...finding, message: `${finding.message} ${SAID[verdict]}` }
  }

  /** The cheapest excuse is tried first. One that cannot be tried matters only if no other holds. */
  private async verdictOn(miss: Miss): Promise<Verdict> {
    const { past } = this
    if ([miss.plan, ...miss.paths].some((path) => this.isInSubmodule(path))) return 'submodule'
    const declared = this.declared.by(miss.need, miss.plan)
    if (declared === true) return 'declared'
    const hadTarget = past instanceof Unreadable ? past : await past.hadTarget(miss).catch(unreadable)
    if (hadTarget === true) return 'target'
    const hadCommand =
      past instanceof Unreadable ? past : await past.hadCommand(miss.command, miss.plan).catch(unreadable)
    if (hadCommand === true) return 'command'

    const unasked = [hadTarget, hadCommand].find((answer) => answer instanceof Unreadable)
    if (unasked) this.problems.push(generalProblem(`${ONLY_WARNS} ${unasked.message}`))
    if (declared) this.problems.push(declared)
    return unasked || declared ? 'unknown' : 'never'
  }

  private isInSubmodule(path: string): boolean {
    return ancestors(path).some((folder) => this.repo.tree.entries(folder).has('.git'))
  }
}

/** For `.catch`: returns `Unreadable` as a value, and rethrows any other error, which is a bug. */
function unreadable(error: unknown): Unreadable {
  if (error instanceof Unreadable) return error
  throw error
}
