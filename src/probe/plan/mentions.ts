// What a plan's prose names.
import type { Budget } from '../../basics/budget.js'
import { copyOf, decodeEntities } from '../../basics/text.js'
import { tokenize } from './markup.js'

/** `"knip"`, `` `knip` `` or `` `knip: …` ``; or a make target as it would be written. */
const QUOTED_NAME = /["'`“‘]([\w@][\w:./@-]{0,80}?)(?=:?["'`”’]|: )|^[ \t]*([\w-]{1,80}):(?!\S)/gm

/** A line may wrap. A blank line, an item of a list or a heading starts something else. */
const SAME_PARAGRAPH = String.raw`(?:[^\n]|\n(?![ \t]{0,40}(?:\n|[-*#] |\d+[.)] |\x60{3})))`
const CREATES = new RegExp(
  String.raw`\b(?<!(?:not|never|n't)\s{1,40})(create|add|write)s?\b(?=(${SAME_PARAGRAPH}{1,400}))`,
  'gi',
)
/** After one of these words, a path is something to read, imitate or edit, and not the file to create. */
const TURNS_AWAY = /^(?:to|into|from|like|for|of|on|with|using|that|which|against|see|existing|then)$/i
const FILE = /^[\w@$()[\]./-]{1,300}\.\w{1,10}$/
/** As in "Create a new unit test file at". */
const MAX_WORDS_BEFORE = 6

/** A plan's text outside its commands. */
export function proseOf(text: string): string {
  const commands = tokenize(text).filter(({ kind }) => kind === 'command')
  return decodeEntities(
    [...commands, undefined].map((next, index) => text.slice(commands[index - 1]?.end, next?.start)).join('\n'),
  )
}

/** The names that a plan's prose has in quotes. */
export function quotedNames(text: string): Set<string> {
  return new Set(Array.from(proseOf(text).matchAll(QUOTED_NAME), ([, quoted, target]) => quoted ?? target ?? ''))
}

/** The files that an `<action>` says to create, add or write. */
export function createdFiles(action: string, budget: Budget): string[] {
  return Array.from(action.matchAll(CREATES), ([, verb = '', rest = '']) => objectsOf(verb, rest, budget)).flat()
}

/** The files in the words after a verb, up to the end of the sentence or of their list. */
function objectsOf(verb: string, rest: string, budget: Budget): string[] {
  const files: string[] = []
  let wordsBefore = 0
  for (const [word] of rest.matchAll(/\S+/g)) {
    budget.spend('word', 4)
    const bare = word.replace(/^[`"'*]{1,4}|[`"'*,.:;]{1,6}$/g, '').replaceAll('\\', '/')
    const turnsAway = TURNS_AWAY.test(bare) || (bare === 'in' && verb.toLowerCase() === 'add')
    const endsList = files.length > 0 && bare !== 'and'
    if (FILE.test(bare)) files.push(copyOf(bare))
    else if (endsList || turnsAway) break
    else if (files.length === 0) wordsBefore += 1
    if (wordsBefore > MAX_WORDS_BEFORE || /[.;]$/.test(word)) break
  }
  return files
}
