import type { Budget } from '../../basics/budget.js'
import { cached, firstOf } from '../../basics/collections.js'
import { scalar } from '../plan/frontmatter.js'
import type { Plan } from '../plan/plan.js'
import { Dependencies } from './dependencies.js'
import type { Naming } from './naming.js'

interface Member {
  plan: Plan
  /** Its place in the order of names. */
  rank: number
  wave: number | undefined
}

/** The plans that declare a key, and the earliest of them by each way of ordering. */
interface Declarers {
  plans: ReadonlySet<Plan>
  first: Member | undefined
  firstWithoutWave: Member | undefined
  lowestWave: Member | undefined
}

/** What the plans of one phase declare, and which of them run before which. */
export class PhaseIndex {
  private readonly members = new Map<Plan, Member>()
  private readonly byKey = new Map<string, Member[]>()
  private readonly declarers = new Map<string, Declarers>()
  private graph: Dependencies | undefined

  constructor(
    private readonly naming: Naming,
    private readonly budget: Budget,
  ) {}

  /** Plans are added in order of name. */
  add(plan: Plan, keys: Iterable<string>): void {
    const wave = parseFloat(scalar(plan.frontmatter, 'wave') ?? '')
    const member = { plan, rank: this.members.size, wave: Number.isNaN(wave) ? undefined : wave }
    this.members.set(plan, member)
    for (const key of keys) cached(this.byKey, key, (): Member[] => []).push(member)
  }

  /** By wave if both have one, and else by name. Or by `depends_on`. */
  runsBefore(earlier: Plan, later: Plan): boolean {
    const [a, b] = [this.members.get(earlier), this.members.get(later)]
    if (!a || !b) return false
    const isInOrder = a.wave === undefined || b.wave === undefined ? a.rank < b.rank : a.wave < b.wave
    return isInOrder || this.dependencies().reached(later, new Set([earlier])) !== undefined
  }

  /** A plan that declares the key and `runsBefore` this one. Only the earliest by each order is tried, to stay linear. */
  before(key: string, plan: Plan): Plan | undefined {
    const own = this.members.get(plan)
    if (!own || !this.byKey.has(key)) return undefined
    const { first, firstWithoutWave, lowestWave } = this.declarersOf(key)
    // Waves order two plans only if both have one.
    const byName = own.wave === undefined ? first : firstWithoutWave
    if (byName && byName.rank < own.rank) return byName.plan
    if ((lowestWave?.wave ?? Infinity) < (own.wave ?? -Infinity)) return lowestWave?.plan
    return this.dependedOn(key, plan)
  }

  /** A plan that declares the key and that `plan` reaches through `depends_on`. */
  dependedOn(key: string, plan: Plan): Plan | undefined {
    return this.byKey.has(key) ? this.dependencies().reached(plan, this.declarersOf(key).plans) : undefined
  }

  /** A plan of the same wave that declares the key, and may well run first. */
  beside(key: string, plan: Plan): Plan | undefined {
    const wave = this.members.get(plan)?.wave
    const own = new Set([plan])
    const mayRunFirst = (other: Plan): boolean =>
      other !== plan && this.members.get(other)?.wave === wave && !this.dependencies().reached(other, own)
    return wave === undefined ? undefined : this.find(key, mayRunFirst)
  }

  find(key: string, accepts: (plan: Plan) => boolean = () => true): Plan | undefined {
    return firstOf(this.byKey.get(key) ?? [], ({ plan }) => {
      this.budget.spend('graphStep')
      return accepts(plan) ? plan : undefined
    })
  }

  keys(): Iterable<string> {
    return this.byKey.keys()
  }

  private declarersOf(key: string): Declarers {
    return cached(this.declarers, key, () => {
      const members = this.byKey.get(key) ?? []
      return {
        plans: new Set(members.map(({ plan }) => plan)),
        first: members[0],
        firstWithoutWave: members.find(({ wave }) => wave === undefined),
        lowestWave: members.reduce((a, b) => ((b.wave ?? Infinity) < (a.wave ?? Infinity) ? b : a)),
      }
    })
  }

  dependencies(): Dependencies {
    return (this.graph ??= new Dependencies([...this.members.keys()], this.naming, this.budget))
  }
}
