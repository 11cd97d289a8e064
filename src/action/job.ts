// The job from start to end: inputs, the probe, and each way in which the verdict is published.
import * as core from '@actions/core'
import { type Report, describeProblem } from '../probe/index.js'
import { annotationsOf, failureOf, logLinesOf } from '../render/annotations.js'
import { coverage, headline, passedOverNotes, settingsNotes, unreadNotes } from '../render/digest.js'
import { toSarif } from '../render/sarif.js'
import { renderSummary } from '../render/summary.js'
import { InvalidSetting } from '../settings/entry.js'
import { VERSION } from '../version.js'
import { artifactUrl, filesUrl, reasonsUrl, runUrl } from './addresses.js'
import { publishCheckRun } from './check-run.js'
import { type Event, readEvent } from './event.js'
import { GitHub } from './github.js'
import { readInputs } from './inputs.js'
import type { Checked, Job } from './job-context.js'
import { Log, messageOf } from './log.js'
import { uploadReport, writeJson, writeReport } from './report-file.js'
import { runProbe } from './run-probe.js'

/** The runner drops a larger job summary whole. */
const MAX_JOB_SUMMARY_BYTES = 1024 * 1024

/** Returns the exit code: 1 for a blocker or an invalid input, and for nothing else. */
export async function main(): Promise<number> {
  const log = new Log(core.getInput('github-token'))
  try {
    const [inputs, event] = [readInputs(), readEvent()]
    log.debug(`plan-probe ${VERSION} on Node ${process.version}`)
    log.debug(`The event ${process.env.GITHUB_EVENT_NAME ?? ''} is read as ${JSON.stringify(event)}`)
    const job = { inputs, event, github: new GitHub(inputs.token, inputs.timeoutMs, log), log }
    const checked = await runProbe(job)
    const report = { ...checked.report, source: sourceOf(event) }
    await publish({ ...checked, report }, job)
    if (report.counts.blocker === 0) return 0
    // The job is the required check, so it must say by itself why it is red.
    log.error(failureOf(report, runUrl()))
  } catch (error) {
    if (!(error instanceof InvalidSetting)) throw error
    log.error(error.message)
  }
  return 1
}

function sourceOf(event: Event): NonNullable<Report['source']> {
  const pullRequest = event.kind === 'pull' ? event.number : null
  return { repository: process.env.GITHUB_REPOSITORY ?? '', commit: event.headSha, pullRequest, version: VERSION }
}

/** No step's failure stops the next, or reaches the exit code. */
async function publish(checked: Checked, { inputs, event, github, log }: Job): Promise<void> {
  const { report } = checked
  async function step<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      log.stack(error)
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

  // The upload comes before the summary, which links it.
  const hasNews = report.plans.length > 0 || report.readError !== null
  const artifactId = await step('upload the report', async () => {
    if (!hasNews || !artifact || file === undefined) return undefined
    const id = await core.group('Upload the report', () => uploadReport(file, artifact, inputs.timeoutMs, log))
    if (id !== undefined) core.setOutput('artifact-id', id)
    return id
  })
  const addresses = {
    filesUrl: filesUrl(event.headSha),
    reasonsUrl: reasonsUrl(),
    artifactUrl: artifactUrl(artifactId),
  }
  const summary = { ...checked, ...addresses }
  await step('write the job summary', () => core.summary.addRaw(renderSummary(summary, MAX_JOB_SUMMARY_BYTES)).write())
  if (!hasNews) return

  const run = { name: inputs.checkName, head_sha: event.headSha }
  const annotated = await step('create the check run', () => publishCheckRun(github, run, summary, log))
  // Last, because these share the runner's few slots with the warnings above.
  if (!annotated) log.annotate(annotationsOf(report, addresses.reasonsUrl))
}

function setOutputs({ status, counts }: Report, file: string | undefined): void {
  const outputs = { status, blockers: counts.blocker, warnings: counts.warning, commands: counts.total }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
  core.setOutput('report-path', file ?? '')
}

function writeLog({ report, notes = [] }: Checked, log: Log): void {
  for (const line of [...notes, ...logLinesOf(report), ...unreadNotes(report), ...passedOverNotes(report)]) {
    log.info(line)
  }
  for (const note of settingsNotes(report)) log.warn(note)
  for (const problem of report.problems) log.warn(describeProblem(problem))
  log.info(`plan-probe: ${headline(report)}. ${coverage(report)}`)
}
