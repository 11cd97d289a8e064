// The commands that the phase before already used, for a planner to start from. They never reach a finding.
import { cached } from '../../basics/collections.js'
import { Unreadable, attempt } from '../../basics/limits.js'
import { baseName } from '../../basics/paths.js'
import { sortNaturally } from '../../basics/text.js'
import { type CheckedCommand, type CheckedFinding, statusOf } from '../check/checked.js'
import { Checker, PRINTED } from '../check/checker.js'
import { REASONS } from '../contract/reasons.js'
import type { PlanEntry, PriorCommand, Report } from '../contract/report.js'
import { type PhaseNumber, isArchived, phaseNumber, phaseOf, seriesOf } from '../plan/layout.js'
import { type Phase, archivedPhases, phasesIn } from '../repo/phases.js'
import { asExtended } from '../repo/repo.js'
import { isExecuted } from '../repo/states.js'
import { unwrap } from '../shell/source.js'

const MAX_PRIOR_COMMANDS = 20
/** A lower rank is listed first. A flawed command hides a failure, or names one machine's path. */
const RANKS = {
  checked: { sound: 0, flawed: 1 },
  not_applicable: { sound: 2, flawed: 3 },
  unresolvable: { sound: 4, flawed: 5 },
}
const FAULTY = Infinity

/** The phases of a report's plans, and those that the user named, each with its prior commands. */
export function phasesOf(plans: PlanEntry[], named: readonly string[] | undefined, checker: Checker): Report['phases'] {
  const { budget } = checker.repo
  const prior = new PriorCommands(checker)
  const live = plans.filter(({ skipped }) => skipped !== 'archived' && skipped !== 'ignored')
  return sortNaturally(new Set([...live.map(({ file }) => phaseOf(file)), ...(named ?? [])])).map((dir) => {
    const commands = attempt(() => prior.of(dir))
    if (commands instanceof Unreadable) return { dir, prior_verify_commands: [] }
    for (const { command, task, plan } of commands) {
      budget.add('printedCharacter', PRINTED.row + command.length + task.length + 2 * plan.length)
    }
    return { dir, prior_verify_commands: budget.isOver ? [] : commands }
  })
}

export class PriorCommands {
  private readonly live = new Map<string, Phase[]>()
  private readonly archived = new Map<string, Phase[]>()
  /** Phase folder -> its own commands, or those of the nearest phase before it that has any. */
  private readonly upTo = new Map<string, PriorCommand[]>()

  /** It is `extended` whatever the settings say, so that no command is offered which another run would block. */
  private readonly checker: Checker

  constructor(given: Checker) {
    this.checker = given.repo.settings.checks === 'extended' ? given : new Checker(asExtended(given.repo))
  }

  /** For a phase of a `phases/` folder. It need not exist. */
  before(series: string, { key }: PhaseNumber): PriorCommand[] {
    const live = cached(this.live, series, () => phasesIn(this.checker.repo.tree, series))
    const commands = this.nearest(live, firstAtOrAfter(live, key))
    if (commands.length > 0) return commands
    const archived = this.archivedFrom(series)
    return this.nearest(archived, archived.length)
  }

  /** For a phase that exists, live or archived. Quick plans have no phase before them. */
  of(dir: string): PriorCommand[] {
    const number = phaseNumber(baseName(dir))
    const series = seriesOf(dir)
    if (!isArchived(`${dir}/`)) return number && series !== undefined ? this.before(series, number) : []
    const archived = this.archivedFrom(dir.replace(/\/(?:milestones|archive)(?:\/.*)?$/is, '/phases'))
    const end = archived.findIndex((phase) => phase.dir === dir)
    return this.nearest(archived, end)
  }

  private archivedFrom(series: string): Phase[] {
    return cached(this.archived, series, () => archivedPhases(this.checker.repo.tree, series))
  }

  private nearest(phases: Phase[], end: number): PriorCommand[] {
    const visited: string[] = []
    let commands: PriorCommand[] = []
    for (let phase = phases[--end]; phase; phase = phases[--end]) {
      const known = this.upTo.get(phase.dir)
      commands = known ?? this.commandsOf(phase)
      visited.push(phase.dir)
      if (known || commands.length > 0) break
    }
    for (const dir of visited) this.upTo.set(dir, commands)
    return commands
  }

  private commandsOf({ dir, number }: Phase): PriorCommand[] {
    const { plans, states } = this.checker.repo
    const files = attempt(() => plans.filesOf(dir).filter(plans.matcher.isPlan))
    if (!number || files instanceof Unreadable) return []
    const distinct = new Map<string, { file: string; command: CheckedCommand; rank: number }>()
    let ofFirstRank = 0
    for (const file of files) {
      if (ofFirstRank >= MAX_PRIOR_COMMANDS) break
      for (const command of this.checker.check(file).commands) {
        const text = unwrap(command.written.text).text.trim()
        const rank = this.rankOf(command)
        if (rank >= (distinct.get(text)?.rank ?? FAULTY)) continue
        distinct.delete(text)
        distinct.set(text, { file, command, rank })
        if (rank === RANKS.checked.sound) ofFirstRank += 1
      }
    }
    const ranked = [...distinct.values()].sort((a, b) => a.rank - b.rank)
    return ranked.slice(0, MAX_PRIOR_COMMANDS).map(({ file, command }) => ({
      phase: number.text,
      plan: file,
      task: command.written.task?.name ?? '',
      command: command.written.text,
      status: statusOf(command),
      executed: isExecuted(states.of(file)),
    }))
  }

  private rankOf(command: CheckedCommand): number {
    const { written, sentinel, findings, checked, promisedBy = [] } = command
    if (sentinel || findings.some(showsAFault)) return FAULTY
    if (promisedBy.some(({ plan }) => this.willNeverDeliver(plan))) return FAULTY
    // What a checkpoint prints for a person is no `no_check`, and no command to copy either.
    if (written.task?.isCheckpoint && checked.every((kind) => kind === 'directory')) return FAULTY

    const status = statusOf(command)
    const ranks = status === 'not_applicable' || status === 'unresolvable' ? RANKS[status] : RANKS.checked
    return findings.some(({ reason }) => REASONS[reason].prior === 'demotes') ? ranks.flawed : ranks.sound
  }

  private willNeverDeliver(file: string): boolean {
    const { states } = this.checker.repo
    return isArchived(file) || (states.of(file).name !== 'open' && states.verificationOf(phaseOf(file)) !== undefined)
  }
}

/** Silencing a fault does not make the command one to copy. */
function showsAFault({ reason, severity, isUnkept }: CheckedFinding): boolean {
  return severity === 'blocker' || REASONS[reason].prior === 'drops' || isUnkept
}

function firstAtOrAfter(phases: Phase[], key: string): number {
  let [low, high] = [0, phases.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((phases[middle]?.number?.key ?? '') < key) low = middle + 1
    else high = middle
  }
  return low
}
