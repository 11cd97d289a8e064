// `plan-probe hook`: tells an agent what is new in the plans that it has just written.
import { existsSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { changeOn, changeSince } from '../checkout/git-changes.js'
import { isTracked, nearestWith, topLevel } from '../checkout/git.js'
import { contains, localDisk } from '../checkout/local-disk.js'
import { groupBy } from '../probe/basics/collections.js'
import { MAX_PLAN_BYTES, attempt } from '../probe/basics/limits.js'
import { probeDrafts } from '../probe/drafts.js'
import { PLANNING, isPlan } from '../probe/plan/layout.js'
import { REASONS, REASON_NAMES } from '../probe/reasons.js'
import { openRepo } from '../probe/repo/repo.js'
import { Tree } from '../probe/repo/tree.js'
import { type Report, uncheckedReport } from '../probe/report/report.js'
import { SETTINGS_FILES, type Settings } from '../probe/settings.js'
import { renderForAgent } from '../render/agent.js'
import { renderJson } from '../render/escape.js'
import { loadSettings } from '../settings/load.js'
import type { Write } from './hook-event.js'
import { print } from './output.js'

/** Where the settings file is silent. A command that is still being written costs nothing to mend. */
const DEFAULTS: Partial<Settings> = {
  checks: 'extended',
  severity: Object.fromEntries(
    REASON_NAMES.flatMap((reason) => (REASONS[reason].severity === 'off' ? [[reason, 'warning']] : [])),
  ),
}

export async function answer({ eventName, cwd, files }: Write): Promise<void> {
  const reports: Report[] = []
  for (const [root, written] of groupBy(files, (file) => rootOf(file, cwd))) {
    const paths = written.map((file) => relative(root, file).replaceAll(sep, '/'))
    const report = await reportOnWritten(root, paths).catch((error: unknown) => failure(root, paths, error))
    // The agent may be in another folder or worktree, where a path from the root would lead astray.
    reports.push(
      root === cwd
        ? report
        : { ...report, commands: report.commands.map((row) => ({ ...row, file: join(root, row.file) })) },
    )
  }
  const additionalContext = renderForAgent(reports)
  if (additionalContext) {
    await print(renderJson({ hookSpecificOutput: { hookEventName: eventName, additionalContext } }))
  }
}

async function reportOnWritten(root: string, paths: string[]): Promise<Report> {
  const tree = new Tree(localDisk(root, root))
  const settings = loadSettings(tree, new Map(), DEFAULTS)
  return probeDrafts(openRepo(tree, { ...settings, scope: 'new' }), paths, (plans) => {
    return plans.some((plan) => isTracked(root, plan)) ? changeOn(tree.disk, changeSince(root, 'HEAD')) : undefined
  })
}

/** With no settings to go by, a plan is a file with a standard name or with a command. */
function failure(root: string, paths: string[], error: unknown): Report {
  const hasCommand = (path: string): boolean => {
    const text = existsSync(root) && attempt(() => new Tree(localDisk(root, root)).readText(path, MAX_PLAN_BYTES))
    return typeof text === 'string' && /<automated/i.test(text)
  }
  const plans = paths.filter((path) => isPlan(path) || hasCommand(path))
  return uncheckedReport(
    'extended',
    plans.length > 0 ? [`${plans.join(', ')} was not checked: ${(error as Error).message}`] : [],
  )
}

/** The repository that holds the file, wherever the agent started. */
function rootOf(file: string, cwd: string): string {
  // The search starts above `.planning`, which some teams keep as a repository of its own.
  const end = file.lastIndexOf(sep + PLANNING + sep)
  const folder = end < 0 ? dirname(file) : file.slice(0, end + 1)
  return resolve(topLevel(folder) ?? nearestWith(folder, SETTINGS_FILES) ?? (contains(cwd, folder) ? cwd : folder))
}
