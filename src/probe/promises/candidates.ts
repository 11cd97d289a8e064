// Of all the plans that declare a path, the few whose order is worth asking. That keeps a lookup quick however many there are.
import { cached, groupBy } from '../../basics/collections.js'
import { phaseOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'
import type { Repo } from '../repo/repo.js'
import type { Dependencies } from './dependencies.js'
import type { PlanOrder } from './order.js'

interface Declarers {
  /** If any declarer runs before a plan by its phase, wave or name, one of these does. */
  earliest: Set<Plan>
  byFile: Map<string, Plan>
  byWave: Map<number | undefined, Plan[]>
}

export class Candidates {
  private readonly known = new Map<readonly Plan[], Declarers>()

  constructor(
    private readonly repo: Repo,
    private readonly order: PlanOrder,
    private readonly dependencies: Dependencies,
  ) {}

  /** `declarers` are in the order of their phases and names. */
  mayRunBefore(declarers: readonly Plan[], own: Plan): Iterable<Plan> {
    // Most paths are declared by one plan.
    return declarers.length === 1 ? declarers : this.earliestOrReached(this.of(declarers), own)
  }

  private *earliestOrReached({ earliest, byFile }: Declarers, own: Plan): Generator<Plan> {
    yield* earliest
    const reached = byFile.get(this.dependencies.firstReached(own.file, byFile) ?? '')
    if (reached) yield reached
  }

  inSameWave(declarers: readonly Plan[], own: Plan): readonly Plan[] {
    const wave = this.order.waveOf(own)
    return wave === undefined ? [] : (this.of(declarers).byWave.get(wave) ?? [])
  }

  private of(declarers: readonly Plan[]): Declarers {
    return cached(this.known, declarers, () => {
      this.repo.budget.spend('indexEntry', declarers.length)
      const byWave = groupBy(declarers, (plan) => this.order.waveOf(plan))
      const lowestWave = [...byWave.keys()].reduce((a, b) => ((b ?? Infinity) < (a ?? Infinity) ? b : a))
      // To a later phase, a plan that was left over is no promise, and one after it may be.
      const certain = declarers.filter(({ file }) => this.repo.states.of(file).name !== 'left-over')
      const firsts = [
        ...firstOfTwoPhases(declarers),
        byWave.get(undefined)?.[0],
        byWave.get(lowestWave)?.[0],
        ...firstOfTwoPhases(certain),
      ]
      const earliest = new Set(firsts.filter((plan) => plan !== undefined))
      return { earliest, byFile: new Map(declarers.map((plan) => [plan.file, plan])), byWave }
    })
  }
}

/** The first phase may be the asking plan's own, where the wave decides. */
function firstOfTwoPhases(plans: readonly Plan[]): (Plan | undefined)[] {
  const [first] = plans
  return [first, first && plans.find(({ file }) => phaseOf(file) !== phaseOf(first.file))]
}
