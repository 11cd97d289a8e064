// Who declares a path that a command needs, and whether that counts. It goes by each declaring plan's state and order.
import type { Citation } from '../../basics/citations.js'
import { cached, firstOf } from '../../basics/collections.js'
import type { Problem } from '../../basics/limits.js'
import { PathIndex } from '../../basics/path-index.js'
import { isWithin, relativeTo } from '../../basics/paths.js'
import type { Task } from '../plan/elements.js'
import { phaseOf, seriesOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'
import { archivedPhases, phasesIn } from '../repo/phases.js'
import type { Repo } from '../repo/repo.js'
import { isExecuted } from '../repo/states.js'
import { Candidates } from './candidates.js'
import { citeDeclaration } from './declared.js'
import { Dependencies } from './dependencies.js'
import { Indexes, type Only, type Standing, standingOf } from './indexes.js'
import { unwrittenIn } from './naming.js'
import { type Need, fileNeed, keyOfDeletion, keyOfScript, pathsOfKeys } from './needs.js'
import { PlanOrder } from './order.js'
import { Vocabulary } from './vocabulary.js'

/** A task, or a plan outside its tasks. */
export interface Work {
  plan: Plan
  task: Task | undefined
}

/** What one declaration is worth to a command. */
type Worth =
  | { is: 'promised' | 'too-late' }
  | { is: 'doubtful'; why: 'same-wave' | 'left-over' }
  | { is: 'lapsed'; why: 'done' | 'superseded' }

export type Answer = (Worth & { by: Work }) | { is: 'undeclared' }

/** Nearer work is asked first, and an index is only built when it is asked: a clean run reads no done plan. */
export class Promises {
  private readonly indexes: Indexes
  private readonly dependencies: Dependencies
  private readonly order: PlanOrder
  private readonly candidates: Candidates
  private readonly vocabulary: Vocabulary
  private readonly pathIndexes = new Map<object, PathIndex>()
  private readonly awaited = new Map<Plan, string | undefined>()
  private readonly byProse = new Map<RegExp, Promises>()

  constructor(
    private readonly repo: Repo,
    only: Only = {},
  ) {
    this.indexes = new Indexes(repo, only)
    this.dependencies = new Dependencies(repo)
    this.order = new PlanOrder(this.dependencies)
    this.candidates = new Candidates(repo, this.order, this.dependencies)
    this.vocabulary = new Vocabulary(repo, this.indexes)
  }

  /** The same, but counting only the plans whose prose matches. */
  saying(prose: RegExp): Promises {
    return cached(this.byProse, prose, () => new Promises(this.repo, { prose }))
  }

  /** The answer for a path that is missing. */
  lookUp(need: Need, work: Work): Answer {
    let [doubtful, tooLate]: (Answer | undefined)[] = []
    for (const found of this.declarations(need, work, 'live')) {
      if (found.is === 'promised') return found
      if (found.is === 'doubtful') doubtful ??= found
      else tooLate ??= found
    }
    const live = doubtful ?? this.beside(need, work.plan) ?? tooLate
    // A record asks for no declaration, so the other records are not read for it.
    if (live || isExecuted(this.repo.states.of(work.plan.file))) return live ?? { is: 'undeclared' }
    const lapsed = this.repo.budget.aside(() => firstOf(this.declarations(need, work, 'lapsed'), (found) => found))
    return lapsed ?? { is: 'undeclared' }
  }

  /** The work that promises it. For those who need not know why there is none. */
  promiser(need: Need, work: Work): Work | undefined {
    return firstOf(this.declarations(need, work, 'live'), ({ is, by }) => (is === 'promised' ? by : undefined))
  }

  private *declarations(need: Need, work: Work, standing: Standing): Generator<Worth & { by: Work }> {
    const { plan: own } = work
    this.repo.budget.spend('promiseLookup', need.length)
    const declared = standingOf(this.repo.states.of(own.file)) === standing ? this.indexes.ofPlan(own) : undefined
    for (const key of need) {
      const { task } = declared?.get(key) ?? {}
      const isLater = work.task && task && task.index > work.task.index
      if (declared?.has(key)) yield { is: isLater ? 'too-late' : 'promised', by: { plan: own, task } }
    }

    for (const group of this.indexes.groupsAround(own)) {
      const index = standing === 'live' ? this.indexes.of(group, standing) : this.indexes.ofLapsed(group, need)
      for (const key of need) {
        const declarers = index.get(key)
        if (declarers) yield* this.weigh(this.candidates.mayRunBefore(declarers, own), key, own)
      }
    }
  }

  /** A plan of the same wave that declares it, and does not wait for this one. */
  private beside(need: Need, own: Plan): Answer | undefined {
    const [phase] = this.indexes.groupsAround(own)
    return firstOf(need, (key) => {
      const declarers = phase && this.indexes.of(phase, 'live').get(key)
      const peers = declarers ? this.candidates.inSameWave(declarers, own) : []
      return firstOf(this.weigh(peers, key, own), (found) => (found.is === 'doubtful' ? found : undefined))
    })
  }

  private *weigh(declarers: Iterable<Plan>, key: string, own: Plan): Generator<Worth & { by: Work }> {
    for (const plan of declarers) {
      const worth = plan === own ? undefined : this.worthOf(plan, own)
      if (worth) yield { by: { plan, task: this.indexes.ofPlan(plan).get(key)?.task }, ...worth }
    }
  }

  /** The table of state by order. Undefined if the two plans have nothing to do with one another. */
  private worthOf(other: Plan, own: Plan): Worth | undefined {
    this.repo.budget.spend('indexEntry')
    const [state, order] = [this.repo.states.of(other.file).name, this.order.of(other, own)]
    if (order === 'unrelated') return undefined
    if (state === 'done' || state === 'superseded') return { is: 'lapsed', why: state }
    if (order === 'after') return { is: 'too-late' }
    if (order === 'beside') return { is: 'doubtful', why: 'same-wave' }
    const isCountedOn =
      state !== 'left-over' ||
      phaseOf(other.file) === phaseOf(own.file) ||
      this.dependencies.reaches(own.file, other.file)
    return isCountedOn ? { is: 'promised' } : { is: 'doubtful', why: 'left-over' }
  }

  /** An earlier plan that cannot be read. It promises nothing, but what is missing after it is never the whole truth. */
  unreadBefore(plan: Plan): (Problem & { file: string }) | undefined {
    const unreadable = [...this.indexes.groupsAround(plan)].flatMap((group) => this.indexes.unreadableIn(group))
    this.repo.budget.spend('indexEntry', unreadable.length)
    const file = unreadable.find((other) => other !== plan.file && this.order.of({ file: other }, plan) === 'before')
    const state = file === undefined ? undefined : this.repo.states.of(file)
    if (state?.name !== 'unreadable') return undefined
    return { file: state.shownBy, line: null, message: state.why }
  }

  /** The earlier work that adds the script, or writes it anew. Every script that is followed is asked about. */
  scriptPromiser(manifest: string, name: string, work: Work): Work | undefined {
    if (!this.vocabulary.namesManifest(manifest, work.plan)) return undefined
    return this.promiser([keyOfScript(manifest, name)], work)
  }

  /** The earlier open plan that lists the file in `files_deleted`, unless a plan that may come after it declares the file. */
  deleterOf(file: string, work: Work): Plan | undefined {
    if (!this.vocabulary.deletesAny(work.plan)) return undefined
    const deleter = this.promiser([keyOfDeletion(file)], work)?.plan
    if (!deleter || deleter === work.plan || this.repo.states.of(deleter.file).name !== 'open') return undefined
    const declarers = [...this.indexes.groupsAround(work.plan)].flatMap((group) =>
      fileNeed(file, file).flatMap((key) => this.indexes.of(group, 'live').get(key) ?? []),
    )
    this.repo.budget.spend('indexEntry', declarers.length)
    return declarers.some((other) => other !== deleter && this.order.of(other, deleter) !== 'before')
      ? undefined
      : deleter
  }

  /** The id of a plan that this one depends on, however indirectly, and that is not written yet. */
  awaitedBy(plan: Plan): string | undefined {
    return cached(this.awaited, plan, () => {
      const { tree, plans } = this.repo
      const series = seriesOf(phaseOf(plan.file))
      const phases = series === undefined ? [] : [...phasesIn(tree, series), ...archivedPhases(tree, series)]
      const files = phases.flatMap((phase) => plans.filesOf(phase.dir))
      return [...this.dependencies.unknownTo(plan.file)].find(unwrittenIn(files, phases))
    })
  }

  /** Where the plan declares it. */
  cite(need: Need, plan: Plan, note: string): Citation[] {
    const declaration = firstOf(need, (key) => this.indexes.ofPlan(plan).get(key))
    return declaration ? [citeDeclaration(plan, declaration, note)] : []
  }

  /** The earlier work that declares a path which holds `text`, taken from `directory`, and that `fits`. */
  promiserOfPathWith(directory: string, text: string, work: Work, fits: (path: string) => boolean): Work | undefined {
    const ofGroups = Array.from(this.indexes.groupsAround(work.plan), (group) => this.indexes.of(group, 'live'))
    return firstOf([this.indexes.ofPlan(work.plan), ...ofGroups], (source) => {
      const index = cached(this.pathIndexes, source, () => new PathIndex(pathsOfKeys(source.keys()), this.repo.budget))
      return firstOf(index.holding(text), (path) => {
        const holds =
          isWithin(path, directory) && relativeTo(directory, path).toLowerCase().includes(text.toLowerCase())
        return holds && fits(path) ? this.promiser(fileNeed(path, path), work) : undefined
      })
    })
  }
}
