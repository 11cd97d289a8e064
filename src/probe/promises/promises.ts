// Which work runs before a command, and what that work says it will write.
import type { Citation } from '../../basics/citations.js'
import { cached, firstOf } from '../../basics/collections.js'
import { attempt } from '../../basics/limits.js'
import { PathIndex } from '../../basics/path-index.js'
import { baseName, isWithin, relativeTo } from '../../basics/paths.js'
import { deletedByPlan } from '../plan/declarations.js'
import type { Task } from '../plan/elements.js'
import { phaseNumber, phaseOf, quickFolderOf, seriesOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'
import { archivedPhases, foldersIn, phasesIn } from '../repo/phases.js'
import type { Repo } from '../repo/repo.js'
import { citeDeclaration } from './declared.js'
import { Indexes, type Only } from './indexes.js'
import { unwrittenIn } from './naming.js'
import { type Need, fileNeed, keyOfDeletion, keyOfScript, pathsOfKeys } from './needs.js'

/** A task, or a plan outside its tasks. */
export interface Work {
  plan: Plan
  task: Task | undefined
}

/** Nearer work is asked first, and an index is only built when it is asked: a clean run reads no declaration. */
export class Promises {
  private readonly indexes: Indexes
  private readonly pathIndexes = new Map<object, PathIndex>()
  private readonly deleting = new Map<string, boolean>()
  private readonly words = new Map<string, Set<string>>()
  private readonly awaited = new Map<Plan, string | undefined>()
  private readonly byProse = new Map<RegExp, Promises>()

  constructor(
    private readonly repo: Repo,
    only: Only = {},
  ) {
    this.indexes = new Indexes(repo, only)
  }

  /** The same, but counting only the plans whose prose matches. */
  saying(prose: RegExp): Promises {
    return cached(this.byProse, prose, () => new Promises(this.repo, { prose }))
  }

  /** The work that promises it, and runs before the command. */
  promiser(need: Need, { plan, task }: Work): Work | undefined {
    this.repo.budget.spend('promiseLookup', need.length)
    const dir = phaseOf(plan.file)
    const sources = [
      (key: string) => {
        const own = this.indexes.ofPlan(plan)
        const isLater = task && (own.get(key)?.task?.index ?? 0) > task.index
        return own.has(key) && !isLater ? plan : undefined
      },
      (key: string) => this.indexes.ofPhase(dir).before(key, plan),
      (key: string) => this.inEarlierPhase(key, dir),
      (key: string) => this.indexes.ofQuickPlans(plan)?.dependedOn(key, plan),
    ]
    for (const source of sources) {
      for (const key of need) {
        const other = source(key)
        if (other) return { plan: other, task: this.indexes.ofPlan(other).get(key)?.task }
      }
    }
    return undefined
  }

  /** The earlier work that adds the script, or writes it anew. Every script that is followed is asked about. */
  scriptPromiser(manifest: string, name: string, work: Work): Work | undefined {
    if (!this.wordsAround(phaseOf(work.plan.file)).has(wordFor(manifest))) return undefined
    return this.promiser([keyOfScript(manifest, name)], work)
  }

  /**
   * A plan has to name a manifest to declare it, and to say "deleted" to delete a file. Most commands ask about both, and
   * a search for those words is far less work than reading every plan's declarations.
   */
  private wordsAround(dir: string): Set<string> {
    return cached(this.words, homeOf(dir), () => {
      const { plans, tools } = this.repo
      const words = new RegExp([DELETED, ...Array.from(tools.scriptLists, wordFor)].join('|'), 'gi')
      const files = this.foldersAround(dir).flatMap((folder) => plans.filesOf(folder))
      const texts = files
        .filter((file) => plans.hasWorkLeft(file))
        .map((file) => attempt(() => plans.textOf(file).match(words)))
      return new Set(texts.flatMap((found) => (Array.isArray(found) ? found.map((word) => word.toLowerCase()) : [])))
    })
  }

  /** The folders of all the plans that may run before those of this one. */
  private foldersAround(dir: string): string[] {
    const home = homeOf(dir)
    return seriesOf(dir) === undefined && quickFolderOf(dir) === undefined
      ? [dir]
      : [home, ...foldersIn(this.repo.tree, home)]
  }

  /** A plan of the same wave that declares it. */
  inSameWave(need: Need, { plan }: Work): Plan | undefined {
    const phase = this.indexes.ofPhase(phaseOf(plan.file))
    return firstOf(need, (key) => phase.beside(key, plan))
  }

  /** The earlier open plan that lists the file in `files_deleted`, unless a plan that comes after it declares the file. */
  deleterOf(file: string, work: Work): Plan | undefined {
    const dir = phaseOf(work.plan.file)
    const deleter = this.anyPlanDeletes(dir) ? this.promiser([keyOfDeletion(file)], work)?.plan : undefined
    if (!deleter || deleter === work.plan || !this.repo.plans.isOpen(deleter.file)) return undefined
    const mayRunAfter = (other: Plan): boolean => other !== deleter && !this.runsBefore(other, deleter)
    const isDeclaredAgain = (key: string): boolean => {
      const phases = this.indexes.ofSeries(dir).get(key) ?? []
      return [dir, ...phases.map((phase) => phase.dir)].some((phase) =>
        this.indexes.ofPhase(phase).find(key, mayRunAfter),
      )
    }
    return fileNeed(file, file).some(isDeclaredAgain) ? undefined : deleter
  }

  private runsBefore(earlier: Plan, later: Plan): boolean {
    const [first, second] = [phaseOf(earlier.file), phaseOf(later.file)]
    if (first === second) return this.indexes.ofPhase(first).runsBefore(earlier, later)
    return seriesOf(first) !== undefined && seriesOf(first) === seriesOf(second) && mayPrecede(first, second)
  }

  /** Few plans delete anything. Where none does, a file that is there needs no look at any declaration. */
  private anyPlanDeletes(dir: string): boolean {
    if (!this.wordsAround(dir).has(DELETED)) return false
    const plans = (): Plan[] => this.indexes.plansWithWork(this.foldersAround(dir))
    return cached(this.deleting, homeOf(dir), () => plans().some((plan) => deletedByPlan(plan).length > 0))
  }

  /** The id of a plan that this one depends on, however indirectly, and that is not written yet. */
  awaitedBy(plan: Plan): string | undefined {
    return cached(this.awaited, plan, () => {
      const { tree, plans } = this.repo
      const dir = phaseOf(plan.file)
      const [quick, series] = [this.indexes.ofQuickPlans(plan), seriesOf(dir)]
      const phases = series === undefined ? [] : [...phasesIn(tree, series), ...archivedPhases(tree, series)]
      const files = phases.flatMap((phase) => plans.filesOf(phase.dir))
      return [...(quick ?? this.indexes.ofPhase(dir)).dependencies().othersOf(plan)].find(unwrittenIn(files, phases))
    })
  }

  /** The later work that declares something which nothing promises in time, and what a message calls that work. */
  declaredBy(need: Need, { plan }: Work): { plan: Plan; name: string } | undefined {
    const dir = phaseOf(plan.file)
    return firstOf(need, (key) => {
      const task = this.indexes.ofPlan(plan).get(key)?.task
      if (task) return { plan, name: task.name ? `"${task.name}"` : `task ${task.index + 1}` }
      const other = this.indexes.ofPhase(dir).find(key)
      if (other) return { plan: other, name: baseName(other.file) }
      const phase = this.indexes.ofSeries(dir).get(key)?.[0]
      const later = phase && this.indexes.ofPhase(phase.dir).find(key)
      return later && phase.number && { plan: later, name: `phase ${phase.number.text}` }
    })
  }

  /** Where the plan declares it. */
  cite(need: Need, plan: Plan, note: string): Citation[] {
    const declaration = firstOf(need, (key) => this.indexes.ofPlan(plan).get(key))
    return declaration ? [citeDeclaration(plan, declaration, note)] : []
  }

  /** The earlier work that declares a path which holds `text`, taken from `directory`, and that `fits`. */
  promiserOfPathWith(directory: string, text: string, work: Work, fits: (path: string) => boolean): Work | undefined {
    const { plan } = work
    const dir = phaseOf(plan.file)
    const near = [
      this.indexes.ofPlan(plan),
      this.indexes.ofPhase(dir),
      this.indexes.ofSeries(dir),
      this.indexes.ofQuickPlans(plan) ?? [],
    ].flat()
    return firstOf(near, (source) => {
      const index = cached(this.pathIndexes, source, () => new PathIndex(pathsOfKeys(source.keys()), this.repo.budget))
      return firstOf(index.holding(text), (path) => {
        const holds =
          isWithin(path, directory) && relativeTo(directory, path).toLowerCase().includes(text.toLowerCase())
        return holds && fits(path) ? this.promiser(fileNeed(path, path), work) : undefined
      })
    })
  }

  private inEarlierPhase(key: string, dir: string): Plan | undefined {
    const declaring = this.indexes.ofSeries(dir).get(key)
    const earliest = declaring?.find((other) => other.dir !== dir)
    if (!earliest || !mayPrecede(earliest.dir, dir)) return undefined
    return this.indexes.ofPhase(earliest.dir).find(key, (plan) => !this.repo.plans.isFinished(plan))
  }
}

const DELETED = 'deleted'

/** `package` for `web/package.json`, which may be declared as `{package,tsconfig}.json`. */
function wordFor(manifest: string): string {
  return /[a-z]+/.exec(baseName(manifest).toLowerCase())?.[0] ?? ''
}

/** The `phases/` or `quick/` folder that holds this one, or else itself. */
function homeOf(dir: string): string {
  return seriesOf(dir) ?? quickFolderOf(dir) ?? dir
}

/** Where two phases have no order, each counts as earlier. */
function mayPrecede(phase: string, other: string): boolean {
  const [first, second] = [phaseNumber(baseName(phase)), phaseNumber(baseName(other))]
  return !first || !second || first.key <= second.key
}
