// The commands that the phase before already used, for a planner to start from. They never reach a finding.
import { cached } from '../basics/collections.js'
import { Unreadable, attempt } from '../basics/limits.js'
import { baseName } from '../basics/paths.js'
import { type PhaseNumber, isArchived, phaseNumber, seriesOf } from '../plan/layout.js'
import { REASONS } from '../reasons.js'
import { type Phase, archivedPhases, phasesIn } from '../repo/phases.js'
import { asExtended } from '../repo/repo.js'
import { unwrap } from '../shell/source.js'
import { PlanResults } from './plan-results.js'
import type { Finding, PriorCommand, Row } from './report.js'

const MAX_PRIOR_COMMANDS = 20
/** The lowest comes first. A flaw is a hidden failure, or the path of one machine. */
const RANKS = {
  checked: { sound: 0, flawed: 1 },
  not_applicable: { sound: 2, flawed: 3 },
  unresolvable: { sound: 4, flawed: 5 },
}
const FAULTY = Infinity

export class PriorCommands {
  private readonly live = new Map<string, Phase[]>()
  private readonly archived = new Map<string, Phase[]>()
  /** Phase folder -> its own commands, or those of the nearest phase before it that has any. */
  private readonly upTo = new Map<string, PriorCommand[]>()

  /** The rules count here under `core` too. */
  private readonly extended: PlanResults

  constructor(private readonly results: PlanResults) {
    this.extended = results.repo.settings.checks === 'extended' ? results : new PlanResults(asExtended(results.repo))
  }

  /** For a phase of a `phases/` folder. It need not exist. */
  before(series: string, { key }: PhaseNumber): PriorCommand[] {
    const live = cached(this.live, series, () => phasesIn(this.results.repo.tree, series))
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
    return cached(this.archived, series, () => archivedPhases(this.results.repo.tree, series))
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
    const { plans } = this.results.repo
    const files = attempt(() => plans.filesOf(dir).filter(plans.matcher.isPlan))
    if (!number || files instanceof Unreadable) return []
    const distinct = new Map<string, { row: Row; rank: number }>()
    let best = 0
    for (const file of files) {
      if (best >= MAX_PRIOR_COMMANDS) break
      for (const [index, row] of this.results.of(file).rows.entries()) {
        const text = unwrap(row.command).text.trim()
        const rank = this.rankOf(row, index)
        if (rank >= (distinct.get(text)?.rank ?? FAULTY)) continue
        distinct.delete(text)
        distinct.set(text, { row, rank })
        if (rank === RANKS.checked.sound) best += 1
      }
    }
    const ranked = [...distinct.values()].sort((a, b) => a.rank - b.rank)
    return ranked.slice(0, MAX_PRIOR_COMMANDS).map(({ row: { file, task, command, status } }) => {
      return { phase: number.text, plan: file, task, command, status, executed: plans.isExecuted(file) }
    })
  }

  private rankOf(row: Row, index: number): number {
    const { plans } = this.results.repo
    const isBroken = ({ plan: file }: { plan: string }): boolean => {
      const plan = plans.read(file)
      return isArchived(file) || (!(plan instanceof Unreadable) && plans.isFinished(plan))
    }
    if (row.sentinel || row.findings.some(showsAFault) || row.promisedBy?.some(isBroken)) return FAULTY

    // What a checkpoint prints for a person is no `no_check`, and no command to copy either.
    const plan = plans.read(row.file)
    const isCheckpoint = !(plan instanceof Unreadable) && plan.commands[index]?.task?.isCheckpoint === true
    const twin = this.extended.of(row.file).rows[index]
    const ruled = twin?.line === row.line ? twin.findings.filter(({ reason }) => REASONS[reason].status === null) : []
    if (ruled.some(showsAFault) || (isCheckpoint && !twin?.checked.some((kind) => kind !== 'directory'))) return FAULTY
    const ranks = row.status === 'not_applicable' || row.status === 'unresolvable' ? RANKS[row.status] : RANKS.checked
    return ruled.some(({ reason }) => REASONS[reason].prior === 'demotes') ? ranks.flawed : ranks.sound
  }
}

/** Silencing a fault does not make the command one to copy. */
function showsAFault({ reason, severity }: Finding): boolean {
  const { prior } = REASONS[reason]
  return prior === 'drops' || (prior === 'demotes' && severity === 'blocker')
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
