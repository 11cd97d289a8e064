import { cached, groupBy } from '../basics/collections.js'
import { MAX_PLAN_BYTES, Unreadable, attempt } from '../basics/limits.js'
import { baseName, child, parent } from '../basics/paths.js'
import { sortNaturally } from '../basics/text.js'
import { frontmatterOf, scalar } from '../plan/frontmatter.js'
import { isPlan, phaseOf, summaryNames } from '../plan/layout.js'
import { type Plan, parsePlan } from '../plan/parse.js'
import type { Tree } from './tree.js'

/** The plans of a checkout, each read once and only when something asks for it. */
export class Plans {
  private readonly plans = new Map<string, Plan | Unreadable>()
  private readonly phases = new Map<string, string[]>()
  private readonly executed = new Map<string, boolean>()
  private readonly selected: Map<string, string[]>

  /** `selected` files count as plans whatever their names. */
  constructor(
    private readonly tree: Tree,
    selected: readonly string[],
  ) {
    this.selected = groupBy(selected, phaseOf)
  }

  read(file: string): Plan | Unreadable {
    return cached(this.plans, file, () => attempt(() => parsePlan(file, this.tree.readText(file, MAX_PLAN_BYTES))))
  }

  /** The plan files of a phase, in order of name. */
  filesOf(phase: string): string[] {
    return cached(this.phases, phase, () => {
      const subfolder = this.tree.nameInAnyCase(phase, 'plans')
      const folders = subfolder ? [phase, child(phase, subfolder)] : [phase]
      const files = folders.flatMap((folder) =>
        [...this.tree.entries(folder)].flatMap(([name, kind]) => (kind === 'directory' ? [] : child(folder, name))),
      )
      return sortNaturally(new Set([...files.filter(isPlan), ...(this.selected.get(phase) ?? [])]))
    })
  }

  isExecuted(file: string): boolean {
    return cached(this.executed, file, () =>
      summaryNames(baseName(file)).some((name) => {
        const summary = this.tree.nameInAnyCase(parent(file), name)
        if (summary === undefined) return false
        const text = attempt(() => this.tree.readText(child(parent(file), summary), MAX_PLAN_BYTES))
        return text instanceof Unreadable || scalar(frontmatterOf(text), 'status') !== 'blocked'
      }),
    )
  }
}
