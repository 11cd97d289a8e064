// Markdown's code fences, as plans really have them: in lists and quotations, on the line of a tag, and unpaired.
import type { Stretch } from '../../basics/text.js'

/** Indentation, and the marks of the lists and quotations that a line is in. */
const LINE_START = String.raw`^(?:[ \t>]|[-*+] |\d{1,9}[.)] ){0,80}`
const AFTER_A_TAG = String.raw`(?<=\w>)[ \t]{0,8}`
const MARKS = '`{3,}(?!`)|~{3,}(?!~)'
/** After the marks comes a language or nothing, and then perhaps a tag. A backtick there would make it inline code. */
const REST = String.raw`([^\x60\n<]{0,200})(?=<|$)`
const FENCE = new RegExp(`(?:${LINE_START}|${AFTER_A_TAG})(${MARKS})${REST}`, 'gm')

interface Opening {
  start: number
  marks: string
  hasLanguage: boolean
}

/** The fenced blocks, in order. Fences within the `owned` stretches are not looked at. */
export function closedFences(text: string, owned: Stretch[]): Stretch[] {
  const isOwned = isWithinAny(owned)
  const blocks: (Stretch & Opening)[] = []
  let open: Opening | undefined
  let hasStray = false
  for (const { 1: marks = '', 2: language = '', index } of text.matchAll(FENCE)) {
    // Only a fence of the same character, and at least as long, can close a block.
    if (isOwned(index) || (open && !marks.startsWith(open.marks))) continue
    const hasLanguage = language.trim() !== ''
    if (open && !hasLanguage) {
      blocks.push({ ...open, end: index })
      open = undefined
    } else {
      hasStray ||= open !== undefined
      open = { start: index, marks, hasLanguage }
    }
  }
  // With a stray one about, a bare fence may as well close a block as open one.
  return hasStray || open ? blocks.filter(({ hasLanguage }) => hasLanguage) : blocks
}

/** The stretches are in order, and the offsets that are asked about must ascend. */
export function isWithinAny(stretches: Stretch[]): (offset: number) => boolean {
  let next = 0
  return (offset) => {
    while ((stretches[next]?.end ?? Infinity) <= offset) next += 1
    return (stretches[next]?.start ?? Infinity) <= offset
  }
}
