// Which summary belongs to which plan, going by the names in one folder.
import { cached, firstOf, groupBy } from '../../basics/collections.js'
import { naturalKey } from '../../basics/text.js'
import { isSummary, phaseNumber } from './layout.js'

export interface Pairing {
  /** The names of the plan's summaries. Few plans have more than one. */
  summaries: string[]
  /** A summary that is not the plan's own is loose, and does not show how far the plan got. */
  fit: 'own' | 'loose' | 'whole-phase'
}

/** A plan's name -> its summaries. Exact names go first, and a summary that is left goes to the plans that have none. */
export function pairSummaries(plans: readonly string[], names: readonly string[], phase: string): Map<string, Pairing> {
  const pairings = new Map<string, Pairing>()
  const byName = groupBy(names, fold)
  const taken = new Set(plans)
  for (const plan of plans) {
    const summaries = exactNames(plan).flatMap((name) => byName.get(fold(name)) ?? [])
    if (summaries.length > 0) pairings.set(plan, { summaries, fit: 'own' })
    for (const summary of summaries) taken.add(summary)
  }

  const loose = byStart(names.filter((name) => !taken.has(name) && isSummary(name)))
  for (const plan of loose.whole.size > 0 ? plans.filter((name) => !pairings.has(name)) : []) {
    const summary = closest(plan, loose)
    if (summary === undefined) continue
    pairings.set(plan, { summaries: [summary], fit: isNamedFor(phase, summary) ? 'whole-phase' : 'loose' })
  }
  return pairings
}

/** As `SUMMARY.md`, `07-SUMMARY.md` and `CK-07-SUMMARY.md` are for the folder `CK-07-cart`. */
function isNamedFor(phase: string, summary: string): boolean {
  const [stem = ''] = startsOf(summary)
  return [phase, phaseNumber(phase)?.text ?? ''].flatMap(startsOf).includes(stem)
}

/** Names by their whole stem, and by each start of it, the whole among them. */
type Starts = Record<'whole' | 'begun', Map<string, string[]>>

function byStart(names: string[]): Starts {
  const starts: Starts = { whole: new Map(), begun: new Map() }
  for (const name of names) {
    const [whole = '', ...shorter] = startsOf(name)
    cached(starts.whole, whole, (): string[] => []).push(name)
    for (const start of [whole, ...shorter]) cached(starts.begun, start, (): string[] => []).push(name)
  }
  return starts
}

/** Where one name begins the other. Of several such summaries, a plan gets the one with the longest name. */
function closest(name: string, { whole, begun }: Starts): string | undefined {
  const [own = '', ...shorter] = startsOf(name)
  return whole.get(own)?.[0] ?? begun.get(own)?.[0] ?? firstOf(shorter, (start) => whole.get(start)?.[0])
}

/** `05-01-login`, `05-01`, `05` and the empty text for `05-01-login-PLAN.md`. Numbers compare by value. */
function startsOf(name: string): string[] {
  const parts = partsOf(fold(name)).map(naturalKey)
  return [...parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('-')), '']
}

function partsOf(name: string): string[] {
  const parts = name.replace(/\.md$/i, '').split(/[-_ ]/)
  return parts.filter((part) => !/^(?:plan|summary|)$/i.test(part))
}

function fold(name: string): string {
  return name.normalize().toLowerCase()
}

/** With `SUMMARY` for the last or the first `PLAN`, or with `-SUMMARY` added. */
function exactNames(plan: string): string[] {
  const names = [
    plan.replace(/^(.*)plan/i, '$1SUMMARY'),
    plan.replace(/plan/i, 'SUMMARY'),
    plan.replace(/\.md$/i, '-SUMMARY.md'),
  ]
  return [...new Set(names)].filter((name) => name !== plan)
}

/** The names that an executor is likely to give the summary: the exact ones, and those without the plan's slug. */
export function likelySummaries(plan: string): string[] {
  const parts = partsOf(plan)
  const numbers = [2, 3, 4].flatMap((count) => (count < parts.length ? parts.slice(0, count).join('-') : []))
  return [...exactNames(plan), ...numbers.map((number) => `${number}-SUMMARY.md`)]
}
