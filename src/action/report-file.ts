import { randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { renderJson } from '../render/json.js'
import { type Log, messageOf } from './log.js'

/** Writes the report where it was asked for, or else under RUNNER_TEMP. Returns where it is. */
export function writeReport(report: object, wanted: string | undefined, log: Log): string | undefined {
  if (wanted !== undefined && writeJson(report, wanted, 'report-path', log)) return wanted
  // A folder of its own, since a job may use the action twice.
  const file = join(
    process.env.RUNNER_TEMP ?? tmpdir(),
    `plan-probe-${randomUUID().slice(0, 8)}`,
    'plan-probe-report.json',
  )
  return writeJson(report, file, 'report-path', log) ? file : undefined
}

/** The file appears whole or not at all, and replaces a link that a pull request put in its place. */
export function writeJson(value: object, file: string, input: string, log: Log): boolean {
  const draft = `${file}.${randomUUID()}`
  try {
    mkdirSync(dirname(file), { recursive: true })
    try {
      writeFileSync(draft, renderJson(value))
      renameSync(draft, file)
    } finally {
      rmSync(draft, { force: true })
    }
    return true
  } catch (error) {
    log.warn(`Could not write ${file} (${messageOf(error)}). Set ${input} to a file that the job may write.`)
    return false
  }
}
