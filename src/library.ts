// The package's entry point for programs. Each export is a promise to users, so there are few.
import { resolve } from 'node:path'
import { GitError } from './checkout/git.js'
import { isRecord, stringsOf } from './probe/basics/collections.js'
import { Unreadable } from './probe/basics/limits.js'
import type { Reason } from './probe/reasons.js'
import type { Finding, Report, Row } from './probe/report/report.js'
import type { KeyOf, Settings } from './probe/settings.js'
import { type Request, locate } from './request/location.js'
import { demandFittingScope, reportFor } from './request/report.js'
import { InvalidSetting } from './settings/entry.js'
import { givenAsData } from './settings/table.js'

export type { Finding, Reason, Report, Row }

/** The keys of `.plan-probe.yml`. Each that is given replaces the file's. */
export type ProbeSettings = { [Name in keyof Settings as KeyOf<Name>]?: Settings[Name] }

export interface ProbeOptions {
  /** The repository root. */
  root: string
  /** Plans or folders, relative to `root`. With none, every plan. */
  paths?: readonly string[]
  /** A git ref. Only the change since then is checked. */
  since?: string
  settings?: ProbeSettings
}

/** The call is wrong: an unknown option, an invalid setting or settings file, or a ref that git does not know. */
export class PlanProbeError extends Error {
  override name = 'PlanProbeError'
}

/** The report that `plan-probe --format json` prints. A blocker or a `readError` is in the report, and no rejection. */
export async function probePlans(options: ProbeOptions): Promise<Report> {
  try {
    const request = requestOf(options)
    return (await reportFor(request, locate(request))).report
  } catch (error) {
    const isWrongCall = error instanceof InvalidSetting || error instanceof GitError || error instanceof Unreadable
    throw isWrongCall ? new PlanProbeError(error.message, { cause: error }) : error
  }
}

/** Not every caller has the types. */
function requestOf(options: unknown): Request {
  const { root, paths = [], since, settings = {}, ...others } = isRecord(options) ? options : {}
  const isValid =
    typeof root === 'string' && root !== '' && (since === undefined || typeof since === 'string') && isRecord(settings)
  if (!isValid || !Array.isArray(paths) || stringsOf(paths).length < paths.length || Object.keys(others).length > 0) {
    throw new InvalidSetting('The options are { root: string, paths?: string[], since?: string, settings?: object }.')
  }
  const overrides = givenAsData(settings)
  demandFittingScope(overrides, since !== undefined, 'the option "since"')
  const rootOption = 'The option "root"'
  return { cwd: resolve(root), operands: stringsOf(paths), since, folders: { root }, rootOption, overrides }
}
