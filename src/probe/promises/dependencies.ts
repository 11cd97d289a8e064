import { cached } from '../basics/collections.js'
import { baseName } from '../basics/paths.js'
import { naturalKey } from '../basics/text.js'
import { field, listItems } from '../plan/frontmatter.js'
import { phaseOf } from '../plan/layout.js'
import type { Plan } from '../plan/parse.js'
import { phaseNumber } from '../plan/phases.js'

interface Node {
  plan: Plan
  needs: Node[]
  /** When a depth-first search came to it, and left it. */
  enter: number
  exit: number
}

/** The `depends_on` graph of one phase. */
export class Dependencies {
  private readonly nodes = new Map<Plan, Node>()
  private readonly earliest = new Map<ReadonlySet<Plan>, Node>()
  private cyclic = false

  constructor(plans: readonly Plan[]) {
    const byId = new Map<string, Node[]>()
    for (const plan of plans) {
      const node: Node = { plan, needs: [], enter: 0, exit: 0 }
      this.nodes.set(plan, node)
      for (const id of idsOf(plan.file)) cached(byId, id, (): Node[] => []).push(node)
    }
    for (const node of this.nodes.values()) {
      node.needs = [...new Set(listItems(field(node.plan.frontmatter, 'depends_on')))].flatMap(
        (entry) => byId.get(stemOf(entry)) ?? byId.get(numbersIn(entry).slice(0, 2).join('-')) ?? [],
      )
    }
    this.number()
  }

  /** Whether `plan` depends on one of `others`, however indirectly. */
  reaches(plan: Plan, others: ReadonlySet<Plan>): boolean {
    const start = this.nodes.get(plan)
    if (!start || start.needs.length === 0) return false
    const first = cached(this.earliest, others, () =>
      [...others].flatMap((other) => this.nodes.get(other) ?? []).reduce((a, b) => (b.exit < a.exit ? b : a)),
    )
    // The search's numbers settle most questions at once, which keeps a long chain of plans linear.
    const seen = new Set(start.needs)
    for (const node of seen) {
      if (others.has(node.plan) || (node.enter < first.enter && first.exit < node.exit)) return true
      if (this.cyclic || node.exit > first.exit) for (const need of node.needs) seen.add(need)
    }
    return false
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

/** `03-02-cart-PLAN.md` answers to `03-02-cart`, to `3-2` in any spelling, and to `2`. */
function idsOf(file: string): Set<string> {
  const [first, second] = numbersIn(baseName(file))
  const own = second ?? first
  const phases = [second && first, phaseNumber(baseName(phaseOf(file)))?.key]
  const numbered = own === undefined ? [] : [own, ...phases.flatMap((phase) => (phase ? `${phase}-${own}` : []))]
  return new Set([stemOf(file), ...numbered])
}

function stemOf(name: string): string {
  return baseName(name)
    .toLowerCase()
    .replace(/(?:-plan)?(?:\.md)?$/, '')
}

function numbersIn(name: string): string[] {
  const words = name.replace(/\.md$/i, '').split(/[-/_\s]/)
  return words.filter((word) => /^\d[\d.]*[a-z]?$/i.test(word)).map(naturalKey)
}
