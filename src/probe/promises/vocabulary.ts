// A shortcut for the two questions that most sound commands ask: is this script rewritten, and is this file deleted?
// A plan has to name a manifest to declare it, and a search for that word is far less work than reading its declarations.
import { cached } from '../../basics/collections.js'
import { Unreadable } from '../../basics/limits.js'
import { baseName } from '../../basics/paths.js'
import { deletedByPlan } from '../plan/declarations.js'
import type { Plan } from '../plan/plan.js'
import type { Repo } from '../repo/repo.js'
import { type Group, type Indexes, standingOf } from './indexes.js'

export class Vocabulary {
  private readonly words = new Map<Group, Set<string>>()
  private readonly deleting = new Map<Group, boolean>()

  constructor(
    private readonly repo: Repo,
    private readonly indexes: Indexes,
  ) {}

  /** False if no plan that may run before this one can have declared the manifest. */
  namesManifest(manifest: string, plan: Plan): boolean {
    const groups = [...this.indexes.groupsAround(plan)]
    return groups.length === 0 || groups.some((group) => this.wordsIn(group).has(wordFor(manifest)))
  }

  deletesAny(plan: Plan): boolean {
    const deletes = (file: string): boolean => {
      const other = this.repo.plans.headOf(file)
      return !(other instanceof Unreadable) && deletedByPlan(other).length > 0
    }
    return [...this.indexes.groupsAround(plan)].some((group) =>
      cached(this.deleting, group, () => this.indexes.filesIn(group, 'live').some(deletes)),
    )
  }

  private wordsIn(group: Group): Set<string> {
    return cached(this.words, group, () => {
      const { plans, states, tools } = this.repo
      const words = new RegExp(Array.from(tools.scriptLists, wordFor).join('|'), 'gi')
      // Each plan is searched right after its state is decided, while its text is still at hand.
      const isLive = (file: string): boolean => standingOf(states.of(file)) === 'live'
      const found = group.files.flatMap((file) => (isLive(file) ? (plans.textOf(file).match(words) ?? []) : []))
      return new Set(found.map((word) => word.toLowerCase()))
    })
  }
}

/** `package` for `web/package.json`, which may be declared as `{package,tsconfig}.json`. */
function wordFor(manifest: string): string {
  return /[a-z]+/.exec(baseName(manifest).toLowerCase())?.[0] ?? ''
}
