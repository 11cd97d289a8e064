// The `depends_on` graph, across phases and quick plans. A plan is only read once a search comes to it.
import { cached } from '../../basics/collections.js'
import { Unreadable } from '../../basics/limits.js'
import { field, listItems } from '../plan/frontmatter.js'
import { phaseOf, quickFolderOf } from '../plan/layout.js'
import type { Repo } from '../repo/repo.js'
import { PlanNames } from './naming.js'

interface Node {
  needs: string[]
  /** The entries of its `depends_on` that name no live plan. */
  unknown: string[]
}

type Targets = Pick<ReadonlySet<string>, 'has'>

export class Dependencies {
  private readonly nodes = new Map<string, Node>()
  /** What earlier searches for the same targets found. That keeps a long chain linear. */
  private readonly answers = new Map<Targets, Map<string, string | undefined>>()
  private readonly singles = new Map<string, Targets>()
  private readonly names: PlanNames

  constructor(private readonly repo: Repo) {
    this.names = new PlanNames(repo)
  }

  /** Whether the plan depends on `target`, directly or through other plans. */
  reaches(file: string, target: string): boolean {
    if (this.nodeOf(file).needs.includes(target)) return true
    return (
      this.firstReached(
        file,
        cached(this.singles, target, () => new Set([target])),
      ) !== undefined
    )
  }

  firstReached(file: string, targets: Targets): string | undefined {
    const { needs } = this.nodeOf(file)
    const direct = needs.find((need) => targets.has(need))
    if (direct !== undefined || needs.length === 0) return direct
    const known = cached(this.answers, targets, () => new Map<string, string | undefined>())
    return cached(known, file, () => {
      const seen = new Set(needs)
      for (const other of seen) {
        const found = targets.has(other) ? other : known.get(other)
        if (found !== undefined) return found
        const further = known.has(other) ? [] : this.nodeOf(other).needs
        this.repo.budget.spend('graphStep', 1 + further.length)
        for (const need of further) seen.add(need)
      }
      return undefined
    })
  }

  /** The entries that name no live plan: its own, and those of the plans that it reaches in its phase or among quick plans. */
  *unknownTo(file: string): Generator<string> {
    const groupOf = (plan: string): string => quickFolderOf(phaseOf(plan)) ?? phaseOf(plan)
    const seen = new Set([file])
    for (const other of seen) {
      const { needs, unknown } = this.nodeOf(other)
      this.repo.budget.spend('graphStep', 1 + needs.length + unknown.length)
      yield* unknown
      for (const need of needs) if (groupOf(need) === groupOf(file)) seen.add(need)
    }
  }

  private nodeOf(file: string): Node {
    return cached(this.nodes, file, () => {
      const plan = this.repo.plans.headOf(file)
      const entries = plan instanceof Unreadable ? [] : listItems(field(plan.frontmatter, 'depends_on'))
      const named = Array.from(new Set(entries), (entry) => ({ entry, files: this.names.meantBy(entry, file) }))
      const needs = named.flatMap(({ files }) => files)
      this.repo.budget.spend('indexEntry', entries.length + needs.length)
      return { needs, unknown: named.flatMap(({ entry, files }) => (files.length === 0 ? entry : [])) }
    })
  }
}
