// What a JavaScript or TypeScript configuration exports, as far as it is literal. The file is never run.
import jsTokens from 'js-tokens'
import type { Finder } from '../basics/citations.js'
import type { Stretch } from '../basics/text.js'

/** These give their argument back. Any other function may change it. */
const WRAPPER = /^(?:defineConfig|defineProject)$/
const STRING = /^(["'`])([^\\$]*)\1$/s

/** Strings, lists and objects. Anything else is null, and so is an object with a spread or a computed key. */
export function readExport(text: string): { data: unknown; places: Map<string, Stretch> } {
  const { tokens, starts } = tokensOf(text)
  /** `test.include` -> where that key is. */
  const places = new Map<string, Stretch>()
  const keys: string[] = []
  let at = startOfExport(tokens)

  function value(): unknown {
    const first = tokens[at++] ?? ''
    if (first === '[') return itemsUpTo(']', item)
    if (first === '{') {
      const entries = itemsUpTo('}', entry)
      return entries.every((found) => found !== undefined) ? Object.fromEntries(entries) : null
    }
    if (WRAPPER.test(first) && tokens[at++] === '(') return itemsUpTo(')', item)[0] ?? null
    at -= STRING.test(first) ? 0 : 1
    return STRING.exec(first)?.[2] ?? null
  }

  /** A value, unless it is only the start of a longer expression. */
  function item(): unknown {
    const found = value()
    return /^(?:[,)\]}]|as|satisfies)$/.test(tokens[at] ?? '') ? found : null
  }

  function entry(): [string, unknown] | undefined {
    const key = /^["']?([\w$-]+)["']?$/.exec(tokens[at] ?? '')?.[1]
    if (key === undefined || tokens[at + 1] !== ':') return key === undefined ? undefined : [key, null]
    keys.push(key)
    const start = starts[at] ?? 0
    places.set(keys.join('.'), { start, end: start + (tokens[at]?.length ?? 0) })
    at += 2
    const found = item()
    keys.pop()
    return [key, found]
  }

  function itemsUpTo<T>(closer: string, read: () => T): T[] {
    const items: T[] = []
    while (at < tokens.length && tokens[at] !== closer) {
      items.push(read())
      // What is left of it, and its comma.
      for (let depth = 0; at < tokens.length && (depth > 0 || tokens[at] !== closer);) {
        const token = tokens[at++] ?? ''
        depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token))
        if (depth === 0 && token === ',') break
      }
    }
    at += 1
    return items
  }

  return { data: value(), places }
}

export function exportedKey(keys: string[]): Finder {
  return (text) => readExport(text).places.get(keys.join('.'))
}

function tokensOf(text: string): { tokens: string[]; starts: number[] } {
  const [tokens, starts]: [string[], number[]] = [[], []]
  let start = 0
  for (const { type, value } of jsTokens(text)) {
    if (!/Comment|WhiteSpace|LineTerminator/.test(type)) starts[tokens.push(value) - 1] = start
    start += value.length
  }
  return { tokens, starts }
}

/** At the top of JSON; after `export default` or `module.exports =`; or after the `=` of the constant named there, if nothing else uses it. */
function startOfExport(tokens: string[]): number {
  if (tokens[0] === '{') return 0
  const before = (index: number): string => tokens.slice(Math.max(0, index - 4), index).join(' ')
  const start = tokens.findIndex((_, index) => /(?:export default|module \. exports =)$/.test(before(index)))
  const name = tokens[start]
  const declared = tokens.findIndex((token, index) => token === name && tokens[index - 1] === 'const')
  if (start < 0 || declared < 0) return start < 0 ? tokens.length : start
  return tokens.filter((token) => token === name).length === 2 ? tokens.indexOf('=', declared) + 1 : tokens.length
}
