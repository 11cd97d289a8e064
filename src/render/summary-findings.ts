// A finding in the summary: what is wrong, and each command that it is wrong with.
import { groupBy } from '../probe/basics/collections.js'
import { baseName } from '../probe/basics/paths.js'
import { clip } from '../probe/basics/text.js'
import { count } from './digest.js'
import { markdown, urlPath } from './escape.js'
import { type Occurrence, excerpt } from './occurrence.js'

const OPEN_OCCURRENCES = 3
const MAX_OCCURRENCES = 20
const MAX_COMMAND = 160
const MAX_TASK = 80

/** Equal findings are one item, whichever plans they are in. */
export function findingGroups(occurrences: Occurrence[], filesUrl: string): string[] {
  const groups = groupBy(occurrences, ({ finding }) => `**\`${finding.reason}\`** ${markdown(finding.message)}`)
  return Array.from(groups, ([heading, group]) => {
    const lines = group.slice(0, MAX_OCCURRENCES).map(({ row, finding }) => {
      const task = row.task === '' ? '' : ` · ${markdown(clip(row.task, MAX_TASK))}`
      return `- ${linkTo(row.file, finding.line, filesUrl)}${task}<br><code>${markdown(excerpt(row, finding, MAX_COMMAND))}</code>`
    })
    if (group.length > MAX_OCCURRENCES) {
      lines.push(`- … and ${group.length - MAX_OCCURRENCES} more, in the JSON report.`)
    }
    const folded = lines.splice(OPEN_OCCURRENCES).join('\n')
    const more =
      folded === '' ? [] : [fold(`The same in ${count(group.length - OPEN_OCCURRENCES, 'more command')}`, folded)]
    return [heading, lines.join('\n'), ...more].join('\n\n')
  })
}

export function linkTo(file: string, line: number, filesUrl: string): string {
  const name = /^\d/.test(baseName(file)) ? baseName(file) : file
  // Without `plain`, GitHub renders the Markdown and has no lines.
  return `[${markdown(name)}:${line}](${filesUrl}/${urlPath(file)}?plain=1#L${line})`
}

export function fold(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`
}
