// How `depends_on` names a plan.
import { cached, firstOf } from '../../basics/collections.js'
import { baseName } from '../../basics/paths.js'
import { naturalKey } from '../../basics/text.js'
import { joinedNumber, phaseNumber, phaseOf, quickFolderOf, seriesOf } from '../plan/layout.js'
import { type Phase, homesBeside, plansInHome } from '../repo/phases.js'
import type { Repo } from '../repo/repo.js'

/** Id -> the plans that answer to it. */
type Ids = Map<string, string[]>

/** From a phase, a bare number is a plan of that phase. So there a quick plan takes its date, or the word "quick". */
const PLAINLY_QUICK = /^(?:quick\b|\d{6}-)|\/quick\//i

export class PlanNames {
  private readonly phases = new Map<string, Ids>()
  private readonly homes = new Map<string, Ids>()

  constructor(private readonly repo: Repo) {}

  /** The live plans that an entry in the `depends_on` of `file` means. */
  meantBy(entry: string, file: string): string[] {
    const phase = phaseOf(file)
    const quick = quickFolderOf(phase)
    if (quick === undefined) return this.fromPhase(entry, phase) ?? []
    return this.fromQuickTask(entry, phase, quick).filter((other) => other !== file)
  }

  /** A whole name goes before a number, and the phase's own plans before those of others. */
  private fromPhase(entry: string, phase: string): string[] | undefined {
    const series = [seriesOf(phase) ?? []].flat()
    const nearby = (ids: string[]): string[] | undefined => this.inPhase(phase, ids) ?? this.among(series, ids)
    const quick = PLAINLY_QUICK.test(entry) ? this.among(homesBeside(phase), quickIds(entry)) : undefined
    const stem = [stemOf(entry)]
    return quick ?? nearby(stem) ?? nearby(readingsOf(entry)) ?? this.among(homesBeside(phase), stem.filter(isLong))
  }

  /** A bare number may be a plan of the same task, or another task. */
  private fromQuickTask(entry: string, phase: string, quick: string): string[] {
    const own = phase === quick ? undefined : this.inPhase(phase, readingsOf(entry))
    const others =
      this.among([quick], [stemOf(entry)]) ??
      this.among(homesBeside(phase), readingsOf(entry)) ??
      this.among([quick], quickIds(entry))
    return [...(own ?? []), ...(others ?? [])]
  }

  private inPhase(phase: string, ids: string[]): string[] | undefined {
    return firstOf(ids, (id) => this.idsInPhase(phase).get(id))
  }

  private among(homes: string[], ids: string[]): string[] | undefined {
    return firstOf(homes, (home) => firstOf(ids, (id) => this.idsInHome(home).get(id)))
  }

  private idsInPhase(phase: string): Ids {
    return cached(this.phases, phase, () => this.index(this.repo.plans.filesOf(phase), idsOf))
  }

  private idsInHome(home: string): Ids {
    const namesOf = baseName(home) === 'quick' ? idsOfQuickPlan : idsAcrossPhases
    return cached(this.homes, home, () => this.index(plansInHome(this.repo, home), namesOf))
  }

  private index(files: string[], namesOf: (file: string) => string[]): Ids {
    this.repo.budget.spend('indexEntry', files.length)
    const ids: Ids = new Map()
    for (const file of files) for (const id of new Set(namesOf(file))) cached(ids, id, (): string[] => []).push(file)
    return ids
  }
}

/** `03-02-cart-PLAN.md` answers to `03-02-cart`, to `3-2` in any spelling, and to `2`. */
function idsOf(file: string): string[] {
  const numbers = numbersIn(baseName(file))
  const phase = phaseNumber(baseName(phaseOf(file)))?.key ?? ''
  // With a milestone prefix, the phase takes two of the name's numbers.
  const [first, second] = numbers.slice(numbers.length > 2 && numbers.slice(0, 2).join('-') === phase ? 1 : 0)
  const own = second ?? first
  const numbered =
    own === undefined ? [] : [own, ...[second && first, phase].flatMap((part) => (part ? `${part}-${own}` : []))]
  return [stemOf(file), ...numbered]
}

/** From another phase it takes a longer id. The name of a phase's folder means all of its plans. */
function idsAcrossPhases(file: string): string[] {
  return [...idsOf(file), stemOf(phaseOf(file))].filter(isLong)
}

/** `260101-abc-api/260101-abc-PLAN.md` answers to `260101-abc`, and to its folder's name. */
function idsOfQuickPlan(file: string): string[] {
  return [baseName(phaseOf(file)), file].flatMap(quickIds)
}

function isLong(id: string): boolean {
  return id.includes('-')
}

/** The ids that an entry may mean, the most exact first. */
function readingsOf(entry: string): string[] {
  return [stemOf(entry), ...[3, 2].map((count) => numbersIn(entry).slice(0, count).join('-'))]
}

/** `02-01`, `4`, `CK-07-02` or `plan 02-01 (schema)`. Prose such as `N/A (first)` names no plan. */
const ID = /^(?:plan[ -]|quick-)?(?:\d|(?:[a-z]+[-.]|p)\d[\w.]*-\d)\S*(?: \(.*)?$/i

/** Whether an entry of `depends_on` is the id of a plan that is none of `files`, and of no phase among `phases`. */
export function unwrittenIn(files: readonly string[], phases: readonly Phase[]): (entry: string) => boolean {
  const ids = new Set(files.flatMap(idsOf).filter(isLong))
  const numbers = new Set(phases.map(({ number }) => number?.key))
  return (entry) => {
    const isWritten = (id: string): boolean => ids.has(id) || (/^\d+[-_][a-z]/i.test(entry) && numbers.has(id))
    return ID.test(entry) && !readingsOf(entry).some(isWritten)
  }
}

function quickIds(name: string): string[] {
  const stem = stemOf(name).replace(/^quick[- ]/, '')
  return [stem, ...(/^\d{6}-[a-z\d]+|^\d+/.exec(stem) ?? []).map(naturalKey)]
}

function stemOf(name: string): string {
  return baseName(name)
    .toLowerCase()
    .replace(/(?:-plan)?(?:\.md)?$/, '')
}

function numbersIn(name: string): string[] {
  const words = name.replace(/^[a-z]+\.(?=\d)|\.md$/gi, '').split(/[-/_\s]/)
  const numbers = words.filter((word) => /^\d[\d.]*[a-z]?$/i.test(word)).map(naturalKey)
  // In `P2-01` the phase is 2. In `P2-01-03` it is 1, and `P2` is the project's code.
  const joined = numbers.length === 1 ? joinedNumber(name) : undefined
  return joined ? [joined.key, ...numbers] : numbers
}
