import type * as Bash from 'unbash'
import type { Source, Word } from './word.js'

// The parser would read "<repo root>" as two redirections. Private-use characters hold its place while it parses.
const PLACEHOLDER = /<(?!<)[\p{L}_][\p{L}\p{N}_ ./:-]{0,80}(?<! | \d)>/gu
const MASKS: Record<string, string> = { '<': '\ue000', '>': '\ue001', ' ': '\ue002' }
const UNMASKS: Record<string, string> = { '\ue000': '<', '\ue001': '>', '\ue002': ' ' }

export function maskPlaceholders(text: string): string {
  if (!text.includes('<')) return text
  return text.replace(PLACEHOLDER, (placeholder, offset: number) =>
    text[offset - 1] === '<' ? placeholder : placeholder.replace(/[<> ]/g, (char) => MASKS[char] ?? char),
  )
}

function unmask(text: string): string {
  return text.replace(/[\ue000-\ue002]/g, (char) => UNMASKS[char] ?? char)
}

export function toWord(node: Bash.CommandArgument, source: Source): Word {
  const { pos, end, text } = node
  // A word that was not masked may hold such characters of its own.
  const restore = source.text.startsWith(text, pos) ? String : unmask
  const value = restore(node.type === 'Word' ? node.value : text)
  const path = text.includes('\\') && !source.escapes && node.type === 'Word' ? restore(pathOf(node)) : value
  const expands = /[$`]/.test(text) && partsOf(node).some(({ type }) => type.endsWith('Expansion'))
  return { value, path, expands, source, pos, end }
}

/** The parts of a word, with those inside double quotes laid flat. */
export function partsOf(node: Bash.CommandArgument): readonly Bash.WordPart[] {
  if (node.type === 'Assignment') return node.value.type === 'Word' ? partsOf(node.value) : []
  return (node.parts ?? []).flatMap((part) => (part.type === 'DoubleQuoted' ? part.parts : part))
}

function pathOf(word: Bash.Word): string {
  // "app/\[id\]" escapes its brackets; "app\[id]" is a Windows path.
  const escapable = word.text.includes('\\]') ? /[ ()&;'"[\]]/ : /[ ()&;'"]/
  const bare = (text: string): string =>
    text.replace(/\\(.?)/gs, (_, next: string) => {
      if (next === '\n') return ''
      return escapable.test(next) ? next : `/${next === '\\' ? '' : next}`
    })
  const quoted = (text: string): string => text.slice(1, -1).replaceAll('\\\n', '').replaceAll('\\', '/')
  const path = (word.parts ?? [word])
    .map(({ type, text }) => (type === 'SingleQuoted' || type === 'DoubleQuoted' ? quoted(text) : bare(text)))
    .join('')
  // In "cd web\ && ls" the backslash ends a Windows path.
  return word.text.endsWith('\\ ') ? path.slice(0, -1) : path
}
