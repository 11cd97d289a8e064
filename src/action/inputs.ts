import * as core from '@actions/core'
import { posix, resolve } from 'node:path'
import { contains } from '../checkout/local-disk.js'
import { isAbsolute, join } from '../probe/basics/paths.js'
import { CHECKS, InvalidSetting, type Settings, oneOf, reasonsIn, rootAlias } from '../probe/settings.js'

export interface Inputs {
  token: string
  workspace: string
  /** The checkout. */
  root: string
  scope: 'changed' | 'all'
  settings: Settings
  checkName: string
  reportPath: string | undefined
  sarifPath: string | undefined
  artifact: { name: string; retentionDays: number | undefined } | undefined
  /** How long one request to GitHub may take. */
  timeoutMs: number
}

/** GitHub ends a request of its own accord after ten seconds. */
const DEFAULT_TIMEOUT_SECONDS = 12

/** Validates every input once. Throws `InvalidSetting`. */
export function readInputs(): Inputs {
  const workspace = resolve(process.env.GITHUB_WORKSPACE ?? '.')
  const root = resolve(workspace, core.getInput('path'))
  if (!contains(workspace, root)) throw invalid('path', 'a folder inside the workspace')
  const fileAt = (name: string): string | undefined =>
    core.getInput(name) ? resolve(workspace, core.getInput(name)) : undefined
  const artifact = { name: artifactName(), retentionDays: retentionDays() }
  const timeout = Number(process.env.PLAN_PROBE_TIMEOUT_SECONDS)

  return {
    token: core.getInput('github-token'),
    workspace,
    root,
    scope: choice('scope', ['changed', 'all']),
    settings: {
      checks: choice('checks', CHECKS),
      plans: lines('plans').map(planPattern),
      projectRoot: projectRoot(root, workspace),
      rootAliases: lines('root-aliases').map((prefix) => rootAlias(label('root-aliases'), prefix)),
      ignore: reasonsIn(label('ignore'), lines('ignore')),
    },
    checkName: core.getInput('check-name') || 'plan-probe',
    reportPath: fileAt('report-path'),
    sarifPath: fileAt('sarif-path'),
    artifact: choice('upload-artifact', ['true', 'false']) === 'true' ? artifact : undefined,
    timeoutMs: Math.ceil(1000 * (timeout > 0 ? Math.min(timeout, 3600) : DEFAULT_TIMEOUT_SECONDS)),
  }
}

function label(name: string): string {
  return `The input "${name}"`
}

function invalid(name: string, allowed: string, value = core.getInput(name)): InvalidSetting {
  return new InvalidSetting(`${label(name)} cannot be "${value}". Allowed: ${allowed}.`)
}

/** The first choice is the default. */
function choice<T extends string>(name: string, allowed: readonly [T, ...T[]]): T {
  return oneOf(label(name), core.getInput(name).toLowerCase() || allowed[0], allowed)
}

function lines(name: string): string[] {
  return core.getMultilineInput(name).filter((line) => line !== '' && !line.startsWith('#'))
}

function planPattern(line: string): string {
  const [, negation = '', glob = ''] = /^(!?)\s*(.*)$/s.exec(line) ?? []
  if (glob === '' || isAbsolute(glob) || glob.split('/').includes('..')) {
    throw invalid('plans', 'globs relative to the repository root, without ".."', line)
  }
  return negation + posix.normalize(glob).replace(/(?<=.)\/$/, '')
}

function projectRoot(root: string, workspace: string): string | undefined {
  const path = core.getInput('project-root').replaceAll('\\', '/')
  if (path === '') return undefined
  if (isAbsolute(path) || !contains(workspace, resolve(root, path))) {
    throw invalid('project-root', 'a folder in the workspace, relative to the repository root')
  }
  return join('.', path)
}

function artifactName(): string {
  const name = core.getInput('artifact-name') || 'plan-probe-report'
  if (/["\\/:<>|*?\r\n]/.test(name)) throw invalid('artifact-name', 'a name without " \\ / : < > | * ? or a line break')
  return name
}

function retentionDays(): number | undefined {
  const days = core.getInput('retention-days')
  if (!/^\d{0,6}$/.test(days)) {
    throw invalid('retention-days', "a whole number of days; 0 means the repository's setting")
  }
  return Number(days) || undefined
}
