// A fault's evidence -> the related places of its finding.
import type { Citation } from '../basics/citations.js'
import { MAX_PLAN_BYTES, attempt } from '../basics/limits.js'
import { type Position, positionsIn } from '../basics/text.js'
import type { Evidence } from '../faults/fault.js'
import type { PlanCommand } from '../plan/elements.js'
import type { Tree } from '../repo/tree.js'
import { type Span, rangeOf } from '../shell/word.js'
import type { Related } from './report.js'

const MAX_PLACES = 10
/** Characters that a run searches for lines. Past that the file alone is given, so evidence never costs a finding. */
const MAX_SEARCHED = 50_000_000

export class RelatedPlaces {
  private searched = 0

  constructor(private readonly tree: Tree) {}

  of(evidence: readonly Evidence[], placeOf: ReturnType<typeof placesIn>, file: string): Related[] {
    const places = evidence.slice(0, MAX_PLACES).flatMap((each) => {
      if (!('at' in each)) return this.locate(each)
      // A package script's text is in no plan.
      if (each.at.source.via) return []
      const { text, line, column } = placeOf(each.at)
      return { file, line, column, endColumn: column + text.length, note: each.note }
    })
    return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()]
  }

  private locate({ file, note, find }: Citation): Related {
    const text =
      find && this.searched < MAX_SEARCHED ? attempt(() => this.tree.readText(file, MAX_PLAN_BYTES)) : undefined
    if (typeof text !== 'string') return { file, note }
    this.searched += text.length
    const found = find?.(text)
    if (!found) return { file, note }
    const { line, column } = positionsIn(text)(found.start)
    return { file, line, column, endColumn: column + found.end - found.start, note }
  }
}

/** Where shell text is in the plan, and how it is written there. What runs over several lines is shown by its first. */
export function placesIn(command: PlanCommand): (span: Span) => Position & { text: string } {
  const positionOf = positionsIn(command.text)
  return (span) => {
    const { start, end } = rangeOf(span)
    const { line, column } = positionOf(start)
    const text = command.text.slice(start, end).replace(/\n.*/s, '')
    return { text, line: command.line + line - 1, column: column + (line === 1 ? command.column - 1 : 0) }
  }
}
