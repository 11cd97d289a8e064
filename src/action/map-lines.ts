import { diffArrays } from 'diff'

/** Bounds the comparison of two texts. Real ones differ in a few lines. */
const LIMITS = { maxEditLength: 5000, timeout: 1000 }

/** For each line of the merged text, its line at the head, from 1. One that only the merge has gets the nearest. */
export function mapLines(merged: string, head: string): number[] | undefined {
  const [from, to] = [merged.split('\n'), head.replace(/\n$/, '').split('\n')]
  // A line that only one side has cannot be matched, and would only slow the search.
  const sharedBy = (lines: string[], others: Set<string>): number[] =>
    [...lines.keys()].filter((at) => others.has(lines[at] ?? ''))
  const [ours, theirs] = [sharedBy(from, new Set(to)), sharedBy(to, new Set(from))]
  const parts = diffArrays(ours, theirs, { ...LIMITS, comparator: (a, b) => from[a] === to[b] })
  if (!parts) return undefined

  const lines: number[] = []
  /** Up to a matched line, the merge's own lines go one by one to those that the head has in their place. */
  function fillUpTo(at: number, match: number): void {
    const last = lines.at(-1) ?? 0
    for (let step = 1; lines.length < at; step += 1) lines.push(Math.max(1, Math.min(last + step, match)))
  }
  let next = 0
  for (const { added, removed, value } of parts) {
    for (const match of added || removed ? [] : value) {
      fillUpTo(ours[next++] ?? 0, match)
      lines.push(match + 1)
    }
    if (removed) next += value.length
  }
  fillUpTo(from.length, to.length)
  return lines
}
