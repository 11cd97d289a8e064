import { ENTITY, decodeEntities } from '../../basics/text.js'
import type { Source } from './word.js'

const WRAPPINGS = [
  /^(<!\[CDATA\[)(.*)\]\]>$/s,
  /^((?:```|~~~)[\w-]*[ \t]*\n)(.*)(?:```|~~~)$/s,
  /^(`{1,3})([^`]*)\1$/,
  /^(<!--.*?-->)(.*)$/s,
]
/** More than any real command has; each costs a pass over the text. */
const MAX_WRAPPINGS = 4

/** Takes off what planners put around a command, and decodes XML entities once. */
export function unwrap(command: string): Source {
  let text = command
  let start = 0
  for (let round = 0; round < MAX_WRAPPINGS && /^[<`~]/.test(text); round += 1) {
    const [, opening, inner] = WRAPPINGS.find((wrapping) => wrapping.test(text))?.exec(text) ?? []
    if (opening === undefined || inner === undefined) break
    start += opening.length + inner.length - inner.trimStart().length
    text = inner.trim()
  }
  // Blanks take the place of prompts, stray carriage returns and pasted no-break spaces, so that offsets hold.
  if (text.startsWith('$ ')) text = text.replace(/^([ \t]*)\$ /gm, '$1  ')
  if (/[\r\u00a0]/.test(text)) {
    text = text.replace(/("[^"\r]*"|'[^'\r]*')|[\r\u00a0]/g, (_, quoted?: string) => quoted ?? ' ')
  }
  return withoutEntities(text, start)
}

/** Without blank lines, and without the white space around each line. */
export function unindented(text: string): string {
  return (text.match(/\S.*/g) ?? []).map((line) => line.trimEnd()).join('\n')
}

function withoutEntities(text: string, start: number): Source {
  const decoded = decodeEntities(text)
  if (decoded === text) return { text, origin: (offset) => start + offset }
  const origins: number[] = []
  let at = 0
  for (const { 0: entity, index } of text.matchAll(ENTITY)) {
    while (at < index) origins.push(at++)
    for (let unit = 0; unit < decodeEntities(entity).length; unit += 1) origins.push(index + unit)
    at += entity.length
  }
  while (at < text.length) origins.push(at++)
  return { text: decoded, origin: (offset) => start + (origins[offset] ?? text.length) }
}
