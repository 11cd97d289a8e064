import { type Elements, readElements } from './elements.js'
import { frontmatterOf, scalar } from './frontmatter.js'

/** What is kept of a plan. Declarations stay as text until a command misses something. */
export interface Plan extends Elements {
  file: string
  frontmatter: string
  superseded: boolean
  /** The text under "## Artifacts this phase produces". */
  artifacts: string
}

const ARTIFACTS_HEADING = /#[ \t]+[*_]{0,2}Artifacts this phase produces.*/i

export function parsePlan(file: string, text: string): Plan {
  const frontmatter = frontmatterOf(text)
  const superseded = /superseded/i.test(frontmatter) && scalar(frontmatter, 'status') === 'superseded'
  const elements = readElements(text.replaceAll('\0', '\ufffd'))
  const { tasks, commands, problems } = elements
  // A stray NUL loses nothing. With no tag in sight, it shows another encoding or no text at all.
  if (tasks.length + commands.length === 0 && text.includes('\0')) {
    problems.push({ line: null, message: 'is not UTF-8 text, nor UTF-16 with a BOM' })
  }
  if (text.startsWith('version https://git-lfs.')) {
    problems.push({ line: null, message: 'is a Git LFS pointer whose content was not fetched' })
  }
  // A copy, since a slice of the text would keep all of the plan's prose in memory.
  return structuredClone({ file, frontmatter, superseded, artifacts: artifactsOf(text), ...elements })
}

function artifactsOf(text: string): string {
  const heading = ARTIFACTS_HEADING.exec(text)
  if (!heading) return ''
  const rest = text.slice(heading.index + heading[0].length)
  const end = rest.search(/^(?:##? |<\/?[a-z])/m)
  return end < 0 ? rest : rest.slice(0, end)
}
