// Plan text -> the tags that matter. A plan is rarely well-formed, so a "<!--", a backtick or an "<automated>" only
// counts if it is closed where one would expect. A stray one in prose must not swallow the tasks after it.
//
// Each of those is a guess. So no guess drops a closed command or a `<files>`: each becomes a token of its own kind.
import { cached } from '../../basics/collections.js'
import { type NextMatch, type Stretch, nextMatch } from '../../basics/text.js'
import { InlineCode, MAX_CODE_SPAN } from './inline-code.js'
import { type Tag, type TagName, findBreak, isBareMention, isInProse, tagAt } from './tags.js'

/** For `open`, `close` and `unclosed`, the stretch is the tag. For the others it is the content. */
export type Token = Stretch &
  (
    | { kind: 'open'; name: TagName }
    | { kind: 'close'; name: TagName }
    /** An `<automated>` is `inProse` when words stand before it on its line. */
    | { kind: 'command' | 'unclosed'; inProse: boolean }
    /** A `<fails_when>`, whose tag starts at `tagStart`. */
    | { kind: 'statement'; tagStart: number }
    | { kind: 'comment' | 'action' | 'passed-over' | 'sample-files' }
  )

const SOUGHT = {
  commandEnd: /<\/automated\s*>/gi,
  commentStart: '<!--',
  commentEnd: '-->',
  statementStart: /<fails_when[\s>]/gi,
  statementEnd: /<\/fails_when\s*>/gi,
  actionEnd: /<\/action>/gi,
  taskStart: /<task[\s>]/gi,
  /** After words it is only a mention. */
  taskEnd: /<\/task>(?<=[\n>][ \t]{0,80}<\/task>)/gi,
  lineEnd: '\n',
  blankLine: /\n[ \t]*\n/g,
}

export function tokenize(text: string): Token[] {
  return new Scanner(text).scan()
}

class Scanner {
  private readonly tokens: Token[] = []
  private readonly code: InlineCode
  private readonly searches = new Map<keyof typeof SOUGHT, NextMatch>()
  /** The element that was opened last, until any is closed. */
  private section: TagName | undefined
  /** The spellings with capitals that have opened an element, and so may close one. */
  private readonly spellings = new Set<string>()
  /** The last `<automated>` that was taken for a mention. An end tag that closes nothing else casts doubt on that. */
  private mention: Tag | undefined

  constructor(private readonly text: string) {
    this.code = new InlineCode(text)
  }

  scan(): Token[] {
    let at = this.text.indexOf('<')
    while (at >= 0) {
      const tag = tagAt(this.text, at)
      let resume = tag?.end ?? at + 1
      if (tag?.name === 'automated' && !tag.closes) this.mention = tag
      if (tag && this.isMarkup(tag)) {
        resume = this.take(tag)
        this.code.restartAt(resume)
      }
      at = this.text.indexOf('<', resume)
    }
    return this.tokens
  }

  /** Where that is next found. The text's length if it is not. */
  private next(what: keyof typeof SOUGHT, from: number): number {
    return cached(this.searches, what, () => nextMatch(this.text, SOUGHT[what]))(from)
  }

  private isMarkup(tag: Tag): boolean {
    if (this.isSourceCode(tag)) return false
    return !this.code.mentions(tag.start, tag.closes) && !this.text.endsWith('/>', tag.end)
  }

  /** `Promise<Task>` and "render <Action> here" are no tags of the plan. */
  private isSourceCode({ name, capitalized, closes, start }: Tag): boolean {
    if (capitalized === undefined || name === 'automated' || name === 'verify' || name === 'fails_when') return false
    if (closes) return !this.spellings.has(capitalized)
    if (this.section === 'action' || isInProse(this.text, start)) return true
    this.spellings.add(capitalized)
    return false
  }

