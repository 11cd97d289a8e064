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

/** Phase folder -> the edits, renames and removals of files that the base checked as plans. Only those can excuse. */
export function replacedPlans(change: Change, { plans }: Repo): Map<string, ChangedPath[]> {
  const wasChecked = (file: string): boolean => plans.matcher.isPlan(file) && !isArchived(file)
  const replaced = change.files.filter(({ path, status, from = path }) => status !== 'added' && wasChecked(from))
  return groupBy(replaced, ({ path }) => phaseOf(path))
}

interface Pair {
  file: string
  /** Its path at the base. */
  was: string
  /** The share of their lines that the two have in common. */
  similarity: number
  isGits: boolean
}

/** The changed plans of one phase -> their paths at the base. The surest pairs come first. */
export function earlierVersions(
  plans: CheckedPlan[],
  replaced: ChangedPath[],
  head: Repo,
  base: Repo,
): Map<string, string> {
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

  if (Math.max(plans.length, replaced.length) > MAX_SEARCHED || !plans.some(needsSearch)) return byGit
  return surest(plans.flatMap(({ entry }) => replaced.map(({ path, from = path }) => pairOf(entry.file, from))))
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
