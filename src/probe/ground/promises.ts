// Which work runs before a command, and what that work says it will write.
import { belowAlias } from '../aliases.js'
import { cached } from '../collections.js'
import { Unreadable } from '../limits.js'
import { baseName, isAbsolute } from '../paths.js'
import { declaredByPlan, declaredPaths } from '../plan/declarations.js'
import { Dependencies } from '../plan/dependencies.js'
import { scalar } from '../plan/frontmatter.js'
import { phaseOf, projectRootOf } from '../plan/layout.js'
import type { Library } from '../plan/library.js'
import type { Plan, Task } from '../plan/parse.js'
import { type Phase, phaseNumber, phasesIn, seriesOf } from '../plan/phases.js'
import type { Settings } from '../settings.js'
import { type Need, keysOfDeclaration } from './needs.js'

/** Where a command stands. */
export interface Site {
  plan: Plan
  task: Task | undefined
}

/** Key -> the first task whose `<files>` claims it, or null when only the plan as a whole does. */
type PlanIndex = Map<string, Task | null>

/** The plans of one phase that declare a key, and how early the earliest of them runs. */
interface Declarers {
  plans: Set<Plan>
  lowestWave: number
  firstRank: number
  firstRankWithoutWave: number
}

interface PhaseIndex {
  declarers: Map<string, Declarers>
  order: Map<Plan, { rank: number; wave: number | undefined }>
  dependencies?: Dependencies
}

/** Indexes are built when a command first misses something: a clean run reads no declaration. */
export class Promises {
  private readonly plans = new Map<Plan, PlanIndex>()
  private readonly phases = new Map<string, PhaseIndex>()
  private readonly series = new Map<string, Map<string, Phase>>()

  constructor(
    private readonly library: Library,
    private readonly settings: Settings,
  ) {}

  keeps(need: Need, site: Site): boolean {
    const key = phaseNumber(baseName(phaseOf(site.plan.file)))?.key ?? ''
    return (
      need.some((wanted) => this.inOwnPlan(wanted, site)) ||
      need.some((wanted) => this.inEarlierPlan(wanted, site.plan)) ||
      need.some((wanted) => (this.seriesIndex(site.plan).get(wanted)?.number.key ?? key) < key)
    )
  }

  /** Who declares what `keeps` found no promise for. */
  declaredBy(need: Need, { plan }: Site): string | undefined {
    for (const key of need) {
      const task = this.planIndex(plan).get(key)
      if (task) return task.name ? `"${task.name}"` : `task ${task.index + 1}`
      const [other] = this.phaseIndex(phaseOf(plan.file)).declarers.get(key)?.plans ?? []
      if (other) return baseName(other.file)
      const phase = this.seriesIndex(plan).get(key)
      if (phase) return `phase ${phase.number.text}`
    }
    return undefined
  }

  /** Every key that any work near the command declares, before it or not. */
  keysNear({ plan }: Site): Iterable<string> {
    const phase = phaseOf(plan.file)
    if (standsAlone(phase)) return this.planIndex(plan).keys()
    return (seriesOf(phase) === undefined ? this.phaseIndex(phase).declarers : this.seriesIndex(plan)).keys()
  }

  private inOwnPlan(key: string, { plan, task }: Site): boolean {
    const claimant = this.planIndex(plan).get(key)
    return claimant !== undefined && (claimant === null || task === undefined || claimant.index <= task.index)
  }

  private inEarlierPlan(key: string, plan: Plan): boolean {
    const phase = this.phaseIndex(phaseOf(plan.file))
    const declarers = phase.declarers.get(key)
    const own = phase.order.get(plan)
    if (!declarers || !own) return false
    // Waves order two plans only if both have one.
    const firstByName = own.wave === undefined ? declarers.firstRank : declarers.firstRankWithoutWave
    if (firstByName < own.rank || declarers.lowestWave < (own.wave ?? -Infinity)) return true
    phase.dependencies ??= new Dependencies([...phase.order.keys()])
    return phase.dependencies.reaches(plan, declarers.plans)
  }

  private planIndex(plan: Plan): PlanIndex {
    return cached(this.plans, plan, () => {
      const index: PlanIndex = new Map()
      if (plan.superseded || this.library.isExecuted(plan.file)) return index
      const claim = (paths: string[], task: Task | null): void => {
        for (const path of new Set(paths)) {
          for (const key of this.keysOf(path, plan)) if (!index.has(key)) index.set(key, task)
        }
      }
      for (const task of plan.tasks) claim(declaredPaths(task.files), task)
      claim(declaredByPlan(plan), null)
      return index
    })
  }

  private keysOf(declared: string, { file }: Plan): string[] {
    const { tree } = this.library
    const anchored = belowAlias(declared, this.settings.rootAliases) ?? tree.disk.locate(declared)
    if (anchored !== undefined) return keysOfDeclaration(tree.join('.', anchored), tree)
    if (isAbsolute(declared)) return []
    return keysOfDeclaration(tree.join(this.settings.projectRoot ?? projectRootOf(file), declared), tree)
  }

  private phaseIndex(phase: string): PhaseIndex {
    return cached(this.phases, phase, () => {
      const index: PhaseIndex = { declarers: new Map(), order: new Map() }
      for (const [rank, file] of (standsAlone(phase) ? [] : this.library.filesOf(phase)).entries()) {
        const plan = this.library.read(file)
        if (plan instanceof Unreadable) continue
        const wave = waveOf(plan)
        index.order.set(plan, { rank, wave })
        for (const key of this.planIndex(plan).keys()) {
          const declarers = cached(index.declarers, key, () => {
            return { plans: new Set<Plan>(), lowestWave: Infinity, firstRank: rank, firstRankWithoutWave: Infinity }
          })
          declarers.plans.add(plan)
          if (wave === undefined) declarers.firstRankWithoutWave = Math.min(declarers.firstRankWithoutWave, rank)
          else declarers.lowestWave = Math.min(declarers.lowestWave, wave)
        }
      }
      return index
    })
  }

  /** Key -> the first phase that declares it, in the plan's `phases/` folder. */
  private seriesIndex({ file }: Plan): ReadonlyMap<string, Phase> {
    const series = seriesOf(phaseOf(file))
    if (series === undefined) return new Map()
    return cached(this.series, series, () => {
      const index = new Map<string, Phase>()
      for (const phase of phasesIn(this.library.tree, series)) {
        for (const key of this.phaseIndex(phase.dir).declarers.keys()) if (!index.has(key)) index.set(key, phase)
      }
      return index
    })
  }
}

/** Plans that lie directly in `quick/` have nothing to do with one another. */
function standsAlone(phase: string): boolean {
  return baseName(phase) === 'quick'
}

function waveOf(plan: Plan): number | undefined {
  const wave = parseFloat(scalar(plan.frontmatter, 'wave') ?? '')
  return Number.isNaN(wave) ? undefined : wave
}
