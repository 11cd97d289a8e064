// Filters that keep what a change answers for: the findings that its base does not give.
import type { Budget } from '../../basics/budget.js'
import { groupBy } from '../../basics/collections.js'
import { ancestors } from '../../basics/paths.js'
import {
  type CheckedCommand,
  type CheckedFinding,
  type CheckedPlan,
  mapFindings,
  showsFinding,
  silenced,
  worstOf,
} from '../check/checked.js'
import { REASONS } from '../contract/reasons.js'
import { describeProblem, isShown } from '../contract/report.js'
import type { PlanCommand } from '../plan/elements.js'
import { unindented, unwrap } from '../shell/source.js'

/** A plan at one commit. It is a record if it was executed by then. */
export interface Version {
  plan: CheckedPlan
  isRecord: boolean
}

/** What one copy of a command at the base can excuse. */
interface Excuse {
  key: string
  identities: Set<string>
  /** It has what would be a blocker, in an open plan or a record. */
  blocks: boolean
  /** It is in a record, and has no finding that fails a job. */
  isHarmlessRecord: boolean
  /** Nothing was checked below these directories. */
  gone: Set<string | null>
}

/** Two commands are the same one if their keys are. */
type KeyOf = (command: PlanCommand) => string
export const byText: KeyOf = ({ text }) => unindented(unwrap(text).text)
const byPosition: KeyOf = ({ line, column }) => `${line}:${column}`

/** The plans that were edited from `before`, with their old findings silenced. The first has the first claim on an excuse. */
export function withOldSilenced(plans: Version[], before: Version, budget: Budget): CheckedPlan[] {
  return silenceOld(plans, before, byText, budget)
}

/** An unchanged plan, with only the commands that the change has given a finding. Undefined if it has given none. */
export function onlyWhatIsCaused(now: CheckedPlan, before: Version, budget: Budget): CheckedPlan | undefined {
  const [excused = now] = silenceOld([{ plan: now, isRecord: false }], before, byPosition, budget)
  const commands = mapFindings(excused, blameChange).commands.filter(showsFinding)
  const oldProblems = new Set(before.plan.problems.map(describeProblem))
  const problems = now.problems.filter((problem) => !oldProblems.has(describeProblem(problem)))
  if (commands.length === 0 && problems.length === 0) return undefined
  return {
    entry: { ...now.entry, unreadTasks: 0, passedOver: [], affected: true },
    commands,
    problems,
  }
}

/** A merge answers for what neither parent has. So of each command, the milder of its two results counts. */
export function newToBoth(ours: CheckedPlan[], theirs: CheckedPlan[]): CheckedPlan[] {
  const theirFiles = new Set(theirs.map(({ entry }) => entry.file))
  const twins = new Map(theirs.flatMap(({ commands }) => commands).map((command) => [command.written, command]))
  function milder(command: CheckedCommand): CheckedCommand | [] {
    const twin = twins.get(command.written)
    if (!twin) return []
    return weightOf(command) <= weightOf(twin) ? command : twin
  }
  const inBoth = ours.filter(({ entry }) => theirFiles.has(entry.file))
  return inBoth.map((plan) => ({ ...plan, commands: plan.commands.flatMap(milder) }))
}

function weightOf({ findings }: CheckedCommand): number {
  return ['none', 'warning', 'blocker'].indexOf(worstOf(findings)?.severity ?? 'none')
}

function blameChange(finding: CheckedFinding): CheckedFinding {
  const message = `${finding.message} This change caused it: the plan itself is unchanged.`
  return isShown(finding) ? { ...finding, message } : finding
}

/** Each copy of a command at the base excuses one copy now. */
function silenceOld(plans: Version[], before: Version, keyOf: KeyOf, budget: Budget): CheckedPlan[] {
  const all = before.plan.commands.map((command) => excuseOf(command, keyOf(command.written), before.isRecord))
  const unused = groupBy(all, ({ key }) => key)

  function excuse(command: CheckedCommand, isRecord: boolean): CheckedCommand {
    const candidates = unused.get(keyOf(command.written)) ?? []
    budget.spend('graphStep', candidates.length * command.findings.length)
    const used = candidates.find((old) => command.findings.some((finding) => excuses(old, finding, isRecord)))
    if (!used) return command
    candidates.splice(candidates.indexOf(used), 1)
    const findings = command.findings.map((finding) =>
      excuses(used, finding, isRecord) ? silenced(finding, 'the base has it too') : finding,
    )
    return { ...command, findings }
  }
  return plans.map(({ plan, isRecord }) => ({ ...plan, commands: plan.commands.map((each) => excuse(each, isRecord)) }))
}

function excuseOf({ findings }: CheckedCommand, key: string, isRecord: boolean): Excuse {
  const shown = findings.filter(isShown)
  const missing = shown.filter(({ reason }) => REASONS[reason].excuses)
  const directories = missing.filter(({ reason }) => REASONS[reason].excuses === 'directory')
  const fails = shown.some(({ severity }) => severity === 'blocker')
  return {
    key,
    identities: new Set(shown.map(({ identity }) => identity)),
    blocks: missing.length > 0 || fails,
    isHarmlessRecord: isRecord && !fails,
    gone: new Set(directories.map(({ target }) => target)),
  }
}

function excuses(old: Excuse, finding: CheckedFinding, isRecord: boolean): boolean {
  if (!isShown(finding)) return false
  const isBlocker = finding.severity === 'blocker'
  // The change has reopened the plan, so the command is going to run again.
  if (isBlocker && old.isHarmlessRecord && !isRecord) return false
  if (old.blocks && (isBlocker || REASONS[finding.reason].excuses)) return true
  const isBelowGone = ancestors(`${finding.target ?? ''}/`).some((path) => old.gone.has(path))
  return old.identities.has(finding.identity) || isBelowGone
}
