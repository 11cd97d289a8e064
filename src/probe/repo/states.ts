// The state that a plan is in. docs/checks.md has the table.
import { cached, firstOf } from '../../basics/collections.js'
import { MAX_PLAN_BYTES, Unreadable, attempt } from '../../basics/limits.js'
import { baseName, child, parent } from '../../basics/paths.js'
import { sortNaturally } from '../../basics/text.js'
import { field, frontmatterOf } from '../plan/frontmatter.js'
import { phaseOf } from '../plan/layout.js'
import { type Pairing, pairSummaries } from '../plan/summaries.js'
import type { Plans } from './plans.js'
import type { Tree } from './tree.js'

/** `shownBy` is the summary, the verification, or else the plan itself. */
export type PlanState =
  | { name: 'open' | 'left-over' | 'unfinished' | 'done' | 'superseded'; shownBy: string }
  | { name: 'unreadable'; shownBy: string; why: string }

/** It was executed, so its commands are a record. */
export function isExecuted({ name }: PlanState): boolean {
  return name === 'done' || name === 'unfinished'
}

/** Summaries spell their status in many ways, so only these plain ones end a promise, and only in a plan's own. */
const ENDINGS = new Map<string, 'done' | 'superseded'>([
  ['', 'done'],
  ['complete', 'done'],
  ['completed', 'done'],
  ['superseded', 'superseded'],
  ['skipped', 'superseded'],
])

export class States {
  private readonly states = new Map<string, PlanState>()
  private readonly pairings = new Map<string, Map<string, Pairing>>()
  private readonly verifications = new Map<string, string | undefined>()

  constructor(
    private readonly tree: Tree,
    private readonly plans: Plans,
  ) {}

  of(file: string): PlanState {
    return cached(this.states, file, () => this.decide(file))
  }

  private decide(file: string): PlanState {
    const bySummary = this.bySummary(file)
    // Most plans of a repository are done, and those are not read.
    if (bySummary && bySummary.name !== 'unfinished') return bySummary

    const plan = this.plans.headOf(file)
    if (plan instanceof Unreadable) return { name: 'unreadable', shownBy: file, why: plan.message }
    if (plan.garbled !== undefined) return { name: 'unreadable', shownBy: file, why: plan.garbled }
    if (plan.superseded) return { name: 'superseded', shownBy: file }
    if (bySummary) return bySummary

    // A plan that closes a gap is written after its phase was verified.
    const verification = plan.closesGap ? undefined : this.verificationOf(phaseOf(file))
    return verification === undefined ? { name: 'open', shownBy: file } : { name: 'left-over', shownBy: verification }
  }

  private bySummary(file: string): PlanState | undefined {
    const isOwn = this.pairingOf(file)?.fit === 'own'
    return firstOf(this.summariesOf(file), (shownBy) => {
      const status = this.statusIn(shownBy)
      if (/^blocked(?![\w-])/.test(status ?? '')) return undefined
      const ending = isOwn && status !== undefined ? ENDINGS.get(status) : undefined
      return { name: ending ?? 'unfinished', shownBy }
    })
  }

  summariesOf(file: string): string[] {
    const { summaries = [], fit } = this.pairingOf(file) ?? {}
    const head = fit === 'whole-phase' ? this.plans.headOf(file) : undefined
    // A plan that closes a gap is written after its phase was summed up.
    const cameLater = head !== undefined && !(head instanceof Unreadable) && head.closesGap
    return cameLater ? [] : summaries.map((name) => child(parent(file), name))
  }

  private pairingOf(file: string): Pairing | undefined {
    return this.pairingsIn(parent(file)).get(baseName(file))
  }

  private pairingsIn(folder: string): Map<string, Pairing> {
    return cached(this.pairings, folder, () => {
      const names = [...this.tree.entries(folder).keys()]
      const summaries = sortNaturally(names.filter((name) => /summary/i.test(name) && /\.md$/i.test(name)))
      const phase = phaseOf(child(folder, 'PLAN.md'))
      const plans = summaries.length > 0 ? this.plans.filesOf(phase).filter((file) => parent(file) === folder) : []
      return pairSummaries(plans.map(baseName), summaries, baseName(phase))
    })
  }

  /** The file that shows the phase to be finished. */
  verificationOf(phase: string): string | undefined {
    return cached(this.verifications, phase, () => {
      const names = [...this.tree.entries(phase).keys()].filter((name) => /verification\.md$/i.test(name))
      const files = sortNaturally(names).map((name) => child(phase, name))
      return files.find((file) => /^passed(?![\w-])/.test(this.statusIn(file) ?? ''))
    })
  }

  /** In lower case, and empty if the file gives none. Undefined if it cannot be read. */
  private statusIn(file: string): string | undefined {
    const text = attempt(() => this.tree.readText(file, MAX_PLAN_BYTES))
    if (text instanceof Unreadable) return undefined
    return field(frontmatterOf(text), 'status').replace(/["']/g, '').trim().toLowerCase()
  }
}
