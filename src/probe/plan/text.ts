import { type Position, decode, normalizeLineEnds } from '../basics/text.js'

/**
 * A plan's text, decoded only where it is asked for. Nearly all of a plan is prose that no one reads here, and decoding
 * it would take longer than all the checks.
 */
export class PlanText {
  /** The UTF-8 bytes, one character each. Markup is ASCII, so it can be searched for in this. */
  readonly bytes: string
  private offset = 0
  private position: Position = { line: 1, column: 1 }
  private nextBreak: number

  constructor(content: Uint8Array) {
    const isUtf16 = (content[0] ?? 0) >= 0xfe
    const utf8 = isUtf16
      ? Buffer.from(decode(content))
      : Buffer.from(content.buffer, content.byteOffset, content.length)
    const hasBom = utf8[0] === 0xef && utf8[1] === 0xbb && utf8[2] === 0xbf
    this.bytes = normalizeLineEnds(utf8.toString('latin1', hasBom ? 3 : 0))
    this.nextBreak = this.bytes.indexOf('\n')
  }

  slice(start: number | undefined, end: number | undefined): string {
    return fromBytes(this.bytes.slice(start, end))
  }

  /** Offsets must ascend. */
  positionOf(offset: number): Position {
    const { bytes } = this
    let { line, column } = this.position
    let from = this.offset
    let next = this.nextBreak
    for (; next >= 0 && next < offset; next = bytes.indexOf('\n', from)) {
      from = next + 1
      line += 1
      column = 1
    }
    this.nextBreak = next
    this.offset = offset
    return (this.position = { line, column: column + this.slice(from, offset).length })
  }
}

/** Always a copy: a V8 slice would keep the whole plan in memory. */
export function fromBytes(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, 'latin1').toString() : ` ${bytes}`.slice(1)
}
