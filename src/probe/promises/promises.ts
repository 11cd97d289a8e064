// Which work runs before a command, and what that work says it will write.
import { cached } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import { baseName, isAbsolute } from '../basics/paths.js'
import { declaredByPlan, declaredPaths } from '../plan/declarations.js'
import { phaseOf, projectRootOf } from '../plan/layout.js'
import type { Plan, Task } from '../plan/parse.js'
import { phaseNumber, seriesOf } from '../plan/phases.js'
import { belowAlias } from '../repo/aliases.js'
import { type Phase, phasesIn } from '../repo/phases.js'
import type { Repo } from '../repo/repo.js'
import type { Settings } from '../settings.js'
import { type Need, keysOfDeclaration } from './needs.js'
import { PhaseIndex } from './phase-index.js'

/** A task, or a plan outside its tasks. */
export interface Work {
  plan: Plan
  task: Task | undefined
}

/** Key -> the first task whose `<files>` claims it, or null when only the plan as a whole does. */
type PlanIndex = Map<string, Task | null>

/** Key -> the first phase of a `phases/` folder that declares it. */
type SeriesIndex = Map<string, Phase>

/** Each index is built when the one before it has not answered: a clean run reads no declaration. */
export class Promises {
  private readonly plans = new Map<Plan, PlanIndex>()
  private readonly phases = new Map<string, PhaseIndex>()
  private readonly series = new Map<string | undefined, SeriesIndex>()

  constructor(
    private readonly repo: Repo,
    private readonly settings: Settings,
  ) {}

  keeps(need: Need, { plan, task }: Work): boolean {
    const own = this.planIndex(plan)
    const inTime = (claimant: Task | null | undefined): boolean =>
      claimant !== undefined && (claimant === null || task === undefined || claimant.index <= task.index)
    if (need.some((key) => inTime(own.get(key)))) return true

    const dir = phaseOf(plan.file)
    const phase = this.phaseIndex(dir)
    if (need.some((key) => phase.isDeclaredBefore(key, plan))) return true

    const series = this.seriesIndex(dir)
    const phases = need.flatMap((key) => series.get(key) ?? [])
    return phases.some(({ number }) => number.key < (phaseNumber(baseName(dir))?.key ?? ''))
  }

  /** Who declares what `keeps` found no promise for. */
  declaredBy(need: Need, { plan }: Work): string | undefined {
    const dir = phaseOf(plan.file)
    const [own, phase, series] = [this.planIndex(plan), this.phaseIndex(dir), this.seriesIndex(dir)]
    for (const key of need) {
      const [task, other, later] = [own.get(key), phase.declarerOf(key), series.get(key)]
      if (task) return task.name ? `"${task.name}"` : `task ${task.index + 1}`
      if (other) return baseName(other.file)
      if (later) return `phase ${later.number.text}`
    }
    return undefined
  }

  /** Every key that work near the command declares, before it or not, nearest first. */
  *keysNear({ plan }: Work): Generator<string> {
    yield* this.planIndex(plan).keys()
    yield* this.phaseIndex(phaseOf(plan.file)).keys()
    yield* this.seriesIndex(phaseOf(plan.file)).keys()
  }

  private planIndex(plan: Plan): PlanIndex {
    return cached(this.plans, plan, () => {
      const index: PlanIndex = new Map()
      if (plan.superseded || this.repo.plans.isExecuted(plan.file)) return index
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
    const { tree } = this.repo
    const anchored = belowAlias(declared, this.settings.rootAliases) ?? tree.disk.locate(declared)
    if (anchored !== undefined) return keysOfDeclaration(tree.join('.', anchored), tree)
    if (isAbsolute(declared)) return []
    return keysOfDeclaration(tree.join(this.settings.projectRoot ?? projectRootOf(file), declared), tree)
  }

  private phaseIndex(dir: string): PhaseIndex {
    return cached(this.phases, dir, () => {
      const index = new PhaseIndex()
      // Plans that lie directly in `quick/` have nothing to do with one another.
      for (const file of baseName(dir) === 'quick' ? [] : this.repo.plans.filesOf(dir)) {
        const plan = this.repo.plans.read(file)
        if (!(plan instanceof Unreadable)) index.add(plan, this.planIndex(plan).keys())
      }
      return index
    })
  }

  private seriesIndex(dir: string): SeriesIndex {
    const series = seriesOf(dir)
    return cached(this.series, series, () => {
      const index: SeriesIndex = new Map()
      for (const phase of series === undefined ? [] : phasesIn(this.repo.tree, series)) {
        for (const key of this.phaseIndex(phase.dir).keys()) if (!index.has(key)) index.set(key, phase)
      }
      return index
    })
  }
}
