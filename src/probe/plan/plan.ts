import type { Budget } from '../../basics/budget.js'
import { copyOf } from '../../basics/text.js'
import { type Elements, readElements } from './elements.js'
import { frontmatterOf, inPlainStyle, scalar } from './frontmatter.js'

/** What is kept of a plan. Declarations stay as text until a command misses something. */
export interface Plan extends Elements {
  file: string
  frontmatter: string
  superseded: boolean
  /** It is a `gap_closure` plan, which is written after its phase was verified. */
  closesGap: boolean
}

export function parsePlan(file: string, text: string, budget: Budget): Plan {
  const frontmatter = copyOf(inPlainStyle(frontmatterOf(text), budget))
  const superseded = /superseded/i.test(frontmatter) && scalar(frontmatter, 'status') === 'superseded'
  const closesGap = /closure/i.test(frontmatter) && scalar(frontmatter, 'gap_closure') === 'true'
  const elements = readElements(text)
  const { tasks, commands, problems } = elements
  // A stray NUL loses nothing. With no tag in sight, it shows another encoding or no text at all.
  if (tasks.length + commands.length === 0 && text.includes('\0')) {
    problems.push({ line: null, message: 'is not UTF-8 text, nor UTF-16 with a BOM' })
  }
  if (text.startsWith('version https://git-lfs.')) {
    problems.push({ line: null, message: 'is a Git LFS pointer whose content was not fetched' })
  }
  return { file, frontmatter, superseded, closesGap, ...elements }
}
