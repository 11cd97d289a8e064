// A shortcut past the records, of which there may be thousands. A plan has to spell a name to declare it, and a search
// for that name is far less work than reading the plan's declarations.
import { cached } from '../../basics/collections.js'
import { Unreadable, attempt } from '../../basics/limits.js'
import type { Group, Plans } from '../repo/plans.js'
import { type Need, namesIn, takesGlobs } from './needs.js'

/** Each search reads every plan again. After this many, it is less work to index them all once. */
const MAX_SEARCHES = 3

/** `v{1,2}` and `{web,api}app` spell names that are nowhere in the text. */
const BRACES_IN_A_NAME = /\{(?<=[a-z\d}]\{)[^{}\n]{0,200},|\}(?=[a-z\d])(?<=,[^{}\n]{0,200}\})/i
/** `src/*`, `src/cart-*` or `*.ts`. Markdown's `**bold**` is none. */
const GLOB = /\*(?<=[/\\_-]\*)|\*(?<=\w\.\*)(?!\*[^*])|[*?][\w,{}-]{0,200}\.[\w{]/

export class NameSearch {
  private readonly searches = new Map<Group, Map<string, Group>>()

  constructor(private readonly plans: Plans) {}

  /** Leaves out plans that cannot declare it. What only comes with another file, as a lock file does, is not sought. */
  narrow(group: Group, need: Need): Group {
    const earlier = cached(this.searches, group, () => new Map<string, Group>())
    const key = need.join('\n')
    if (earlier.size >= MAX_SEARCHES && !earlier.has(key)) return group
    return cached(earlier, key, () => {
      const mayDeclare = testFor(need)
      const files = group.files.filter((file) => {
        const text = attempt(() => this.plans.textOf(file))
        return text instanceof Unreadable || mayDeclare(text)
      })
      return { files }
    })
  }
}

function testFor(need: Need): (text: string) => boolean {
  // Any other character may be escaped, as in `my\_app`.
  const names = namesIn(need).map((name) => name.split(/[^a-z\d]+/i))
  const patterns = takesGlobs(need) ? [BRACES_IN_A_NAME, GLOB] : [BRACES_IN_A_NAME]
  return (text) =>
    names.some((parts) => parts.every((part) => text.includes(part))) || patterns.some((pattern) => pattern.test(text))
}
