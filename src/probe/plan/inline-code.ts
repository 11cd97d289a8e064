import { nextMatch } from '../../basics/text.js'

/** A backtick with no partner within so many characters is a stray one. */
export const MAX_CODE_SPAN = 2000

/** Follows the backtick spans of the lines that tags stand on. */
export class InlineCode {
  private cursor = 0
  private readonly nextTick: (from: number) => number
  private span: { start: number; end: number; hasTag: boolean } | undefined

  constructor(private readonly text: string) {
    this.nextTick = nextMatch(text, '`')
  }

  /** Whether the tag at this offset is inside backticks. Offsets must ascend. */
  mentions(tagStart: number, isEndTag: boolean): boolean {
    if (!this.span || this.span.end <= tagStart) this.span = this.spanAround(tagStart)
    if (!this.span) return false
    // An end tag that comes first in a span, after other text, shows that the backtick before it was a stray one.
    if (isEndTag && !this.span.hasTag && this.span.start < tagStart) return false
    this.span.hasTag = true
    return true
  }

  /** No span reaches across a tag that counts. */
  restartAt(offset: number): void {
    this.cursor = offset
    this.span = undefined
  }

  private spanAround(offset: number): typeof this.span {
    const from = this.cursor
    this.cursor = offset
    if (this.nextTick(from) >= offset) return undefined
    const before = this.text.slice(from, offset)
    const runs = /`+/g
    runs.lastIndex = before.lastIndexOf('\n') + 1
    for (let run = runs.exec(before); run; run = runs.exec(before)) {
      const start = from + runs.lastIndex
      const end = this.endOfSpan(start, run[0].length)
      if (end === undefined) continue
      if (end > offset) {
        this.cursor = end
        return { start, end, hasTag: false }
      }
      runs.lastIndex = end - from
    }
    return undefined
  }

  private endOfSpan(start: number, ticks: number): number | undefined {
    for (const { 0: run, index } of this.text.slice(start, start + MAX_CODE_SPAN).matchAll(/`+|\n/g)) {
      if (run === '\n') break
      if (run.length === ticks) return start + index + ticks
    }
    return undefined
  }
}
