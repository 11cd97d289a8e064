// A finding's evidence -> its related places, each with its line where that can be found.
import type { Citation } from '../../basics/citations.js'
import { MAX_PLAN_BYTES, attempt } from '../../basics/limits.js'
import { positionsIn } from '../../basics/text.js'
import type { CheckedFinding } from '../check/checked.js'
import type { Related } from '../contract/report.js'
import type { Tree } from '../repo/tree.js'

/** Characters that a run searches for lines. Past that the file alone is given, so evidence never costs a finding. */
const MAX_SEARCHED = 50_000_000

export class RelatedPlaces {
  private searched = 0

  constructor(private readonly tree: Tree) {}

  of({ evidence }: CheckedFinding): Related[] {
    const places = evidence.map((each) => ('line' in each ? each : this.locate(each)))
    return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()]
  }

  private locate({ file, note, find }: Citation): Related {
    if (!find || this.searched >= MAX_SEARCHED) return { file, note }
    const text = attempt(() => this.tree.readText(file, MAX_PLAN_BYTES))
    if (typeof text !== 'string') return { file, note }
    this.searched += text.length
    const found = find(text)
    if (!found) return { file, note }
    const { line, column } = positionsIn(text)(found.start)
    return { file, line, column, endColumn: column + found.end - found.start, note }
  }
}
