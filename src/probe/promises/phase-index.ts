import { cached } from '../basics/collections.js'
import { scalar } from '../plan/frontmatter.js'
import type { Plan } from '../plan/parse.js'
import { Dependencies } from './dependencies.js'

/** The plans that declare a key, and how early the earliest of them runs. */
interface Declarers {
  plans: Set<Plan>
  lowestWave: number
  firstRank: number
  firstRankWithoutWave: number
}

/** What the plans of one phase declare, and which of them run before which. */
export class PhaseIndex {
  private readonly declarers = new Map<string, Declarers>()
  private readonly order = new Map<Plan, { rank: number; wave: number | undefined }>()
  private dependencies: Dependencies | undefined

  /** Plans are added in order of name. */
  add(plan: Plan, keys: Iterable<string>): void {
    const [rank, wave] = [this.order.size, waveOf(plan)]
    this.order.set(plan, { rank, wave })
    for (const key of keys) {
      const declarers = cached(this.declarers, key, () => {
        return { plans: new Set<Plan>(), lowestWave: Infinity, firstRank: rank, firstRankWithoutWave: Infinity }
      })
      declarers.plans.add(plan)
      if (wave === undefined) declarers.firstRankWithoutWave = Math.min(declarers.firstRankWithoutWave, rank)
      else declarers.lowestWave = Math.min(declarers.lowestWave, wave)
    }
  }

  isDeclaredBefore(key: string, plan: Plan): boolean {
    const declarers = this.declarers.get(key)
    const own = this.order.get(plan)
    if (!declarers || !own) return false
    // Waves order two plans only if both have one.
    const firstByName = own.wave === undefined ? declarers.firstRank : declarers.firstRankWithoutWave
    if (firstByName < own.rank || declarers.lowestWave < (own.wave ?? -Infinity)) return true
    this.dependencies ??= new Dependencies([...this.order.keys()])
    return this.dependencies.reaches(plan, declarers.plans)
  }

  declarerOf(key: string): Plan | undefined {
    const [first] = this.declarers.get(key)?.plans ?? []
    return first
  }

  keys(): Iterable<string> {
    return this.declarers.keys()
  }
}

function waveOf(plan: Plan): number | undefined {
  const wave = parseFloat(scalar(plan.frontmatter, 'wave') ?? '')
  return Number.isNaN(wave) ? undefined : wave
}
