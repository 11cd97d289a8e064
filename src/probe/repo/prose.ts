import type { Budget } from '../../basics/budget.js'
import type { Finder } from '../../basics/citations.js'
import { cached } from '../../basics/collections.js'
import { copyOf, decodeEntities } from '../../basics/text.js'
import { declaredPaths } from '../plan/declarations.js'
import { type DictatedComment, dictatedComments } from '../plan/dictation.js'
import type { Task } from '../plan/elements.js'
import { proseOf } from '../plan/mentions.js'
import type { Plan } from '../plan/plan.js'
import type { Plans } from './plans.js'

/** What plans say in words. It is read only for a command that has a question. */
export class Prose {
  private readonly actions = new Map<Task, string>()
  private readonly comments = new Map<Task, (DictatedComment & { find: Finder })[]>()
  private readonly matches = new Map<RegExp, Map<Plan, boolean>>()

  constructor(
    private readonly plans: Plans,
    private readonly budget: Budget,
  ) {}

  says(plan: Plan, pattern: RegExp): boolean {
    const byPlan = cached(this.matches, pattern, () => new Map<Plan, boolean>())
    return cached(byPlan, plan, () => pattern.test(proseOf(this.plans.textOf(plan.file))))
  }

  private actionOf({ file }: Plan, task: Task): string {
    return cached(this.actions, task, () => {
      const text = task.actions.length > 0 ? this.plans.textOf(file) : ''
      return decodeEntities(task.actions.map(({ start, end }) => copyOf(text.slice(start, end))).join('\n'))
    })
  }

  /** Commands too. */
  planHas({ file }: Plan, text: string): boolean {
    return this.holds(this.plans.textOf(file), text)
  }

  actionHas(plan: Plan, task: Task, text: string): boolean {
    return this.holds(this.actionOf(plan, task), text)
  }

  private holds(whole: string, text: string): boolean {
    this.budget.spend('searchedCharacter', whole.length)
    return whole.includes(text)
  }

  commentsOf(plan: Plan, task: Task): (DictatedComment & { find: Finder })[] {
    return cached(this.comments, task, () => {
      const files = [...new Set(declaredPaths(task.files))].filter((path) => !/[\s*]/.test(path))
      return task.actions.flatMap(({ start, end }) => {
        const action = decodeEntities(copyOf(this.plans.textOf(plan.file).slice(start, end)))
        this.budget.spend('searchedCharacter', action.length * (1 + 16 * files.length))
        return dictatedComments(action, files).map((found) => ({ ...found, find: lineAfter(start, found.index) }))
      })
    })
  }
}

/** The text of the line that is so many lines below an offset. */
function lineAfter(offset: number, lines: number): Finder {
  return (text) => {
    const upToIt = text.slice(offset).split('\n', lines + 1)
    const end = offset + upToIt.join('\n').length
    return { start: end - (upToIt.at(-1)?.trimStart().length ?? 0), end }
  }
}
