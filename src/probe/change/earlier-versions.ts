// Which plan of the base each changed plan was. git goes by paths, so after a renumbering it pairs the wrong ones.
import { cached, groupBy } from '../../basics/collections.js'
import { Unreadable, attempt } from '../../basics/limits.js'
import { type CheckedPlan, showsFinding } from '../check/checked.js'
import { isArchived, phaseOf } from '../plan/layout.js'
import type { Repo } from '../repo/repo.js'
import type { Change, ChangedPath } from './change.js'

/** git calls two files a rename at 50% similarity, and so do we. */
const ALIKE = 0.5
/** A plan that keeps this share of its lines was only edited, so no other pair is looked for. */
const ALMOST_EQUAL = 0.9
/** In a phase with more changed plans, git's pairs stand. */
const MAX_SEARCHED = 50

/** The edits, renames and removals of files that the base checked as plans. Only those can excuse a finding. */
export class ReplacedPlans {
  private readonly byPhase: Map<string, ChangedPath[]>
  private readonly removed: ChangedPath[]
  private readonly removedBySlug: Map<string, ChangedPath[]>

  constructor(files: Change['files'], { plans }: Repo) {
    const wasChecked = (file: string): boolean => plans.matcher.isPlan(file) && !isArchived(file)
    const replaced = files.filter(({ path, status, from = path }) => status !== 'added' && wasChecked(from))
    const renamed = new Set(replaced.map(({ from }) => from))
    this.byPhase = groupBy(replaced, ({ path }) => phaseOf(path))
    this.removed = replaced.filter(({ path, status }) => status === 'removed' && !renamed.has(path))
    this.removedBySlug = groupBy(this.removed, ({ path }) => withoutNumbers(phaseOf(path)))
  }

  /** Those that a plan of this phase may come from. git sees no rename of a phase's folder until it is staged. */
  candidatesFor(phase: string): ChangedPath[] {
    const own = this.byPhase.get(phase) ?? []
    const fitting = [this.removed, this.removedBySlug.get(withoutNumbers(phase)) ?? []]
    const elsewhere = fitting.find(({ length }) => own.length + length <= MAX_SEARCHED) ?? []
    return [...new Set([...own, ...elsewhere])]
  }
}

function withoutNumbers(phase: string): string {
  return phase.replace(/(?<![\d.])[\d.]+[a-z]?(?=-)/gi, '')
}

interface Pair {
  file: string
  /** Its path at the base. */
  was: string
  /** The share of their lines that the two have in common. */
  similarity: number
  isGits: boolean
}

/** Changed plans -> their paths at the base. The surest pairs come first. Only a phase with a finding is looked at. */
export function earlierVersions(
  changed: CheckedPlan[],
  replaced: ReplacedPlans,
  head: Repo,
  base: Repo,
): Map<string, string> {
  const phases = [...groupBy(changed, ({ entry }) => phaseOf(entry.file))]
  const withFindings = phases.filter(([, plans]) => plans.some(({ commands }) => commands.some(showsFinding)))
  return surest(withFindings.flatMap(([phase, plans]) => pairsIn(plans, replaced.candidatesFor(phase), head, base)))
}

function pairsIn(plans: CheckedPlan[], replaced: ChangedPath[], head: Repo, base: Repo): Pair[] {
  const edits = replaced.filter(({ status }) => status === 'edited')
  const byGit = new Map(edits.map(({ path, from = path }) => [path, from]))
  const [linesNow, linesBefore] = [linesIn(head), linesIn(base)]

  function pairOf(file: string, was: string): Pair {
    const [now, before] = [linesNow(file), linesBefore(was)]
    head.budget.add('graphStep', now.size)
    const similarity = [...now].filter((line) => before.has(line)).length / Math.max(now.size, before.size, 1)
    return { file, was, similarity, isGits: byGit.get(file) === was }
  }
  function needsSearch({ entry: { file }, commands }: CheckedPlan): boolean {
    const was = byGit.get(file)
    if (was === undefined) return true
    // A text that is not fetched yet has no lines, and is no reason to fetch the others.
    return commands.some(showsFinding) && linesBefore(was).size > 0 && pairOf(file, was).similarity < ALMOST_EQUAL
  }

  if (Math.max(plans.length, replaced.length) > MAX_SEARCHED || !plans.some(needsSearch)) {
    return Array.from(byGit, ([file, was]) => ({ file, was, similarity: 1, isGits: true }))
  }
  return plans.flatMap(({ entry }) => replaced.map(({ path, from = path }) => pairOf(entry.file, from)))
}

/** Each plan gets one earlier version: the most similar that no other plan has taken, or else the one that git names. */
function surest(pairs: Pair[]): Map<string, string> {
  const chosen = new Map<string, string>()
  const taken = new Set<string>()
  const inOrder = pairs.toSorted((a, b) => b.similarity - a.similarity || Number(b.isGits) - Number(a.isGits))
  for (const { file, was, similarity, isGits } of inOrder) {
    const fits = isGits || (similarity >= ALIKE && !taken.has(was))
    if (!fits || chosen.has(file)) continue
    chosen.set(file, was)
    taken.add(was)
  }
  return chosen
}

function linesIn({ plans }: Repo): (file: string) => Set<string> {
  const known = new Map<string, Set<string>>()
  return (file) =>
    cached(known, file, () => {
      const text = attempt(() => plans.textOf(file))
      return new Set(text instanceof Unreadable ? [] : text.match(/\S.*/g))
    })
}
