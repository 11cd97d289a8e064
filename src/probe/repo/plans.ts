import type { Budget } from '../../basics/budget.js'
import { cached, groupBy } from '../../basics/collections.js'
import { MAX_PLAN_BYTES, Unreadable, attempt } from '../../basics/limits.js'
import { child } from '../../basics/paths.js'
import { sortNaturally } from '../../basics/text.js'
import { isPlan, phaseOf } from '../plan/layout.js'
import type { PlanMatcher } from '../plan/matcher.js'
import { type Head, type Plan, parsePlan, readHead } from '../plan/plan.js'
import { type Found, findPlans } from './find-plans.js'
import type { Tree } from './tree.js'

/** The plans of one phase, or those of a whole `phases/` or `quick/` folder. */
export interface Group {
  files: string[]
}

/** The plans of a checkout, each read once and only when something asks for it. */
export class Plans {
  private readonly plans = new Map<string, Plan | Unreadable>()
  private readonly heads = new Map<string, Head | Unreadable>()
  private readonly phases = new Map<string, string[]>()
  private last: { file: string; text: string } | undefined
  private selected = new Map<string, string[]>()

  constructor(
    private readonly tree: Tree,
    readonly matcher: PlanMatcher,
    private readonly budget: Budget,
  ) {}

  /** Makes `filesOf` list these files, whatever their names. */
  select(files: readonly string[]): void {
    this.selected = groupBy(files, phaseOf)
  }

  find(start = '.'): Found {
    const { files, problems } = findPlans(this.tree, start, this.matcher.isCandidate)
    return { files, problems: problems.filter(({ file }) => file === null || this.matcher.mayHold(file)) }
  }

  read(file: string): Plan | Unreadable {
    return cached(this.plans, file, () => {
      const head = this.headOf(file)
      return head instanceof Unreadable ? head : attempt(() => parsePlan(file, head, this.textOf(file)))
    })
  }

  headOf(file: string): Head | Unreadable {
    return cached(this.heads, file, () => attempt(() => readHead(this.textOf(file), this.budget)))
  }

  /** Only the last text is kept. Reading counts towards the budget, but never stops halfway for it. */
  textOf(file: string): string {
    if (this.last?.file !== file) {
      this.last = { file, text: this.tree.readText(file, MAX_PLAN_BYTES) }
      this.budget.add('readCharacter', this.last.text.length)
    }
    return this.last.text
  }

  /** The plan files of a phase, misnamed ones too, in order of name. */
  filesOf(phase: string): string[] {
    return cached(this.phases, phase, () => {
      const subfolder = this.tree.nameInAnyCase(phase, 'plans')
      const folders = subfolder ? [phase, child(phase, subfolder)] : [phase]
      const files = folders.flatMap((folder) =>
        [...this.tree.entries(folder)].flatMap(([name, kind]) => (kind === 'directory' ? [] : child(folder, name))),
      )
      const plans = files.filter((file) => isPlan(file) || this.matcher.isCandidate(file))
      return sortNaturally(new Set([...plans, ...(this.selected.get(phase) ?? [])]))
    })
  }
}
