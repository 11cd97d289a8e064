import type { Stretch } from '../../basics/text.js'

/** Shell text, and the way back from it to the command as the plan wrote it. */
export interface Source {
  text: string
  origin: (offset: number) => number
  /** The text is a package script's, and this word leads to it. */
  via?: Word | undefined
  /** An outer shell expands this text, so its substitutions were already read there. */
  expanded?: boolean | undefined
  /** A backslash in a path is read as bash reads it, and not as a separator. */
  escapes?: boolean | undefined
}

/** A stretch of shell text. */
export interface Span {
  source: Source
  pos: number
  end: number
}

export interface Word extends Span {
  /** What the shell would pass on, with each expansion left as written. */
  value: string
  /** The same, but a backslash that escapes nothing is a separator, as its author meant on Windows. */
  path: string
  /** It holds a variable or a substitution. */
  expands: boolean
}

/** Variables, substitutions, globs, `~`, braces, `%VAR%`, placeholders, an ellipsis, and bytes that were not text. */
const DYNAMIC = /[$`*?~<…\ufffd\0]|\{[^{}]*\}|%\w+%|\[[!^]?(?:\w-\w)+\]|(?:^|\/)\.\.\.(?:\/|$)/

export function isDynamic(path: string): boolean {
  return DYNAMIC.test(path)
}

/** The word's range in its source, without the quotes around the whole of it. */
function unquoted({ source: { text }, pos, end }: Span): Stretch {
  const quote = text.charAt(pos)
  const quoted = (quote === '"' || quote === "'") && end - pos > 2 && text.indexOf(quote, pos + 1) === end - 1
  return quoted ? { start: pos + 1, end: end - 1 } : { start: pos, end }
}

/** The word as its author would say it: entities decoded, all else as written. */
export function spelling(word: Span): string {
  const { start, end } = unquoted(word)
  return word.source.text.slice(start, end)
}

/** Where the word stands in the command as the plan wrote it. A script's word stands where the script is named. */
export function rangeOf(word: Span): Stretch {
  if (word.source.via) return rangeOf(word.source.via)
  const { start, end } = unquoted(word)
  return { start: word.source.origin(start), end: word.source.origin(end) }
}

/** The value that is attached to a flag: `web` in `--prefix=web`. */
export function wordAfter(word: Word, length: number): Word {
  const plain = word.source.text.startsWith(word.value.slice(0, length), word.pos)
  const pos = word.pos + (plain ? length : 0)
  return { ...word, value: word.value.slice(length), path: word.path.slice(length), pos }
}

/** The word's value as shell text of its own, for `bash -c`. */
export function asSource(word: Word): Source {
  const { value, source } = word
  const { start, end } = unquoted(word)
  // Taking off quotes and escapes only drops characters, so each one that is left is found in order.
  const origins: number[] = []
  let at = start
  for (const unit of value.split('')) {
    while (at < end - 1 && source.text[at] !== unit) at += 1
    origins.push(at)
    at = Math.min(at + 1, end)
  }
  return { ...source, text: value, expanded: word.expands, origin: (offset) => source.origin(origins[offset] ?? at) }
}
