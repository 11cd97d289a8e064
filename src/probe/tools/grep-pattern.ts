// What can be said of a search pattern from its text. A plan's pattern is never run as a regular expression.

export type Dialect = 'basic' | 'extended' | 'fixed' | 'perl' | 'ripgrep'

/** A longer pattern is not analysed. */
export const MAX_PATTERN = 500

/** A `]` that comes first in a class is a member of it. */
const CLASS_START = String.raw`\[(?:\^\]|\]|\^(?!\])|(?![\]^]))`
const NAMED_CLASS = String.raw`\[:\^?\w{1,9}:\]`
/* eslint-disable regexp/no-super-linear-move -- they see MAX_PATTERN characters at most */
const POSIX_TOKEN = new RegExp(String.raw`\\.|${CLASS_START}(?:${NAMED_CLASS}|(?!${NAMED_CLASS})[^\]])*\]|.`, 'gsu')
/** Only Perl's classes have escapes. */
const PERL_CLASS = String.raw`${CLASS_START}(?:${NAMED_CLASS}|\\.|(?!${NAMED_CLASS})[^\]\\])*\]`
const PERL_TOKEN = new RegExp(String.raw`\\[pPxb]\{[^}]{0,40}\}|\\.|${PERL_CLASS}|.`, 'gsu')
/* eslint-enable regexp/no-super-linear-move */

/** Characters, escapes and classes. An operator is spelled as in an extended pattern, and a literal with a backslash. */
function tokensOf(pattern: string, dialect: Dialect): string[] {
  if (pattern.length > MAX_PATTERN || pattern.includes('\n') || (dialect === 'perl' && /\\Q|\(\?[#x]/.test(pattern))) {
    return []
  }
  if (dialect === 'fixed') return Array.from(pattern, (char) => (/[\w\s]/.test(char) ? char : `\\${char}`))
  const tokens = pattern.match(dialect === 'basic' || dialect === 'extended' ? POSIX_TOKEN : PERL_TOKEN) ?? []
  // In rg's patterns a class may hold another, which is not followed here.
  const nests = (token: string): boolean => /^\[.*\[/s.test(token.replace(/\\.|\[:\w+:\]/gs, ''))
  if (dialect === 'ripgrep' && tokens.some(nests)) return []
  const swap = (token: string): string => (/^\\?[(){}|+?]$/.test(token) ? (token[1] ?? `\\${token}`) : token)
  return dialect === 'basic' ? tokens.map(swap) : tokens
}

export function hasUnmatchedBracket(pattern: string, dialect: Dialect): boolean {
  const tokens = tokensOf(pattern, dialect)
  let depth = 0
  for (const [index, token] of tokens.entries()) {
    if (token === '[') return true
    if (token === '(') depth += 1
    // grep -E takes a stray one for a character, and rg may pair it with the group that it puts around the pattern.
    if (token === ')' && depth === 0 && dialect !== 'extended') {
      return dialect !== 'ripgrep' || !tokens.includes('(', index)
    }
    if (token === ')') depth = Math.max(0, depth - 1)
    const repeats = dialect === 'ripgrep' || (dialect === 'basic' && /^(?:[\w\s]|\\\W)$/.test(tokens[index - 1] ?? ''))
    if (token === '{' && repeats && !/^[\d\s,]*\}/.test(tokens.slice(index + 1, index + 20).join(''))) return true
  }
  return depth > 0
}

/** The texts that the pattern finds, among its alternatives. A dot counts as itself, and `\b` around a text is noted. */
export function literalsOf(pattern: string, dialect: Dialect): { text: string; isWord: boolean }[] {
  const all = tokensOf(pattern, dialect)
  const tokens = all[0] === '(' && all.at(-1) === ')' ? all.slice(1, -1) : all
  if (tokens.includes('(') || tokens.includes(')')) return []
  const alternatives: string[][] = [[]]
  for (const token of tokens) {
    if (token === '|') alternatives.push([])
    else alternatives.at(-1)?.push(token)
  }
  return alternatives.flatMap((parts) => {
    const inner = parts.filter((token, index) => token !== '\\b' || (index > 0 && index < parts.length - 1))
    const escaped = dialect === 'fixed' ? /^\\.$/u : /^\\[^\w<>`']$/
    const isLiteral = inner.length > 0 && inner.every((token) => escaped.test(token) || /^[^\\[*+?{^$]$/u.test(token))
    const text = inner.map((token) => token.replace(/^\\/, '')).join('')
    const isWord = inner.length < parts.length
    return isLiteral && !(isWord && /^\W|\W$/.test(text)) ? { text, isWord } : []
  })
}

const UNION = /\b(?:null|undefined|None)\||\|(?:null|undefined|None)\b/

/**
 * Where the pattern spells an alternation as another dialect would, and so has a literal bar: each such bar with the
 * words beside it. Nothing if a bar may be meant: without a plain word on each side, in a union of types, or along with
 * a real alternation.
 */
export function strayBars(pattern: string, dialect: Dialect): string[] {
  const tokens = tokensOf(pattern, dialect)
  const pieces = dialect === 'fixed' ? pattern.split('\\|') : splitAtBars(tokens)
  const startsWithWord = (piece: string): boolean => /^(?:\\b)?[\p{L}\p{N}_]/u.test(piece)
  const endsWithWord = (piece: string): boolean => /(?<!\\)[\p{L}\p{N}_](?:\\b)?$/u.test(piece)
  const isBetweenWords = pieces.slice(1).every(startsWithWord) && pieces.slice(0, -1).every(endsWithWord)
  if (tokens.length === 0 || tokens.includes('|') || !isBetweenWords || UNION.test(pieces.join('|'))) return []
  const bare = pieces.map((piece) => piece.replace(/\\(?=\W)/g, ''))
  return bare
    .slice(1)
    .map((piece, index) => `${/\w{0,30}\W?$/.exec(bare[index] ?? '')?.[0] ?? ''}|${/^\W?\w*/.exec(piece)?.[0] ?? ''}`)
}

function splitAtBars(tokens: string[]): string[] {
  const pieces: string[][] = [[]]
  for (const token of tokens) {
    if (token === '\\|') pieces.push([])
    else pieces.at(-1)?.push(token)
  }
  return pieces.map((piece) => piece.join(''))
}
