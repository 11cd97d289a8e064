// The paths that a plan says it will write. People and models list them loosely, and a path that is overlooked here
// becomes a false blocker, so every plausible reading of an entry counts.
import { MAX_PATH_LENGTH } from '../../basics/limits.js'
import { decodeEntities } from '../../basics/text.js'
import { field, frontmatterOf, listText } from './frontmatter.js'
import type { Head, Plan } from './plan.js'

const MAX_BRACE_EXPANSIONS = 32

const ARTIFACTS_HEADING = /#[ \t]+[*_]{0,2}Artifacts this phase produces.*/i
const BULLET = /^(?:[-*+•]|\d+[.)])\s+(?:\[[ x]\]\s+)?/
/** "(new)", but not the route group in "app/(auth)/page.tsx". */
const NOTE = /(?<=^|\s|\.\w{1,5})[(（][^()（）\n]{0,200}[)）](?!\/)/gm
/** An entry ends at a comma, unless that is inside braces. */
const ENTRY = /(?:\{[^{}\n]{0,200}\}|[^\n,;|，、]){1,2000}/g
const LINK = /\[([^[\]\n]{1,500})\]\([^()\s]{0,500}\)(?!\/)/g
/** `<file>a.ts</file>`, but not the placeholder in `<root>/a.ts`. */
const TAG = /<\/?[a-z]{1,20}>(?!\/)|<!\[CDATA\[|\]\]>/gi
const PATH_KEY = /\b(?:path|file)["']?:[ \t]*(?:[>|]-?\n[ \t]*)?("[^"\n]*"|[^\n,]*)/gi
const ANY_KEY = /^[-\s{]*["']?\w+["']?:/

/** What the plan declares outside its tasks. */
export function declaredByPlan({ frontmatter }: Plan, text: string): string[] {
  const lines = [underArtifactsHeading(text), ...inArtifactsElements(text)].join('\n').split('\n')
  const bullets = lines.filter((line) => BULLET.test(line.trim()) || line.trimStart().startsWith('|'))
  // The frontmatter is read as written too, since YAML takes the Windows path "web\new" for one with a line break.
  return [...[...new Set([frontmatter, frontmatterOf(text)])].flatMap(listsIn), ...bullets].flatMap(declaredPaths)
}

export function deletedByPlan({ frontmatter }: Head): string[] {
  return /deleted/i.test(frontmatter) ? declaredPaths(listText(field(frontmatter, 'files_deleted'))) : []
}

function listsIn(frontmatter: string): string[] {
  const promised = field(frontmatter, 'must_haves')
  const listed = field(promised, 'artifacts')
  const paths = Array.from((listed || promised).matchAll(PATH_KEY), ([, path = '']) => path)
  // An entry may be a bare path, or a path with a remark.
  const lines = listText(listed).split('\n')
  return [listText(field(frontmatter, 'files_modified')), ...paths, ...lines.filter((line) => !ANY_KEY.test(line))]
}

/** One that is never closed ends at the next tag that starts a line. */
function inArtifactsElements(text: string): string[] {
  const [, ...rests] = text.split(/<artifacts_this_phase_produces(?:\s[^<>]{0,200})?>/i)
  return rests.map((rest) => {
    const end = rest.search(/<\/artifacts_this_phase_produces/i)
    return end >= 0 ? rest.slice(0, end) : (rest.split(/^<\/?[a-z]/m, 1)[0] ?? '')
  })
}

function underArtifactsHeading(text: string): string {
  const heading = ARTIFACTS_HEADING.exec(text)
  if (!heading) return ''
  const rest = text.slice(heading.index + heading[0].length)
  const end = rest.search(/^(?:##? |<\/?[a-z])/m)
  return end < 0 ? rest : rest.slice(0, end)
}

export function declaredPaths(text: string): string[] {
  const entries = decodeEntities(text)
    .replace(/[“”„«»「」]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(LINK, '$1')
    .replace(NOTE, ' ')
    .replace(TAG, '\n')
    .match(ENTRY)
  return [...new Set(entries)]
    .flatMap((entry) => readingsOf(entry.trim().replace(BULLET, '')))
    .filter((reading) => reading.length <= MAX_PATH_LENGTH)
    .flatMap(tidy)
    .filter((path) => path !== '' && !isProse(path))
    .flatMap(expandBraces)
}

/** An entry may be one path with spaces in it, several paths, or a path with a remark. */
function readingsOf(entry: string): string[] {
  const [first = '', ...others] = entry.split(/\s+/)
  if (others.length === 0) return [first]
  const quoted = entry.match(/`[^`]+`|"[^"]+"/g) ?? []
  const [beforeRemark = ''] = entry.split(/ [-—–] |: /, 1)
  const inside = [...quoted, ...others.filter((word) => /[/\\]|\.\w/.test(word))]
  // "Lints all `*.ts` files" promises none of them.
  return [beforeRemark, first, ...inside.filter((word) => !/^[`"']?\*(?:\*\/\*)?\./.test(word))]
}

/** Bold or italic marks around the whole. Those of a glob are next to a slash or a dot. */
const EMPHASIS = /^(\*{1,2}|_)([^/*._].*?):?\1[.:]?$/
/** One half of a pair of bold marks, whose other half is on another word. */
const HALF_OF_BOLD = /^\*\*(?![/*])|(?<![/*])\*\*[.:]?$/g
const QUOTES = /^[`"']+|[`"']{1,9}[.:}\]]*$/g
const LINE_NUMBERS = /:[\d-]*$/

/** A backslash is a separator, or Markdown's escape as in `my\_app`. */
function tidy(reading: string): string[] {
  const plain = reading.trim().replace(EMPHASIS, '$2').replace(HALF_OF_BOLD, '')
  const path = plain.replace(QUOTES, '').replace(LINE_NUMBERS, '')
  return [...new Set([path.replace(/\\+/g, '/'), path.replace(/\\(?=[_()[\]-])/g, '')])]
}

/** A `*` or `?` makes a glob only in one word that has a file's ending, or starts with a folder. */
function isProse(path: string): boolean {
  if (!/[*?]/.test(path)) return false
  const hasEnding = /\.[\w{},]+$/.test(path)
  const isInFolder = /^[^/*?]+\//.test(path) && /(?:\/\*[^/]*|[-_.]\*)\/?$/.test(path)
  return /[\s=]/.test(path) || !(hasEnding || isInFolder)
}

export function expandBraces(path: string): string[] {
  const done: string[] = []
  const pending = [path]
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const group = done.length + pending.length < MAX_BRACE_EXPANSIONS ? /\{([^{}]*)\}/.exec(next) : null
    const choices = group?.[1]?.split(',', MAX_BRACE_EXPANSIONS) ?? []
    if (!group || choices.length < 2) done.push(next)
    else for (const choice of choices) pending.push(next.replace(group[0], () => choice.trim()))
  }
  return done
}
