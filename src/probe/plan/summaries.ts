// Which summary belongs to which plan, going by the names in one folder.
import { cached, firstOf, groupBy } from '../../basics/collections.js'
import { naturalKey } from '../../basics/text.js'
import { isSummary } from './layout.js'

export interface Pairing {
  /** The names of the plan's summaries. Few plans have more than one. */
  summaries: string[]
  /** The summary belongs to other plans too, so it does not show how far this one got. */
  isShared: boolean
}

/** A plan's name -> its summaries. Exact names go first, and a summary that is left goes to the plans that have none. */
export function pairSummaries(plans: readonly string[], names: readonly string[]): Map<string, Pairing> {
  const pairings = new Map<string, Pairing>()
  const byName = groupBy(names, fold)
  const taken = new Set(plans)
  for (const plan of plans) {
    const summaries = exactNames(plan).flatMap((name) => byName.get(fold(name)) ?? [])
    if (summaries.length > 0) pairings.set(plan, { summaries, isShared: false })
    for (const summary of summaries) taken.add(summary)
  }

  const left = names.filter((name) => !taken.has(name) && isSummary(name))
  const unpaired = left.length > 0 ? plans.filter((plan) => !pairings.has(plan)) : []
  for (const [plan, pairing] of pairByStart(unpaired, left)) pairings.set(plan, pairing)
  return pairings
}

/** Where one name begins the other. Of several such summaries, a plan gets the one with the longest name. */
function pairByStart(plans: string[], summaries: string[]): Map<string, Pairing> {
  const [ofPlans, ofSummaries] = [byStart(plans), byStart(summaries)]
  const pairings = new Map<string, Pairing>()
  for (const plan of plans) {
    const summary = closest(plan, ofSummaries)
    if (summary !== undefined) {
      pairings.set(plan, { summaries: [summary], isShared: countFitting(summary, ofPlans) > 1 })
    }
  }
  return pairings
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

function closest(name: string, { whole, begun }: Starts): string | undefined {
  const [own = '', ...shorter] = startsOf(name)
  return whole.get(own)?.[0] ?? begun.get(own)?.[0] ?? firstOf(shorter, (start) => whole.get(start)?.[0])
}

function countFitting(name: string, { whole, begun }: Starts): number {
  const [own = '', ...shorter] = startsOf(name)
  return shorter.reduce((sum, start) => sum + (whole.get(start)?.length ?? 0), begun.get(own)?.length ?? 0)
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
