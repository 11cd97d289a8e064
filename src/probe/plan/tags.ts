// What looks like one of a plan's tags, and what stands around it. `markup.ts` decides whether it counts.
import type { Stretch } from '../../basics/text.js'

export type TagName = 'task' | 'name' | 'files' | 'action' | 'verify'

/** `start` and `end` are those of the tag itself. */
export interface Tag extends Stretch {
  name: TagName | 'automated' | 'fails_when' | '!--'
  /** The name as it is written, if that has a capital. */
  capitalized: string | undefined
  closes: boolean
}

/** A quoted value may hold `<` and `>`. Any other `<` ends the search, which keeps a flood of openings linear. */
const VALUE = String.raw`=\s*(?:"[^"\n]*"|'[^'\n]*'|(?![\s"']))|"[^"\n]*"`
const ATTRIBUTES = String.raw`(?:\s(?:[^<>"=]*(?:${VALUE})){0,20}[^<>]*)?`
const NAMES = 'task|name|files(?:[-_](?:modified|created))?|action|verify|automated|fails_when'
const MARKUP = new RegExp(String.raw`<(?:!--|(/?)(${NAMES})${ATTRIBUTES}>)`, 'iy')

export function tagAt(text: string, start: number): Tag | undefined {
  MARKUP.lastIndex = start
  const match = MARKUP.exec(text)
  if (!match) return undefined
  const spelling = match[2] ?? '!--'
  const capitalized = /[A-Z]/.test(spelling) ? spelling : undefined
  const lower = capitalized?.toLowerCase() ?? spelling
  const name = (lower.startsWith('files') ? 'files' : lower) as Tag['name']
  return { name, capitalized, closes: match[1] === '/', start, end: MARKUP.lastIndex }
}

/** Words stand before the offset on its line. */
export function isInProse(text: string, offset: number): boolean {
  let at = offset - 1
  while (text[at] === ' ' || text[at] === '\t') at -= 1
  return at >= 0 && text[at] !== '\n' && text[at] !== '>'
}

/** Words stand after the offset on its line. */
function isBeforeProse(text: string, offset: number): boolean {
  return /^[ \t]*[^\s<]/.test(text.slice(offset, offset + 20))
}

/** "Each <task> has a <verify> block": words on both sides of a tag with no attributes. */
export function isBareMention(text: string, { name, start, end }: Tag): boolean {
  if ((name !== 'task' && name !== 'verify') || !isInProse(text, start)) return false
  return !text.slice(start, end).includes('=') && isBeforeProse(text, end)
}

const BREAK = /(<automated[\s>]|<\/(?:verify|task|action|files)>)/gi
/** Quoted text comes first, since a command may well grep for a tag. */
const UNQUOTED_BREAK = new RegExp(String.raw`"[^"\n]{0,500}"|'[^'\n]{0,500}'|${BREAK.source}`, 'gi')

/** Where a tag in a command's text shows that its own end tag is missing. In prose, a quote is an apostrophe. */
export function findBreak(body: string, hasQuotes: boolean): number | undefined {
  if (!body.includes('<')) return undefined
  for (const match of body.matchAll(hasQuotes ? UNQUOTED_BREAK : BREAK)) if (match[1]) return match.index
  return undefined
}
