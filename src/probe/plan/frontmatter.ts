// Frontmatter is often not valid YAML, and a parser that recovers still drops the keys after some errors. Reading it
// by indentation loses nothing, and takes linear time.
import { parse, stringify } from 'yaml'
import type { Budget } from '../../basics/budget.js'
import { isRecord } from '../../basics/collections.js'

/** A licence may stand above the frontmatter, even the whole GPL, but no section of the plan. */
const MAX_HEADER = 40_000
const AT_THE_TOP = /^\s*---[ \t]*\n/
const BEFORE_A_KEY = /^---[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n){0,20}[ \t]*["']?[\w-]+["']?[ \t]*:)/m
const SECTION = /^(?:<[a-z_]+[\s>]|## (?!licen[cs]e|copyright))/im

/** The text between the `---` lines, or up to the first tag when the second is missing. */
export function frontmatterOf(text: string): string {
  const opening = AT_THE_TOP.exec(text) ?? BEFORE_A_KEY.exec(text.slice(0, MAX_HEADER))
  if (!opening || SECTION.test(text.slice(0, opening.index).split('-->').at(-1) ?? '')) return ''
  const body = text.slice(opening.index + opening[0].length)
  const end = body.search(/^(?:---[ \t]*$|<[a-z])/m)
  return end < 0 ? body : body.slice(0, end)
}

/** Where a value that matters starts: after one of the keys that are read, after a list's dash, or after its bracket. */
const VALUE_START = String.raw`(?:(?:_modified|_on|wave|status|artifacts|must_haves|path)["']?:|^ {0,12}-|\[) {0,4}`
/** What YAML allows, and reading by indentation would get wrong. */
const UNUSUAL_YAML = {
  tagOrAnchorOrAlias: String.raw`${VALUE_START}[!&*][!\w]`,
  laterAliasInList: String.raw`, ?\*\w+ ?[,\]]`,
  escape: String.raw`(?<!\\)\\[ux/]`,
  flowMapping: String.raw`^\{`,
  explicitKey: String.raw`^\?`,
  merge: '^<<',
}
const NEEDS_A_PARSER = new RegExp(Object.values(UNUSUAL_YAML).join('|'), 'm')
const MAX_PARSED = 16_000

/** Rewrites valid YAML of an unusual style into the plain one that `field` reads. Any other text stays as it is. */
export function inPlainStyle(block: string, budget: Budget): string {
  if (block.length > MAX_PARSED || !NEEDS_A_PARSER.test(block)) return block
  budget.add('yamlCharacter', block.length)
  try {
    const data: unknown = parse(block, { schema: 'failsafe', merge: true, logLevel: 'error' })
    return isRecord(data)
      ? stringify(data, { aliasDuplicateObjects: false, lineWidth: 0, blockQuote: 'literal' })
      : block
  } catch {
    return block
  }
}

/** The value of one of the outermost keys: the rest of its line, and the lines that hang below it. */
export function field(block: string, key: string): string {
  const indent = /^([ \t]*)[\w"']/m.exec(block)?.[1] ?? ''
  const lines: string[] = []
  let inside = false
  for (const line of block.split('\n')) {
    const entry = line.startsWith(indent) ? /^["']?(\w[\w-]*)["']?[ \t]*:(.*)/.exec(line.slice(indent.length)) : null
    if (entry) inside = entry[1]?.toLowerCase().replaceAll('-', '_') === key
    if (inside) lines.push((entry?.[2] ?? line).replace(/(?:^|\s)#.*/, ''))
  }
  return lines.join('\n')
}

/** A one-word value, in lower case. */
export function scalar(block: string, key: string): string | undefined {
  return /^[\s"']*([\w.-]+)/.exec(field(block, key))?.[1]?.toLowerCase()
}

/** The items of a list in either YAML style, one a line. Brackets that are part of a path stay. */
export function listText(value: string): string {
  // A tag or an anchor may stand before a list also where the whole is not valid YAML.
  const text = value.trim().replace(/^(?:[!&]\S*\s+){1,2}/, '')
  return text.startsWith('[') ? text.slice(1, text.endsWith(']') ? -1 : undefined) : text
}

export function listItems(value: string): string[] {
  const items = listText(value).split(/[,\n]/)
  return items.map((item) => item.trim().replace(/^- +|["'`“”‘’]/g, '')).filter((item) => item !== '')
}
