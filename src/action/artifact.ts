import { randomUUID } from 'node:crypto'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Inputs } from './inputs.js'
import { type Log, messageOf } from './log.js'

/** An upload is four requests. Left alone, the client retries one of them for a minute and a half. */
const REQUESTS_AN_UPLOAD = 4

/** Returns the artifact's id, or warns. */
export async function uploadReport(
  file: string,
  { name, retentionDays }: NonNullable<Inputs['artifact']>,
  timeoutMs: number,
  log: Log,
): Promise<number | undefined> {
  // Half of the Action's start-up, which a pull request with no plans should not pay for.
  const { default: client } = await import('@actions/artifact')
  const upload = async (as: string): Promise<number | undefined> =>
    (await client.uploadArtifact(as, [file], dirname(file), { retentionDays })).id

  const uploadUnderFreeName = (): Promise<number | undefined> =>
    upload(name).catch((error: unknown) => {
      if (!messageOf(error).includes('(409)')) throw error
      const other = `${name}-${randomUUID().slice(0, 8)}`
      log.warn(
        `The artifact name "${name}" is taken in this run, so the report goes to "${other}". Give each job of a matrix its own artifact-name.`,
      )
      return upload(other)
    })
  const deadline = async (): Promise<never> => {
    await sleep(REQUESTS_AN_UPLOAD * timeoutMs)
    throw new Error(`the artifact service did not finish within ${(REQUESTS_AN_UPLOAD * timeoutMs) / 1000} s`)
  }

  try {
    return await Promise.race([uploadUnderFreeName(), deadline()])
  } catch (error) {
    const explanation =
      error instanceof Error && error.name === 'GHESNotSupportedError'
        ? 'GitHub Enterprise Server does not have the artifact service. Set `upload-artifact: false`'
        : `${messageOf(error)}. Re-run the job, or set \`upload-artifact: false\``
    log.warn(
      `The report was not uploaded as an artifact: ${explanation} and take the file from the report-path output.`,
    )
    return undefined
  }
}
