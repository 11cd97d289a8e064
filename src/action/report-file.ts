// Where the report is kept: a file, and an artifact.
import { setTimeout as sleep } from 'node:timers/promises'
import { randomUUID } from 'node:crypto'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { writeAll } from '../checkout/write-whole.js'
import { renderJson } from '../render/escape.js'
import type { Inputs } from './inputs.js'
import { type Log, messageOf } from './log.js'

/** Writes the report where it was asked for, or else under RUNNER_TEMP. Returns where it is. */
export function writeReport(report: object, wanted: string | undefined, log: Log): string | undefined {
  if (wanted !== undefined && writeJson(report, wanted, 'report-path', log)) return wanted
  // A folder of its own, since a job may use the action twice.
  const folder = join(process.env.RUNNER_TEMP ?? tmpdir(), `plan-probe-${randomUUID().slice(0, 8)}`)
  const file = join(folder, 'plan-probe-report.json')
  return writeJson(report, file, 'report-path', log) ? file : undefined
}

export function writeJson(value: object, file: string, input: string, log: Log): boolean {
  try {
    writeAll(new Map([[file, renderJson(value)]]))
    return true
  } catch (error) {
    log.warn(`Could not write ${file} (${messageOf(error)}). Set ${input} to a file that the job may write.`)
    return false
  }
}

/** An upload is four requests. Left alone, the client retries one of them for a minute and a half. */
const REQUESTS_AN_UPLOAD = 4

/** Returns the artifact's id, or warns. */
export async function uploadReport(
  file: string,
  { name, retentionDays }: NonNullable<Inputs['artifact']>,
  timeoutMs: number,
  log: Log,
): Promise<number | undefined> {
  // Loading this takes half of the Action's start-up, which a pull request with no plans should not pay for.
  const { default: client } = await import('@actions/artifact')
  const upload = async (as: string): Promise<number | undefined> =>
    (await client.uploadArtifact(as, [file], dirname(file), { retentionDays })).id

  const uploadUnderFreeName = (): Promise<number | undefined> =>
    upload(name).catch((error: unknown) => {
      if (!messageOf(error).includes('(409)')) throw error
      const other = `${name}-${randomUUID().slice(0, 8)}`
      const cure = 'Give each job of a matrix its own artifact-name.'
      log.warn(`The artifact name "${name}" is taken in this run, so the report goes to "${other}". ${cure}`)
      return upload(other)
    })
  const deadline = async (): Promise<never> => {
    await sleep(REQUESTS_AN_UPLOAD * timeoutMs)
    throw new Error(`the artifact service did not finish within ${(REQUESTS_AN_UPLOAD * timeoutMs) / 1000} s`)
  }

  try {
    return await Promise.race([uploadUnderFreeName(), deadline()])
  } catch (error) {
    log.stack(error)
    const explanation =
      error instanceof Error && error.name === 'GHESNotSupportedError'
        ? 'GitHub Enterprise Server does not have the artifact service. Set `upload-artifact: false`'
        : `${messageOf(error)}. Re-run the job, or set \`upload-artifact: false\``
    const instead = 'and take the file from the report-path output'
    log.warn(`The report was not uploaded as an artifact: ${explanation} ${instead}.`)
    return undefined
  }
}
