import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { strayBars } from '../tools/grep-pattern.js'
import type { RuleSubject } from './rule.js'
import { mayHold, pathsOf } from './searches.js'

/** These put a bar between the columns that they print. */
const PRINTS_BARS = /\b(?:psql|sqlite3?)\b/

/** An alternation that is spelled for another dialect, so that the search is for one text with a bar in it. */
export function* patternDialect({ searches }: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  const { repo, work } = context
  for (const search of searches) {
    const { call, patterns, dialect } = search
    if (search.files.length === 0 && PRINTS_BARS.test(call.word.source.text)) continue
    const paths = pathsOf(search, context)
    const isMeant = (text: string): boolean =>
      (work.task !== undefined && repo.prose.actionHas(work.plan, work.task, text)) ||
      paths.some((file) => mayHold(file, text, repo))
    const word = patterns.find(({ value }) => {
      const bars = strayBars(value, dialect).map((text) => (dialect === 'fixed' ? text.replace('|', '\\|') : text))
      return bars.length > 0 && !bars.some(isMeant)
    })
    if (word) yield { at: word, ...fault('pattern_dialect', { call, word, dialect }) }
  }
}
