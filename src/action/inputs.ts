import * as core from '@actions/core'
import { resolve } from 'node:path'
import { contains } from '../checkout/system-paths.js'
import { type Entry, type Given, invalid, linesOf, oneOf } from '../settings/entry.js'
import { DECLARATIONS } from '../settings/table.js'
import { fromRoot } from './plans-input.js'

export interface Inputs {
  token: string
  workspace: string
  /** The checkout. */
  root: string
  /** The inputs that replace a key of the settings file. */
  overrides: Given
  checkName: string
  reportPath: string | undefined
  sarifPath: string | undefined
  artifact: { name: string; retentionDays: number | undefined } | undefined
  /** How long one request to GitHub may take. */
  timeoutMs: number
}

/** GitHub ends a request of its own accord after ten seconds. */
const DEFAULT_TIMEOUT_SECONDS = 12

/** Validates the inputs that only the Action has. Throws `InvalidSetting`. */
export function readInputs(): Inputs {
  const workspace = resolve(process.env.GITHUB_WORKSPACE ?? '.')
  const root = resolve(workspace, core.getInput('path'))
  if (!contains(workspace, root)) throw invalid(input('path'), 'a folder inside the workspace')
  const fileAt = (name: string): string | undefined =>
    core.getInput(name) ? resolve(workspace, core.getInput(name)) : undefined
  const artifact = { name: artifactName(), retentionDays: retentionDays() }
  const timeout = Number(process.env.PLAN_PROBE_TIMEOUT_SECONDS)
  const given = new Map(DECLARATIONS.map(({ key, shape }) => [key, linesOf(input(key), shape)]))
  given.set('plans', given.get('plans')?.map((entry) => fromRoot(entry, root, workspace)) ?? [])

  return {
    token: core.getInput('github-token'),
    workspace,
    root,
    overrides: new Map([...given].filter(([, entries]) => entries.length > 0)),
    checkName: core.getInput('check-name') || 'plan-probe',
    reportPath: fileAt('report-path'),
    sarifPath: fileAt('sarif-path'),
    artifact: oneOf(input('upload-artifact', 'true'), ['true', 'false']) === 'true' ? artifact : undefined,
    timeoutMs: Math.ceil(1000 * (timeout > 0 ? Math.min(timeout, 3600) : DEFAULT_TIMEOUT_SECONDS)),
  }
}

function input(name: string, fallback = ''): Entry {
  return { where: `The input "${name}"`, value: core.getInput(name) || fallback }
}

function artifactName(): string {
  const name = core.getInput('artifact-name') || 'plan-probe-report'
  if (/["\\/:<>|*?\r\n]/.test(name)) {
    throw invalid(input('artifact-name'), 'a name without " \\ / : < > | * ? or a line break')
  }
  return name
}

function retentionDays(): number | undefined {
  const days = core.getInput('retention-days')
  if (!/^\d{0,6}$/.test(days)) {
    throw invalid(input('retention-days'), "a whole number of days; 0 means the repository's setting")
  }
  return Number(days) || undefined
}
