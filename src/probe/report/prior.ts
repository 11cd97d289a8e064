// The commands that the phase before already used, for a planner to start from. They never reach a finding.
import { cached } from '../basics/collections.js'
import { Unreadable, attempt } from '../basics/limits.js'
import { baseName } from '../basics/paths.js'
import { isArchived } from '../plan/layout.js'
import { type PhaseNumber, phaseNumber, seriesOf } from '../plan/phase-numbers.js'
import { REASONS } from '../reasons.js'
import { type Phase, archivedPhases, phasesIn } from '../repo/phases.js'
import { unwrap } from '../shell/source.js'
import type { PlanResults } from './plan-results.js'
import type { Finding, PriorCommand, Row } from './report.js'

const MAX_PRIOR_COMMANDS = 20

export class PriorCommands {
  private readonly live = new Map<string, Phase[]>()
  private readonly archived = new Map<string, Phase[]>()
  /** Phase folder -> its own commands, or those of the nearest phase before it that has any. */
  private readonly upTo = new Map<string, PriorCommand[]>()

  constructor(private readonly results: PlanResults) {}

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
    return this.nearest(
      archived,
      archived.findIndex((phase) => phase.dir === dir),
    )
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
    const rows = files.flatMap((file) => this.results.of(file).rows).filter((row) => this.isSound(row))
    const distinct = new Map<string, Row>()
    for (const row of rows.sort((a, b) => rankOf(a) - rankOf(b))) {
      cached(distinct, unwrap(row.command).text.trim(), () => row)
    }
    return [...distinct.values()].slice(0, MAX_PRIOR_COMMANDS).map(({ file, task, command, status }) => {
      return { phase: number.text, plan: file, task, command, status, executed: plans.isExecuted(file) }
    })
  }

  /** Silencing a fault does not make the command one to copy. */
  private isSound({ sentinel, findings, promisedBy = [] }: Row): boolean {
    const { plans } = this.results.repo
    const isBroken = ({ plan: file }: { plan: string }): boolean => {
      const plan = plans.read(file)
      return isArchived(file) || (!(plan instanceof Unreadable) && plans.isFinished(plan))
    }
    return !sentinel && !findings.some(showsAFault) && !promisedBy.some(isBroken)
  }
}

function showsAFault({ reason, severity }: Finding): boolean {
  if (reason === 'unused_ignore' || (REASONS[reason].severity === 'off' && severity === 'none')) return false
  return reason === 'stale_target' || REASONS[reason].status !== 'unresolvable'
}

/** What could not be checked comes last. */
function rankOf({ status }: Row): number {
  return ['not_applicable', 'unresolvable'].indexOf(status)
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
