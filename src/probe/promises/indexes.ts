// What plans declare, by plan, by phase and by `phases/` folder. Each index is only built when it is asked for.
import { cached } from '../../basics/collections.js'
import { Unreadable } from '../../basics/limits.js'
import { baseName } from '../../basics/paths.js'
import { phaseOf, quickFolderOf, seriesOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'
import { type Phase, foldersIn, phasesIn } from '../repo/phases.js'
import type { Repo } from '../repo/repo.js'
import type { Tree } from '../repo/tree.js'
import { type Declared, declaredIn } from './declared.js'
import { AMONG_QUICK_PLANS, IN_A_PHASE, type Naming } from './naming.js'
import { PhaseIndex } from './phase-index.js'

/** Which declarations count. */
export interface Only {
  /** Leaves out the paths that this base has and the change removes. */
  base?: Tree
  /** Leaves out the plans whose prose does not match. */
  prose?: RegExp
}

export class Indexes {
  private readonly plans = new Map<Plan, Declared | Unreadable>()
  private readonly phases = new Map<string, PhaseIndex>()
  private readonly quick = new Map<string, PhaseIndex>()
  private readonly series = new Map<string | undefined, Map<string, Phase[]>>()

  constructor(
    private readonly repo: Repo,
    private readonly only: Only,
  ) {}

  ofPlan(plan: Plan): Declared {
    const { base, prose } = this.only
    const read = (): Declared =>
      prose && !this.repo.prose.says(plan, prose) ? new Map() : declaredIn(plan, this.repo, base)
    const declared = cached(this.plans, plan, () => this.repo.budget.forPlan(read))
    // It may promise anything, so what is missing proves nothing.
    if (declared instanceof Unreadable) {
      throw new Unreadable(`needs to know what ${plan.file} declares, which ${declared.message}`)
    }
    return declared
  }

  ofPhase(dir: string): PhaseIndex {
    // Plans that lie directly in `quick/` have nothing to do with one another.
    return cached(this.phases, dir, () => this.build(baseName(dir) === 'quick' ? [] : [dir], IN_A_PHASE))
  }

  /** All quick plans as if they were one phase. Undefined unless this is a quick plan with a `depends_on`. */
  ofQuickPlans({ file, frontmatter }: Plan): PhaseIndex | undefined {
    const quick = quickFolderOf(phaseOf(file))
    if (quick === undefined) return undefined
    this.repo.budget.spend('searchedCharacter', frontmatter.length)
    if (!/depends[-_]on/i.test(frontmatter)) return undefined
    return cached(this.quick, quick, () => this.build([quick, ...foldersIn(this.repo.tree, quick)], AMONG_QUICK_PLANS))
  }

  /** Key -> the unfinished phases that declare it, in order, among this phase and its siblings. */
  ofSeries(dir: string): Map<string, Phase[]> {
    const series = seriesOf(dir)
    return cached(this.series, series, () => {
      const index = new Map<string, Phase[]>()
      for (const phase of series === undefined ? [] : phasesIn(this.repo.tree, series)) {
        const standing = this.plansWithWork([phase.dir]).filter((plan) => !this.repo.plans.isFinished(plan))
        const keys = new Set(standing.flatMap((plan) => [...this.ofPlan(plan).keys()]))
        for (const key of keys) cached(index, key, (): Phase[] => []).push(phase)
      }
      return index
    })
  }

  plansWithWork(dirs: string[]): Plan[] {
    const { plans } = this.repo
    return this.read(dirs.flatMap((dir) => plans.filesOf(dir)).filter((file) => plans.hasWorkLeft(file)))
  }

  private build(dirs: string[], naming: Naming): PhaseIndex {
    const index = new PhaseIndex(naming, this.repo.budget)
    const files = dirs.flatMap((dir) => this.repo.plans.filesOf(dir))
    for (const plan of this.read(files)) index.add(plan, this.ofPlan(plan).keys())
    return index
  }

  private read(files: string[]): Plan[] {
    return files.flatMap((file) => {
      this.repo.budget.spend('indexEntry')
      const plan = this.repo.plans.read(file)
      return plan instanceof Unreadable ? [] : plan
    })
  }
}