  /** Returns where the scan goes on. */
  private take(tag: Tag): number {
    const { name, closes, start, end } = tag
    if (name === '!--') return this.comment(tag)
    if (name === 'automated') return closes ? this.strayEnd(tag) : this.command(tag)
    if (name === 'fails_when') return closes ? end : this.statement(tag)
    if (closes || !isBareMention(this.text, tag)) {
      this.tokens.push({ kind: closes ? 'close' : 'open', name, start, end })
      this.section = closes ? undefined : name
    }
    return end
  }

  private command({ start, end: content }: Tag): number {
    const { text } = this
    const end = this.next('commandEnd', content)
    const inProse = isInProse(text, start)
    const mayBeMention = inProse && this.section !== 'verify'
    // "Add an <automated> check … and close it with `</automated>`."
    const isEndQuoted = text[end - 1] === '`' && text[content] !== '`'
    const hasEnd = end < text.length && !(mayBeMention && (isEndQuoted || this.next('blankLine', content) < end))
    const interruption = hasEnd ? findBreak(text.slice(content, end), !mayBeMention) : 0
    if (interruption === undefined) {
      this.tokens.push({ kind: 'command', start: content, end, inProse })
      this.mention = undefined
      return end + '</automated'.length
    }
    this.tokens.push({ kind: 'unclosed', start, end: content, inProse })
    // Far enough back to see whether the interrupting tag is in inline code, but not so far as to scan it all again.
    return content + Math.max(0, interruption - MAX_CODE_SPAN)
  }

  private strayEnd({ start, end }: Tag): number {
    if (this.mention) this.tokens.push({ kind: 'passed-over', start: this.mention.end, end: start })
    this.mention = undefined
    return end
  }

  private comment({ start, end: content }: Tag): number {
    const { text } = this
    const end = this.next('commentEnd', content)
    const isNeverClosed = end >= this.next('commentStart', content)
    const leavesItsAction = this.section === 'action' && this.next('actionEnd', content) < end
    const leavesItsParagraph = isInProse(text, start) && this.next('blankLine', content) < end
    if (isNeverClosed || leavesItsAction || leavesItsParagraph || this.leavesItsTask(content, end)) return content

    this.tokens.push({ kind: 'comment', start: content, end })
    this.passOver(content, end)
    return end + '-->'.length
  }

  /** A `<fails_when>` holds prose, so the scan goes on after it. */
  private statement({ start: tagStart, end: content }: Tag): number {
    const end = this.next('statementEnd', content)
    const another = this.next('statementStart', content)
    const lineEnd = this.next('lineEnd', content)
    const isQuoted = end < lineEnd && isInProse(this.text, another)
    if (end === this.text.length || (another < end && !isQuoted) || this.leavesItsTask(content, end)) {
      // It is never closed, so it ends with its line or at the next tag.
      const rest = /^[^<\n]*/.exec(this.text.slice(content, lineEnd))?.[0] ?? ''
      this.tokens.push({ kind: 'statement', tagStart, start: content, end: content + rest.length })
      return content + rest.length
    }
    this.tokens.push({ kind: 'statement', tagStart, start: content, end })
    this.passOver(content, end)
    return end
  }

  private leavesItsTask(start: number, end: number): boolean {
    return this.next('taskEnd', start) < Math.min(end, this.next('taskStart', start))
  }

  /** Accounts for the commands and the `<files>` in a comment or a statement, which nobody may have meant as one. */
  private passOver(from: number, to: number): void {
    let files: Tag | undefined
    for (const { index } of this.text.slice(from, to).matchAll(/<\/?(?:automated|files)/gi)) {
      const tag = tagAt(this.text, from + index)
      if (tag?.name === 'automated' && tag.closes) this.strayEnd(tag)
      else if (tag?.name === 'automated') this.mention = tag
      else if (tag?.closes && files) this.tokens.push({ kind: 'sample-files', start: files.end, end: tag.start })
      files = tag?.name === 'files' && !tag.closes ? tag : undefined
    }
  }
}
