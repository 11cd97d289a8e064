import type { Budget } from '../../basics/budget.js'
import { cached, firstOf } from '../../basics/collections.js'
import { field, listItems } from '../plan/frontmatter.js'
import type { Plan } from '../plan/plan.js'
import type { Naming } from './naming.js'

interface Node {
  plan: Plan
  needs: Node[]
  /** The entries of its `depends_on` that name none of these plans. */
  others: string[]
  /** When a depth-first search came to it, and left it. */
  enter: number
  exit: number
}

/** The `depends_on` graph of one phase, or of the quick plans. */
export class Dependencies {
  private readonly nodes = new Map<Plan, Node>()
  private readonly earliest = new Map<ReadonlySet<Plan>, Node>()
  private cyclic = false

  constructor(
    plans: readonly Plan[],
    { idsOf, readingsOf }: Naming,
    private readonly budget: Budget,
  ) {
    const byId = new Map<string, Node[]>()
    for (const plan of plans) {
      const node: Node = { plan, needs: [], others: [], enter: 0, exit: 0 }
      this.nodes.set(plan, node)
      for (const id of idsOf(plan.file)) cached(byId, id, (): Node[] => []).push(node)
    }
    for (const node of this.nodes.values()) {
      for (const entry of new Set(listItems(field(node.plan.frontmatter, 'depends_on')))) {
        const needs = firstOf(readingsOf(entry), (id) => byId.get(id))
        budget.spend('indexEntry', needs?.length)
        if (!needs) node.others.push(entry)
        for (const need of needs ?? []) node.needs.push(need)
      }
    }
    this.number()
  }

  /** One of `others` that `plan` depends on, directly or through other plans. */
  reached(plan: Plan, others: ReadonlySet<Plan>): Plan | undefined {
    const start = this.nodes.get(plan)
    if (!start || start.needs.length === 0 || others.size === 0) return undefined
    const first = cached(this.earliest, others, () =>
      [...others].flatMap((other) => this.nodes.get(other) ?? []).reduce((a, b) => (b.exit < a.exit ? b : a)),
    )
    // A node that the search entered and left while inside another is reachable from it. That keeps a long chain linear.
    const seen = new Set(start.needs)
    for (const node of seen) {
      this.budget.spend('graphStep', 1 + node.needs.length)
      if (others.has(node.plan)) return node.plan
      if (node.enter < first.enter && first.exit < node.exit) return first.plan
      if (this.cyclic || node.exit > first.exit) for (const need of node.needs) seen.add(need)
    }
    return undefined
  }

  /** The entries that name none of these plans, of `plan` and all that it depends on. */
  *othersOf(plan: Plan): Generator<string> {
    const seen = new Set([this.nodes.get(plan) ?? []].flat())
    for (const node of seen) {
      this.budget.spend('graphStep', 1 + node.needs.length + node.others.length)
      yield* node.others
      for (const need of node.needs) seen.add(need)
    }
  }

  private number(): void {
    const all = [...this.nodes.values()]
    const needed = new Set(all.flatMap((node) => node.needs))
    const stack = [...needed, ...all.filter((node) => !needed.has(node))].map((node) => ({ node, leaving: false }))
    let clock = 0
    for (let visit = stack.pop(); visit; visit = stack.pop()) {
      const { node, leaving } = visit
      if (leaving) node.exit = ++clock
      else if (node.enter > 0) this.cyclic ||= node.exit === 0
      else {
        node.enter = ++clock
        stack.push({ node, leaving: true })
        for (const need of node.needs) stack.push({ node: need, leaving: false })
      }
    }
  }
}
