// The package's entry point for programs. Each export is a promise to users, so there are few.
import { resolve } from 'node:path'
import * as v from 'valibot'
import { isRecord } from './basics/collections.js'
import { Unreadable } from './basics/limits.js'
import { GitError } from './checkout/git.js'
import { type RunOptions, locate } from './local/location.js'
import { demandFittingScope, reportFor } from './local/report.js'
import type { Finding, KeyOf, Reason, Report, Row, Settings } from './probe/index.js'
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
    const run = validated(options)
    return (await reportFor(run, locate(run))).report
  } catch (error) {
    const isWrongCall = error instanceof InvalidSetting || error instanceof GitError || error instanceof Unreadable
    throw isWrongCall ? new PlanProbeError(error.message, { cause: error }) : error
  }
}

const OPTIONS = v.strictObject({
  root: v.pipe(v.string(), v.nonEmpty()),
  paths: v.optional(v.array(v.string()), []),
  since: v.optional(v.string()),
  settings: v.optional(v.custom<Record<string, unknown>>(isRecord), {}),
})

/** A caller in plain JavaScript has no types to keep it right. */
function validated(options: unknown): RunOptions {
  const parsed = v.safeParse(OPTIONS, options)
  if (!parsed.success) {
    throw new InvalidSetting('The options are { root: string, paths?: string[], since?: string, settings?: object }.')
  }
  const { root, paths, since, settings } = parsed.output
  const overrides = givenAsData(settings)
  demandFittingScope(overrides, since !== undefined, 'the option "since"')
  return { cwd: resolve(root), operands: paths, since, folders: { root }, rootOption: 'The option "root"', overrides }
}
