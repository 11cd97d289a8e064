import { REASONS, REASON_NAMES, type Related, type Report, describeProblem } from '../probe/index.js'
import { passedOverNotes, settingsNotes, unreadNotes } from './digest.js'
import { printable, urlPath } from './escape.js'
import { blockersFirst, findingsToShow } from './findings.js'

/** Code scanning rejects a run with more. Blockers come first, so they are the last to go. */
const MAX_RESULTS = 25_000
const READ_ERROR = { id: 'read_error', summary: 'A plan, or a part of one, could not be read.', severity: 'warning' }

const RULES = [...REASON_NAMES.map((id) => ({ id, ...REASONS[id] })), READ_ERROR]

/** SARIF 2.1.0, as code scanning wants it. Fingerprints are left to `upload-sarif`, which warns about others'. */
export function toSarif(report: Report, version: string): object {
  const findings = blockersFirst(findingsToShow(report)).map(({ row, finding }) =>
    result(finding.reason, finding.severity, finding.message, { ...finding, file: row.file }, finding.related),
  )
  const unread = report.problems.flatMap((problem) => {
    const { file, line } = problem
    return file === null ? [] : result(READ_ERROR.id, 'warning', describeProblem(problem), { file, line: line ?? 1 })
  })
  const notes = [...report.problems.map(describeProblem), ...settingsNotes(report), ...unreadNotes(report)]
  const toolExecutionNotifications = [
    ...notes.map((text) => ({ level: 'warning', message: { text: plainText(text) } })),
    ...passedOverNotes(report).map((text) => ({ level: 'note', message: { text: plainText(text) } })),
  ]
  const rules = RULES.map(({ id, summary, severity }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: `${summary} plan-probe checks a verify command's targets against the checkout without running it.` },
    defaultConfiguration: { level: levelOf(severity), enabled: severity !== 'off' },
  }))
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'plan-probe', semanticVersion: version, rules } },
        columnKind: 'utf16CodeUnits',
        invocations: [{ executionSuccessful: report.readError === null, toolExecutionNotifications }],
        results: [...findings, ...unread].slice(0, MAX_RESULTS),
      },
    ],
  }
}

type Place = Omit<Related, 'note'>

function result(ruleId: string, severity: string, message: string, place: Place, related?: Related[]): object {
  return {
    ruleId,
    ruleIndex: RULES.findIndex(({ id }) => id === ruleId),
    level: levelOf(severity),
    message: { text: plainText(message) },
    locations: [locationOf(place)],
    relatedLocations: related?.map((other, id) => ({
      id,
      ...locationOf(other),
      message: { text: plainText(other.note) },
    })),
  }
}

function locationOf({ file, line, column, endColumn }: Place): object {
  const columns = column && { startColumn: column, endLine: line, endColumn }
  return {
    physicalLocation: { artifactLocation: { uri: urlPath(file) }, region: line && { startLine: line, ...columns } },
  }
}

function levelOf(severity: string): string {
  return severity === 'blocker' ? 'error' : 'warning'
}

/** In a SARIF message, `[text](target)` is a link, and `{0}` a placeholder. */
function plainText(message: string): string {
  return printable(message).replaceAll('](', '] (').replace(/[{}]/g, '$&$&')
}
