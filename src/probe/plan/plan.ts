import type { Budget } from '../../basics/budget.js'
import { copyOf } from '../../basics/text.js'
import { type Elements, readElements } from './elements.js'
import { frontmatterOf, inPlainStyle, scalar } from './frontmatter.js'

/** What is known of a plan without a look at its tasks. */
export interface Head {
  frontmatter: string
  superseded: boolean
  /** It is a `gap_closure` plan, which is written after its phase was verified. */
  closesGap: boolean
  /** Why its text is not that of a plan at all. */
  garbled: string | undefined
}

/** What is kept of a plan. Declarations stay as text until a command misses something. */
export interface Plan extends Head, Elements {
  file: string
}

export function readHead(text: string, budget: Budget): Head {
  const frontmatter = copyOf(inPlainStyle(frontmatterOf(text), budget))
  const superseded = /superseded/i.test(frontmatter) && scalar(frontmatter, 'status') === 'superseded'
  const closesGap = /closure/i.test(frontmatter) && scalar(frontmatter, 'gap_closure') === 'true'
  return { frontmatter, superseded, closesGap, garbled: whyGarbled(text) }
}

function whyGarbled(text: string): string | undefined {
  if (text.startsWith('version https://git-lfs.')) return 'is a Git LFS pointer whose content was not fetched'
  // A stray NUL loses nothing. With no tag in sight, it shows another encoding or no text at all.
  const isText = /<(?:task|automated)[\s>]/i.test(text) || !text.includes('\0')
  return isText ? undefined : 'is not UTF-8 text, nor UTF-16 with a BOM'
}

export function parsePlan(file: string, head: Head, text: string): Plan {
  const elements = readElements(text)
  const { frontmatter, superseded, closesGap, garbled } = head
  if (garbled !== undefined) elements.problems.push({ line: null, message: garbled })
  return { file, frontmatter, superseded, closesGap, garbled, ...elements }
}
