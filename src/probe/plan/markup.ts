// Plan text -> the tags that matter. A plan is rarely well-formed, so a "<!--", a backtick or an "<automated>" only
// counts if it is closed where one would expect. A stray one in prose must not swallow the tasks after it.
import { nextMatch } from '../basics/text.js'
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
const ATTRIBUTES = String.raw`(?:\s(?:[^<>"=]*(?:=\s*(?:"[^"\n]*"|'[^'\n]*'|(?![\s"']))|"[^"\n]*")){0,20}[^<>]*)?`
const NAMES = 'task|name|files(?:[-_](?:modified|created))?|action|verify|automated'
const MARKUP = new RegExp(String.raw`<(?:!--|(/?)(${NAMES})${ATTRIBUTES}>)`, 'iy')
const COMMAND_END = /<\/automated\s*>/gi
const BLANK_LINE = /\n[ \t]*\n/g
const BREAK = /(<automated[\s>]|<\/(?:verify|task|action)>)/gi
/** Quoted text comes first, since a command may well grep for a tag. */
const UNQUOTED_BREAK = new RegExp(String.raw`"[^"\n]{0,500}"|'[^'\n]{0,500}'|${BREAK.source}`, 'gi')

export function tokenize(text: string): Token[] {
  const tokens: Token[] = []
  const code = new InlineCode(text)
  const next = {
    commandEnd: nextMatch(text, COMMAND_END),
    commentStart: nextMatch(text, '<!--'),
    commentEnd: nextMatch(text, '-->'),
    actionEnd: nextMatch(text, /<\/action>/gi),
    blankLine: nextMatch(text, BLANK_LINE),
  }
  let section: TagName | undefined
  const spellings = new Set<string | undefined>()

  function comment(start: number, content: number): number {
    const end = next.commentEnd(content)
    const stray =
      end >= Math.min(text.length, next.commentStart(content)) ||
      (section === 'action' && next.actionEnd(content) < end) ||
      (isInProse(text, start) && next.blankLine(content) < end)
    if (stray) return content
    tokens.push({ kind: 'comment', start: content, end })
    return end + '-->'.length
  }

  function command(start: number, content: number): number {
    const end = next.commandEnd(content)
    const inProse = isInProse(text, start)
    // "Add an <automated> check … and close it with `</automated>`."
    const endIsMention = (): boolean =>
      next.blankLine(content) < end || (text[end - 1] === '`' && text[content] !== '`')
    const mayBeMention = inProse && section !== 'verify'
    const endless = end === text.length || (mayBeMention && endIsMention())
    const interruption = endless ? 0 : findBreak(text.slice(content, end), !mayBeMention)
    if (interruption === undefined) {
      tokens.push({ kind: 'command', start: content, end, inProse })
      return end
    }
    tokens.push({ kind: 'unclosed', start, end: content, inProse })
    // Far enough back to see whether the interrupting tag is in inline code, but not so far as to scan it all again.
    return content + Math.max(0, interruption - MAX_CODE_SPAN)
  }

  for (let start = text.indexOf('<'), resume; start >= 0; start = text.indexOf('<', resume)) {
    MARKUP.lastIndex = start
    const match = MARKUP.exec(text)
    resume = start + 1
    if (!match) continue
    const { 0: tag, 1: slash } = match
    const lower = match[2]?.toLowerCase()
    const name = (lower?.startsWith('files') ? 'files' : lower) as TagName | 'automated' | undefined
    const end = (resume = start + tag.length)
    if (name !== 'automated' && name !== 'verify' && match[2] !== lower) {
      // `Promise<Task>` and "render <Action> here" are code.
      if (slash ? !spellings.has(match[2]) : isInProse(text, start) || section === 'action') continue
      spellings.add(match[2])
    }
    if (code.mentions(start, slash === '/') || tag.endsWith('/>')) continue

    if (name === undefined) resume = comment(start, end)
    else if (name === 'automated') resume = slash ? end : command(start, end)
    else if (slash) {
      tokens.push({ kind: 'close', name, start, end })
      section = undefined
    } else if (!((name === 'task' || name === 'verify') && isBareMention(text, tag, start))) {
      tokens.push({ kind: 'open', name, start, end })
      section = name
    }
    code.restartAt(resume)
  }
  return tokens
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
function isBareMention(text: string, tag: string, start: number): boolean {
  const after = text.slice(start + tag.length, start + tag.length + 20)
  return !tag.includes('=') && isInProse(text, start) && /^[ \t]*[^\s<]/.test(after)
}
