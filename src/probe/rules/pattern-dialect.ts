import { fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { strayBars } from '../tools/grep-pattern.js'
import type { RuleFinding, RuleSubject } from './rule.js'
import { mayHold, pathsOf } from './searches.js'

/** An alternation that is spelled for another dialect, so that the search is for one text with a bar in it. */
export function* patternDialect({ searches }: RuleSubject, context: CommandContext): Generator<RuleFinding> {
  const { repo, work } = context
  for (const search of searches) {
    const { call, patterns, dialect } = search
    const isMeant = (text: string): boolean =>
      (work.task !== undefined && repo.prose.actionHas(work.plan, work.task, text)) ||
      pathsOf(search, context).some((file) => mayHold(file, text, repo))
    const word = patterns.find(({ value }) => {
      const bars = strayBars(value, dialect).map((text) => (dialect === 'fixed' ? text.replace('|', '\\|') : text))
      return bars.length > 0 && !bars.some(isMeant)
    })
    if (word) yield { at: word, ...fault('pattern_dialect', { call, word, dialect }) }
  }
}
