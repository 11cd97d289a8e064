// A shortcut for the two questions that most sound commands ask: is this script rewritten, and is this file deleted?
// A plan has to name a manifest to declare it, and a search for that word is far less work than reading its declarations.
import { cached } from '../../basics/collections.js'
import { Unreadable } from '../../basics/limits.js'
import { baseName } from '../../basics/paths.js'
import { deletedByPlan } from '../plan/declarations.js'
import type { Plan } from '../plan/plan.js'
import type { Group } from '../repo/plans.js'
import type { Repo } from '../repo/repo.js'
import { type Indexes, standingOf } from './indexes.js'

/** What the live plans of a group say. */
interface Said {
  manifests: Set<string>
  deletes: boolean
}

export class Vocabulary {
  private readonly said = new Map<Group, Said>()

  constructor(
    private readonly repo: Repo,
    private readonly indexes: Indexes,
  ) {}

  /** False if neither this plan nor one around it can have declared the manifest. */
  namesManifest(manifest: string, plan: Plan): boolean {
    if (!this.repo.tools.scriptLists.has(baseName(manifest))) return false
    const around = this.around(plan)
    return around.length === 0 || around.some(({ manifests }) => manifests.has(wordFor(manifest)))
  }

  deletesAny(plan: Plan): boolean {
    return this.around(plan).some(({ deletes }) => deletes)
  }

  private around(plan: Plan): Said[] {
    return Array.from(this.indexes.groupsAround(plan), (group) => cached(this.said, group, () => this.search(group)))
  }

  /** Each plan is searched right after its state is decided, while its text is still at hand. */
  private search({ files }: Group): Said {
    const { plans, states, tools } = this.repo
    const words = new RegExp(Array.from(tools.scriptLists, wordFor).join('|'), 'gi')
    const said: Said = { manifests: new Set(), deletes: false }
    for (const file of files) {
      const head = standingOf(states.of(file)) === 'live' ? plans.headOf(file) : undefined
      if (!head || head instanceof Unreadable) continue
      for (const word of plans.textOf(file).match(words) ?? []) said.manifests.add(word.toLowerCase())
      said.deletes ||= deletedByPlan(head).length > 0
    }
    return said
  }
}

/** `package` for `web/package.json`, which may be declared as `{package,tsconfig}.json`. */
function wordFor(manifest: string): string {
  return /[a-z]+/.exec(baseName(manifest).toLowerCase())?.[0] ?? ''
}
