import type { Budget } from '../../basics/budget.js'
import { cached, groupBy } from '../../basics/collections.js'
import { MAX_PLAN_BYTES, Unreadable, attempt } from '../../basics/limits.js'
import { child, parent } from '../../basics/paths.js'
import { sortNaturally } from '../../basics/text.js'
import { frontmatterOf, scalar } from '../plan/frontmatter.js'
import { isPlan, phaseOf, summaryNames } from '../plan/layout.js'
import type { PlanMatcher } from '../plan/matcher.js'
import { type Plan, parsePlan } from '../plan/plan.js'
import { type Found, findPlans } from './find-plans.js'
import type { Tree } from './tree.js'

/** The plans of a checkout, each read once and only when something asks for it. */
export class Plans {
  private readonly plans = new Map<string, Plan | Unreadable>()
  private readonly phases = new Map<string, string[]>()
  private readonly summaries = new Map<string, string | undefined>()
  private readonly finished = new Map<string, boolean>()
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
    return cached(this.plans, file, () => attempt(() => parsePlan(file, this.textOf(file), this.budget)))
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

  isExecuted(file: string): boolean {
    const status = this.summaryStatus(file)
    return status !== undefined && status !== 'blocked'
  }

  /** Not executed, superseded or in a finished phase. */
  isOpen(file: string): boolean {
    if (this.isExecuted(file)) return false
    const plan = this.read(file)
    return !(plan instanceof Unreadable) && !plan.superseded && !this.isFinished(plan)
  }

  /** Its work is still to come: it is not executed, or was halted on the way. */
  hasWorkLeft(file: string): boolean {
    return !this.isExecuted(file) || this.summaryStatus(file) === 'halted'
  }

  /** Its phase was verified, so it will make nothing more. A `gap_closure` plan is exempt: it runs after that. */
  isFinished({ file, closesGap }: Plan): boolean {
    const phase = phaseOf(file)
    const passes = (name: string): boolean =>
      /verification\.md$/i.test(name) && this.statusOf(child(phase, name)) === 'passed'
    const passed = cached(this.finished, phase, () => [...this.tree.entries(phase).keys()].some(passes))
    return passed && !closesGap
  }

  private summaryStatus(file: string): string | undefined {
    return cached(this.summaries, file, () => {
      const names = summaryNames(file).flatMap((name) => this.tree.nameInAnyCase(parent(file), name) ?? [])
      const statuses = names.map((name) => this.statusOf(child(parent(file), name)))
      return statuses.find((status) => status !== 'blocked') ?? statuses[0]
    })
  }

  private statusOf(file: string): string {
    const text = attempt(() => this.tree.readText(file, MAX_PLAN_BYTES))
    return text instanceof Unreadable ? '' : (scalar(frontmatterOf(text), 'status') ?? '')
  }
}
