// Which work runs before a command, and what that work says it will write.
import type { Citation } from '../basics/citations.js'
import { cached, firstOf } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import { PathIndex } from '../basics/path-index.js'
import { baseName, isWithin, relativeTo } from '../basics/paths.js'
import { deletedByPlan } from '../plan/declarations.js'
import type { Task } from '../plan/elements.js'
import { phaseNumber, phaseOf, quickFolderOf, seriesOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'
import { type Phase, archivedPhases, foldersIn, phasesIn } from '../repo/phases.js'
import type { Repo } from '../repo/repo.js'
import type { Tree } from '../repo/tree.js'
import { type Declared, citeDeclaration, declaredIn, summaryKeys } from './declared.js'
import { AMONG_QUICK_PLANS, IN_A_PHASE, type Naming, unwrittenIn } from './naming.js'
import { type Need, fileNeed, keyOfDeletion, pathsOfKeys } from './needs.js'
import { PhaseIndex } from './phase-index.js'

/** A task, or a plan outside its tasks. */
export interface Work {
  plan: Plan
  task: Task | undefined
}

/** Each index is built when the one before it has not answered: a clean run reads no declaration. */
export class Promises {
  private readonly plans = new Map<Plan, Declared | Unreadable>()
  private readonly phases = new Map<string, PhaseIndex>()
  private readonly pathIndexes = new Map<object, PathIndex>()
  private readonly quick = new Map<string, PhaseIndex>()
  /** `phases/` folder -> key -> the phases in which it stands, in order. */
  private readonly series = new Map<string | undefined, Map<string, Phase[]>>()
  private readonly deleting = new Map<string, boolean>()
  private readonly awaited = new Map<Plan, string | undefined>()
  private readonly byProse = new Map<RegExp, Promises>()

  /** With `base`, a path that the change removes promises nothing. With `prose`, nor does a plan that does not match it. */
  constructor(
    private readonly repo: Repo,
    private readonly only: { base?: Tree; prose?: RegExp } = {},
  ) {}

  /** The promises of the plans whose prose matches. */
  saying(prose: RegExp): Promises {
    return cached(this.byProse, prose, () => new Promises(this.repo, { prose }))
  }

  /** The work that promises it, and runs before the command. */
  promiser(need: Need, { plan, task }: Work): Work | undefined {
    this.repo.budget.spend('promiseLookup', need.length)
    const dir = phaseOf(plan.file)
    const sources = [
      (key: string) => {
        const own = this.declared(plan)
        const isLater = task && (own.get(key)?.task?.index ?? 0) > task.index
        return own.has(key) && !isLater ? plan : undefined
      },
      (key: string) => this.phaseIndex(dir).before(key, plan),
      (key: string) => this.inEarlierPhase(key, dir),
      (key: string) => this.quickIndex(plan)?.dependedOn(key, plan),
    ]
    for (const source of sources) {
      for (const key of need) {
        const other = source(key)
        if (other) return { plan: other, task: this.declared(other).get(key)?.task }
      }
    }
    return undefined
  }

  /** A plan of the same wave that declares it. */
  inSameWave(need: Need, { plan }: Work): Plan | undefined {
    const phase = this.phaseIndex(phaseOf(plan.file))
    return firstOf(need, (key) => phase.beside(key, plan))
  }

  /** The earlier open plan that lists the file in `files_deleted`, unless a plan that comes after it declares the file. */
  deleterOf(file: string, work: Work): Plan | undefined {
    const dir = phaseOf(work.plan.file)
    const deleter = this.anyPlanDeletes(dir) ? this.promiser([keyOfDeletion(file)], work)?.plan : undefined
    if (!deleter || deleter === work.plan || !this.repo.plans.isOpen(deleter.file)) return undefined
    // Every plan promises its own summary, so whoever is promised that comes after it.
    const comesAfter = (other: Plan): boolean =>
      other !== deleter && !this.promiser(summaryKeys(other), { plan: deleter, task: undefined })
    const declaresAgain = (key: string): boolean =>
      [dir, ...(this.seriesIndex(dir).get(key) ?? []).map((phase) => phase.dir)].some((phase) =>
        this.phaseIndex(phase).find(key, comesAfter),
      )
    return fileNeed(file, file).some(declaresAgain) ? undefined : deleter
  }

  /** Few do, and then a file that is there needs no look at any declaration. */
  private anyPlanDeletes(dir: string): boolean {
    const home = seriesOf(dir) ?? quickFolderOf(dir)
    const plans = (): Plan[] => this.plansWithWork(home === undefined ? [dir] : foldersIn(this.repo.tree, home))
    return cached(this.deleting, home ?? dir, () => plans().some((plan) => deletedByPlan(plan).length > 0))
  }

  private plansWithWork(dirs: string[]): Plan[] {
    return this.plansOf(dirs, (file) => this.repo.plans.hasWorkLeft(file))
  }

  /** The id of a plan that this one depends on, however indirectly, and that is not written yet. */
  awaitedBy(plan: Plan): string | undefined {
    return cached(this.awaited, plan, () => {
      const { tree, plans } = this.repo
      const dir = phaseOf(plan.file)
      const [quick, series] = [this.quickIndex(plan), seriesOf(dir)]
      const phases = series === undefined ? [] : [...phasesIn(tree, series), ...archivedPhases(tree, series)]
      const files = phases.flatMap((phase) => plans.filesOf(phase.dir))
      return [...(quick ?? this.phaseIndex(dir)).dependencies().othersOf(plan)].find(unwrittenIn(files, phases))
    })
  }

  /** Who declares what has no promiser, and how a message names that work. */
  declaredBy(need: Need, { plan }: Work): { plan: Plan; name: string } | undefined {
    const dir = phaseOf(plan.file)
    return firstOf(need, (key) => {
      const task = this.declared(plan).get(key)?.task
      if (task) return { plan, name: task.name ? `"${task.name}"` : `task ${task.index + 1}` }
      const other = this.phaseIndex(dir).find(key)
      if (other) return { plan: other, name: baseName(other.file) }
      const phase = this.seriesIndex(dir).get(key)?.[0]
      const later = phase && this.phaseIndex(phase.dir).find(key)
      return later && phase.number && { plan: later, name: `phase ${phase.number.text}` }
    })
  }

  /** Where the plan declares it. */
  cite(need: Need, plan: Plan, note: string): Citation[] {
    const declaration = firstOf(need, (key) => this.declared(plan).get(key))
    return declaration ? [citeDeclaration(plan, declaration, note)] : []
  }

  /** The earlier work that declares a path which holds `text`, taken from `directory`, and that `fits`. */
  promiserOfPathWith(directory: string, text: string, work: Work, fits: (path: string) => boolean): Work | undefined {
    const { plan } = work
    const dir = phaseOf(plan.file)
    const near = [this.declared(plan), this.phaseIndex(dir), this.seriesIndex(dir), this.quickIndex(plan) ?? []].flat()
    return firstOf(near, (source) => {
      const index = cached(this.pathIndexes, source, () => new PathIndex(pathsOfKeys(source.keys()), this.repo.budget))
      return firstOf(index.holding(text), (path) => {
        const holds =
          isWithin(path, directory) && relativeTo(directory, path).toLowerCase().includes(text.toLowerCase())
        return holds && fits(path) ? this.promiser(fileNeed(path, path), work) : undefined
      })
    })
  }

  /** Where two phases have no order, each counts as earlier. */
  private inEarlierPhase(key: string, dir: string): Plan | undefined {
    const phase = this.seriesIndex(dir)
      .get(key)
      ?.find((other) => other.dir !== dir)
    if (!phase) return undefined
    const own = phaseNumber(baseName(dir))
    if (own && phase.number && phase.number.key > own.key) return undefined
    return this.phaseIndex(phase.dir).find(key, (plan) => !this.repo.plans.isFinished(plan))
  }

  private declared(plan: Plan): Declared {
    const { base, prose } = this.only
    const read = (): Declared =>
      prose && !this.repo.prose.says(plan, prose) ? new Map() : declaredIn(plan, this.repo, base)
    const declared = cached(this.plans, plan, () => this.repo.budget.forPlan(read))
    // It may promise anything, so what is missing proves nothing.
    if (declared instanceof Unreadable) {
      throw new Unreadable(`needs to know what ${plan.file} declares, which ${declared.message}`)
    }
    return declared
  }

  private plansOf(dirs: string[], isWanted: (file: string) => boolean = () => true): Plan[] {
    const { plans, budget } = this.repo
    const read = dirs
      .flatMap((dir) => plans.filesOf(dir).filter(isWanted))
      .map((file) => {
        budget.spend('indexEntry')
        return plans.read(file)
      })
    return read.filter((plan): plan is Plan => !(plan instanceof Unreadable))
  }

  private indexOf(dirs: string[], naming: Naming): PhaseIndex {
    const index = new PhaseIndex(naming, this.repo.budget)
    for (const plan of this.plansOf(dirs)) index.add(plan, this.declared(plan).keys())
    return index
  }

  private phaseIndex(dir: string): PhaseIndex {
    // Plans that lie directly in `quick/` have nothing to do with one another.
    return cached(this.phases, dir, () => this.indexOf(baseName(dir) === 'quick' ? [] : [dir], IN_A_PHASE))
  }

  private quickIndex({ file, frontmatter }: Plan): PhaseIndex | undefined {
    const quick = quickFolderOf(phaseOf(file))
    if (quick === undefined) return undefined
    this.repo.budget.spend('searchedCharacter', frontmatter.length)
    if (!/depends[-_]on/i.test(frontmatter)) return undefined
    return cached(this.quick, quick, () =>
      this.indexOf([quick, ...foldersIn(this.repo.tree, quick)], AMONG_QUICK_PLANS),
    )
  }

  private seriesIndex(dir: string): Map<string, Phase[]> {
    const series = seriesOf(dir)
    return cached(this.series, series, () => {
      const index = new Map<string, Phase[]>()
      for (const phase of series === undefined ? [] : phasesIn(this.repo.tree, series)) {
        const standing = this.plansWithWork([phase.dir]).filter((plan) => !this.repo.plans.isFinished(plan))
        const keys = new Set(standing.flatMap((plan) => [...this.declared(plan).keys()]))
        for (const key of keys) cached(index, key, (): Phase[] => []).push(phase)
      }
      return index
    })
  }
}
