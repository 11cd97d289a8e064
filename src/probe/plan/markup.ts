// Plan text -> the tags that matter. A plan is rarely well-formed, so a "<!--", a backtick or an "<automated>" only
// counts if it is closed where one would expect. A stray one in prose must not swallow the tasks after it.
import { type NextMatch, type Stretch, nextMatch } from '../../basics/text.js'
import { InlineCode, MAX_CODE_SPAN } from './inline-code.js'

export type TagName = 'task' | 'name' | 'files' | 'action' | 'verify'

export type Token =
  | { kind: 'open'; name: TagName; start: number; end: number }
  | { kind: 'close'; name: TagName; start: number; end: number }
  /** `start` and `end` are those of the content. */
  | { kind: 'comment'; start: number; end: number }
  | { kind: 'action'; start: number; end: number }
  /** An `<automated>` is `inProse` when words stand before it on its line. */
  | { kind: 'command' | 'unclosed'; start: number; end: number; inProse: boolean }

/** A quoted value may hold `<` and `>`. Any other `<` ends the search, which keeps a flood of openings linear. */
const VALUE = String.raw`=\s*(?:"[^"\n]*"|'[^'\n]*'|(?![\s"']))|"[^"\n]*"`
const ATTRIBUTES = String.raw`(?:\s(?:[^<>"=]*(?:${VALUE})){0,20}[^<>]*)?`
const NAMES = 'task|name|files(?:[-_](?:modified|created))?|action|verify|automated'
const MARKUP = new RegExp(String.raw`<(?:!--|(/?)(${NAMES})${ATTRIBUTES}>)`, 'iy')
const BREAK = /(<automated[\s>]|<\/(?:verify|task|action)>)/gi
/** Quoted text comes first, since a command may well grep for a tag. */
const UNQUOTED_BREAK = new RegExp(String.raw`"[^"\n]{0,500}"|'[^'\n]{0,500}'|${BREAK.source}`, 'gi')

/** Something that looks like markup. `start` and `end` are those of the tag itself. */
interface Tag extends Stretch {
  name: TagName | 'automated' | '!--'
  /** The name as it is written, if that has a capital. */
  capitalized: string | undefined
  closes: boolean
}

export function tokenize(text: string): Token[] {
  return new Scanner(text).scan()
}

class Scanner {
  private readonly tokens: Token[] = []
  private readonly code: InlineCode
  private readonly next: Record<'commandEnd' | 'commentStart' | 'commentEnd' | 'actionEnd' | 'blankLine', NextMatch>
  /** The element that was opened last, until any is closed. */
  private section: TagName | undefined
  /** The spellings with capitals that have opened an element, and so may close one. */
  private readonly spellings = new Set<string>()

  constructor(private readonly text: string) {
    this.code = new InlineCode(text)
    this.next = {
      commandEnd: nextMatch(text, /<\/automated\s*>/gi),
      commentStart: nextMatch(text, '<!--'),
      commentEnd: nextMatch(text, '-->'),
      actionEnd: nextMatch(text, /<\/action>/gi),
      blankLine: nextMatch(text, /\n[ \t]*\n/g),
    }
  }

  scan(): Token[] {
    let at = this.text.indexOf('<')
    while (at >= 0) {
      const tag = tagAt(this.text, at)
      let resume = tag?.end ?? at + 1
      if (tag && this.isMarkup(tag)) {
        resume = this.take(tag)
        this.code.restartAt(resume)
      }
      at = this.text.indexOf('<', resume)
    }
    return this.tokens
  }

  private isMarkup(tag: Tag): boolean {
    if (this.isSourceCode(tag)) return false
    return !this.code.mentions(tag.start, tag.closes) && !this.text.endsWith('/>', tag.end)
  }

  /** `Promise<Task>` and "render <Action> here" are no tags of the plan. */
  private isSourceCode({ name, capitalized, closes, start }: Tag): boolean {
    if (capitalized === undefined || name === 'automated' || name === 'verify') return false
    if (closes) return !this.spellings.has(capitalized)
    if (this.section === 'action' || isInProse(this.text, start)) return true
    this.spellings.add(capitalized)
    return false
  }

  /** Returns where the scan goes on. */
  private take(tag: Tag): number {
    const { name, closes, start, end } = tag
    if (name === '!--') return this.comment(tag)
    if (name === 'automated') return closes ? end : this.command(tag)
    if (closes || !isBareMention(this.text, tag)) {
      this.tokens.push({ kind: closes ? 'close' : 'open', name, start, end })
      this.section = closes ? undefined : name
    }
    return end
  }

  private comment({ start, end: content }: Tag): number {
    const { next, text } = this
    const end = next.commentEnd(content)
    const isNeverClosed = end >= next.commentStart(content)
    const leavesItsAction = this.section === 'action' && next.actionEnd(content) < end
    const leavesItsParagraph = isInProse(text, start) && next.blankLine(content) < end
    if (isNeverClosed || leavesItsAction || leavesItsParagraph) return content
    this.tokens.push({ kind: 'comment', start: content, end })
    return end + '-->'.length
  }

  private command({ start, end: content }: Tag): number {
    const { next, text } = this
    const end = next.commandEnd(content)
    const inProse = isInProse(text, start)
    const mayBeMention = inProse && this.section !== 'verify'
    // "Add an <automated> check … and close it with `</automated>`."
    const isEndQuoted = text[end - 1] === '`' && text[content] !== '`'
    const hasEnd = end < text.length && !(mayBeMention && (isEndQuoted || next.blankLine(content) < end))
    const interruption = hasEnd ? findBreak(text.slice(content, end), !mayBeMention) : 0
    if (interruption === undefined) {
      this.tokens.push({ kind: 'command', start: content, end, inProse })
      return end
    }
    this.tokens.push({ kind: 'unclosed', start, end: content, inProse })
    // Far enough back to see whether the interrupting tag is in inline code, but not so far as to scan it all again.
    return content + Math.max(0, interruption - MAX_CODE_SPAN)
  }
}

function tagAt(text: string, start: number): Tag | undefined {
  MARKUP.lastIndex = start
  const match = MARKUP.exec(text)
  if (!match) return undefined
  const spelling = match[2] ?? '!--'
  const capitalized = /[A-Z]/.test(spelling) ? spelling : undefined
  const lower = capitalized?.toLowerCase() ?? spelling
  const name = (lower.startsWith('files') ? 'files' : lower) as Tag['name']
  return { name, capitalized, closes: match[1] === '/', start, end: MARKUP.lastIndex }
}

/** Where a tag shows that the command's own end tag is missing. In prose, a quote is an apostrophe. */
function findBreak(body: string, hasQuotes: boolean): number | undefined {
  if (!body.includes('<')) return undefined
  for (const match of body.matchAll(hasQuotes ? UNQUOTED_BREAK : BREAK)) if (match[1]) return match.index
  return undefined
}

function isInProse(text: string, tagStart: number): boolean {
  let at = tagStart - 1
  while (text[at] === ' ' || text[at] === '\t') at -= 1
  return at >= 0 && text[at] !== '\n' && text[at] !== '>'
}

/** "Each <task> has a <verify> block": words on both sides of a tag with no attributes. */
function isBareMention(text: string, { name, start, end }: Tag): boolean {
  if ((name !== 'task' && name !== 'verify') || !isInProse(text, start)) return false
  return !text.slice(start, end).includes('=') && /^[ \t]*[^\s<]/.test(text.slice(end, end + 20))
}
