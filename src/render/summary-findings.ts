// A finding in the summary: what is wrong, and each command that it is wrong with.
import { groupBy } from '../probe/basics/collections.js'
import { baseName } from '../probe/basics/paths.js'
import { clip, decodeEntities } from '../probe/basics/text.js'
import type { Finding, Row } from '../probe/report/report.js'
import { count } from './digest.js'
import { markdown, urlPath } from './escape.js'

export interface Occurrence {
  row: Row
  finding: Finding
}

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
      return `- ${linkTo(row.file, finding.line, filesUrl)}${task}<br><code>${markdown(excerpt(row, finding))}</code>`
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

/** The command's line that the finding is on, cut so that the target shows. */
function excerpt({ command, line }: Row, finding: Finding): string {
  const whole = decodeEntities(command.split('\n')[finding.line - line] ?? command).trim()
  const target = whole.indexOf(decodeEntities(finding.rawTarget))
  const from = Math.max(0, Math.min(target - MAX_COMMAND / 2, whole.length - MAX_COMMAND))
  return clip(from > 0 ? `…${whole.slice(from + 1)}` : whole, MAX_COMMAND)
}

export function linkTo(file: string, line: number, filesUrl: string): string {
  const name = /^\d/.test(baseName(file)) ? baseName(file) : file
  // Without `plain`, GitHub renders the Markdown and has no lines.
  return `[${markdown(name)}:${line}](${filesUrl}/${urlPath(file)}?plain=1#L${line})`
}

export function fold(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`
}
