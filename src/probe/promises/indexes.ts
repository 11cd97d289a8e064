// What plans declare, by plan and by group of plans. Each index is only built when it is asked for.
import { cached } from '../../basics/collections.js'
import { Unreadable } from '../../basics/limits.js'
import { baseName } from '../../basics/paths.js'
import { phaseOf, quickFolderOf, seriesOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'
import { homesBeside, plansInHome } from '../repo/phases.js'
import type { Group } from '../repo/plans.js'
import type { Repo } from '../repo/repo.js'
import type { PlanState } from '../repo/states.js'
import type { Tree } from '../repo/tree.js'
import { type Declared, declaredIn } from './declared.js'
import { NameSearch } from './name-search.js'
import type { Need } from './needs.js'

/** Which declarations count. */
export interface Only {
  /** Leaves out the paths that this base has and the change removes. */
  base?: Tree
  /** Leaves out the plans whose prose does not match. */
  prose?: RegExp
}

/** Key -> the plans that declare it, in the order of their phases and names. */
export type Index = ReadonlyMap<string, readonly Plan[]>

/** An index of the plans that may still run, or one of those that will not. */
export type Standing = 'live' | 'lapsed'

const STANDINGS: Record<PlanState['name'], Standing | 'unreadable'> = {
  open: 'live',
  'left-over': 'live',
  unfinished: 'live',
  done: 'lapsed',
  superseded: 'lapsed',
  unreadable: 'unreadable',
}

export class Indexes {
  private readonly plans = new Map<Plan, Declared | Unreadable>()
  private readonly phases = new Map<string, Group>()
  private readonly homes = new Map<string, Group>()
  private readonly unreadable = new Map<Group, string[]>()
  private readonly lapsed = new Map<Group, Group>()
  private readonly indexes = { live: new Map<Group, Index>(), lapsed: new Map<Group, Index>() }
  private readonly dependent = new Map<Plan, boolean>()
  private readonly search: NameSearch

  constructor(
    private readonly repo: Repo,
    private readonly only: Only,
  ) {
    this.search = new NameSearch(repo.plans)
  }

  /** The groups whose plans may be related to this one, nearest first. */
  *groupsAround(plan: Plan): Generator<Group> {
    const phase = phaseOf(plan.file)
    if (baseName(phase) !== 'quick') yield cached(this.phases, phase, () => ({ files: this.repo.plans.filesOf(phase) }))
    const [series, quick] = [seriesOf(phase), quickFolderOf(phase)]
    if (series !== undefined) yield this.ofHome(series)
    // Only `depends_on` leads any further.
    if (!cached(this.dependent, plan, () => /depends[-_]on["']?[ \t]*:(?![ \t]*\[\])/i.test(plan.frontmatter))) return
    for (const home of [quick ?? [], homesBeside(phase)].flat()) yield this.ofHome(home)
  }

  private ofHome(home: string): Group {
    return cached(this.homes, home, () => ({ files: plansInHome(this.repo, home) }))
  }

  unreadableIn(group: Group): string[] {
    return cached(this.unreadable, group, () =>
      group.files.filter((file) => this.repo.states.of(file).name === 'unreadable'),
    )
  }

  /** Holds at least the lapsed plans that declare what is needed. */
  ofLapsed(group: Group, need: Need): Index {
    const isLapsed = (file: string): boolean => standingOf(this.repo.states.of(file)) === 'lapsed'
    const lapsed = cached(this.lapsed, group, () => ({ files: group.files.filter(isLapsed) }))
    return this.of(this.search.narrow(lapsed, need), 'lapsed')
  }

  of(group: Group, standing: Standing): Index {
    return cached(this.indexes[standing], group, () => {
      const index = new Map<string, Plan[]>()
      for (const file of group.files) {
        this.repo.budget.spend('indexEntry')
        if (standingOf(this.repo.states.of(file)) !== standing) continue
        const plan = this.repo.plans.read(file)
        // A lapsed plan excuses nothing, so it costs no verdict if it cannot be read.
        if (plan instanceof Unreadable || (standing === 'lapsed' && this.read(plan) instanceof Unreadable)) continue
        for (const key of this.ofPlan(plan).keys()) cached(index, key, (): Plan[] => []).push(plan)
      }
      return index
    })
  }

  ofPlan(plan: Plan): Declared {
    const declared = this.read(plan)
    // It may promise anything, so what is missing proves nothing.
    if (declared instanceof Unreadable) {
      throw new Unreadable(`needs to know what ${plan.file} declares, which ${declared.message}`)
    }
    return declared
  }

  private read(plan: Plan): Declared | Unreadable {
    const { base, prose } = this.only
    const read = (): Declared =>
      prose && !this.repo.prose.says(plan, prose) ? new Map() : declaredIn(plan, this.repo, base)
    return cached(this.plans, plan, () => this.repo.budget.forPlan(read))
  }
}

export function standingOf({ name }: PlanState): Standing | 'unreadable' {
  return STANDINGS[name]
}
