import * as core from '@actions/core'
import { type Report, describeProblem } from '../probe/index.js'
import { annotationsOf, logLinesOf } from '../render/annotations.js'
import { coverage, headline, passedOverNotes, settingsNotes, unreadNotes } from '../render/digest.js'
import { toSarif } from '../render/sarif.js'
import { renderSummary } from '../render/summary.js'
import { InvalidSetting } from '../settings/entry.js'
import { VERSION } from '../version.js'
import { publishCheckRun } from './check-run.js'
import { readEvent } from './event.js'
import { GitHub } from './github.js'
import { readInputs } from './inputs.js'
import { Log, messageOf } from './log.js'
import { uploadReport, writeJson, writeReport } from './report-file.js'
import { type Checked, type Job, runProbe } from './run-probe.js'

/** The runner drops a larger job summary whole. */
const MAX_JOB_SUMMARY_BYTES = 1024 * 1024

/** Returns the exit code: 1 for a blocker or an invalid input, and for nothing else. */
export async function main(): Promise<number> {
  const log = new Log()
  try {
    const inputs = readInputs()
    const job = { inputs, event: readEvent(), github: new GitHub(inputs.token, inputs.timeoutMs), log }
    const checked = await runProbe(job)
    await publish(checked, job)
    return checked.report.counts.blocker > 0 ? 1 : 0
  } catch (error) {
    if (!(error instanceof InvalidSetting)) throw error
    log.error(error.message)
    return 1
  }
}

/** No step's failure stops the next, or reaches the exit code. */
async function publish(checked: Checked, { inputs, event, github, log }: Job): Promise<void> {
  const { report } = checked
  const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: repository = '' } = process.env
  const summary = { ...checked, filesUrl: `${server}/${repository}/blob/${event.headSha}` }
  async function step<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      log.warn(`Could not ${what} (${messageOf(error)}). The verdict stands; re-run the job to try again.`)
      return undefined
    }
  }

  const file = writeReport(report, inputs.reportPath, log)
  const { sarifPath, artifact } = inputs
  if (sarifPath) await step('write SARIF', () => writeJson(toSarif(report, VERSION), sarifPath, 'sarif-path', log))
  await step('set the outputs', () => {
    setOutputs(report, file)
  })
  writeLog(checked, log)
  await step('write the job summary', () => core.summary.addRaw(renderSummary(summary, MAX_JOB_SUMMARY_BYTES)).write())
  if (report.plans.length === 0 && report.readError === null) return

  const run = { name: inputs.checkName, head_sha: event.headSha }
  const annotated = await step('create the check run', () => publishCheckRun(github, run, summary, log))
  await step('upload the report', async () => {
    const id = artifact && file !== undefined ? await uploadReport(file, artifact, inputs.timeoutMs, log) : undefined
    if (id !== undefined) core.setOutput('artifact-id', id)
  })
  // Last, because these share the runner's few slots with the warnings above.
  if (!annotated) log.annotate(annotationsOf(report))
}

function setOutputs({ status, counts }: Report, file: string | undefined): void {
  const outputs = { status, blockers: counts.blocker, warnings: counts.warning, commands: counts.total }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
  core.setOutput('report-path', file ?? '')
}

function writeLog({ report, notes = [] }: Checked, log: Log): void {
  for (const line of [...notes, ...logLinesOf(report), ...unreadNotes(report), ...passedOverNotes(report)])
    log.info(line)
  for (const note of settingsNotes(report)) log.warn(note)
  for (const problem of report.problems) log.warn(describeProblem(problem))
  log.info(`plan-probe: ${headline(report)}. ${coverage(report)}`)
}
