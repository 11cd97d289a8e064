import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { type ParseError, parse } from 'jsonc-parser'

/** Decodes UTF-8, or UTF-16 with a BOM. Line ends become `\n`. A stray CR among other line ends is none, as for git. */
export function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes)
  return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n')
}

/** JSON with comments and trailing commas. Throws if it is malformed. */
export function parseJsonWithComments(text: string): unknown {
  const errors: ParseError[] = []
  const data: unknown = parse(text, errors, { allowTrailingComma: true })
  if (errors[0]) throw new Error(`at line ${positionsIn(text)(errors[0].offset).line}`)
  return data
}

/** A string of its own. A mere slice would keep the whole text that it was cut from in memory. */
export function copyOf(slice: string): string {
  return Buffer.from(slice).toString()
}

export const ENTITY = /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7})|#x([\da-fA-F]{1,6}));/g
const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

export function decodeEntities(text: string): string {
  if (!text.includes('&')) return text
  return text.replace(ENTITY, (entity, name?: string, decimal?: string, hex?: string) => {
    if (name) return NAMED[name] ?? entity
    const code = decimal ? Number(decimal) : parseInt(hex ?? '', 16)
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity
  })
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export const MAX_QUOTED = 300

/** A user's text inside a message. */
export function quote(text: string): string {
  return `"${clip(text, MAX_QUOTED)}"`
}

/** Orders by code unit, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}

/** A key under which `2` sorts before `10`, and `02` equals `2`. */
export function naturalKey(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.replace(/^0+/, '').padStart(12, '0'))
}

export function sortNaturally(texts: Iterable<string>): string[] {
  return Array.from(texts, (text) => ({ text, key: naturalKey(text) }))
    .sort((a, b) => compareText(a.key, b.key) || compareText(a.text, b.text))
    .map(({ text }) => text)
}

/** Matches a pattern whose only wildcard is `*`. Patterns come from plans, so this never backtracks. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [head = '', ...pieces] = pattern.split('*')
  const tail = pieces.pop()
  if (tail === undefined) return text === head
  let offset = head.length
  for (const piece of pieces) {
    const found = text.indexOf(piece, offset)
    if (found < 0) return false
    offset = found + piece.length
  }
  return text.startsWith(head) && text.endsWith(tail) && offset <= text.length - tail.length
}

/** Offsets in a text. The end is exclusive. */
export interface Stretch {
  start: number
  end: number
}

export interface Position {
  line: number
  column: number
}

/** Turns offsets into lines and columns, both from 1. Offsets that ascend cost one pass in all. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = [0]
  let next = text.indexOf('\n')
  let line = 0
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) starts.push(next + 1)
    while ((starts[line + 1] ?? Infinity) <= offset) line += 1
    while ((starts[line] ?? 0) > offset) line -= 1
    return { line: line + 1, column: offset - (starts[line] ?? 0) + 1 }
  }
}

/** Where the next match starts, at or after an offset. With none left, the text's length. */
export type NextMatch = (from: number) => number

/** The offsets must ascend, and then cost one pass in all. */
export function nextMatch(text: string, wanted: string | RegExp): NextMatch {
  let found = -1
  return (from) => {
    if (found >= from) return found
    if (typeof wanted !== 'string') wanted.lastIndex = from
    const index = typeof wanted === 'string' ? text.indexOf(wanted, from) : (wanted.exec(text)?.index ?? -1)
    return (found = index < 0 ? text.length : index)
  }
}
