// Gathers the checkout and the change for the probe. Nothing after this can change the verdict.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { Budget } from '../basics/budget.js'
import { Unreadable, generalProblem } from '../basics/limits.js'
import { headAndParents } from '../checkout/git.js'
import { localDisk } from '../checkout/local-disk.js'
import { contains } from '../checkout/system-paths.js'
import {
  type Change,
  type ChangedPath,
  type Checks,
  type Repo,
  type Report,
  type Settings,
  Tree,
  editsSettings,
  isArchived,
  moreWithExtended,
  openRepo,
  planMatcher,
  probe,
  probeChange,
  uncheckedReport,
} from '../probe/index.js'
import { InvalidSetting } from '../settings/entry.js'
import { loadSettings, settingsFileIn } from '../settings/load.js'
import { baseCommit, remoteBase } from './base.js'
import { type Changes, listChanges } from './changed-files.js'
import type { Event } from './event.js'
import type { GitHub } from './github.js'
import { differsFromHead, withHeadLines } from './head.js'
import type { Inputs } from './inputs.js'
import { type Log, messageOf } from './log.js'
import { expand } from './plans-input.js'
import type { ChangedFile } from './replies.js'

export interface Checked {
  report: Report
  /** What a reviewer should know about how the plans were chosen. */
  notes?: string[]
  /** Under `checks: core`, how many more commands `extended` would check. */
  moreWithExtended?: number
}

export interface Job {
  inputs: Inputs
  event: Event
  github: GitHub
  log: Log
}

const NO_CHECKOUT =
  'There is no checkout, so no plan could be checked. Run actions/checkout first, and give its "path" to this action too.'
const NOT_THE_PULL_REQUEST =
  'On pull_request_target the checkout is the base repository and not the pull request, so its plans were not checked. ' +
  'Run on pull_request, which needs no write permission.'

/** Throws `InvalidSetting`, and nothing else. */
export async function runProbe(job: Job): Promise<Checked> {
  let checks: Checks = 'core'
  try {
    const { overrides } = job.inputs
    const checkout = openCheckout(job.inputs)
    const settings = loadSettings(checkout, overrides)
    checks = settings.checks
    const isInput = checkout && overrides.has('plans')
    const [tree, gaps] = isInput ? await expand(settings.plans, checkout, job.inputs) : [checkout, []]
    if (settings.scope !== 'all' && job.event.kind !== 'no-base') return await probeChanged(tree, settings, gaps, job)
    return tree
      ? await probeAll(openRepo(tree, settings), gaps, job)
      : { report: uncheckedReport(checks, [NO_CHECKOUT]) }
  } catch (error) {
    if (error instanceof InvalidSetting) throw error
    const message = `No plan was checked, after an unexpected error (${messageOf(error)}). Please report it.`
    return { report: uncheckedReport(checks, [message]) }
  }
}

async function probeAll(repo: Repo, gaps: string[], job: Job): Promise<Checked> {
  if (isBaseCheckout(job)) {
    return { report: uncheckedReport(repo.settings.checks, [NOT_THE_PULL_REQUEST], repo.plans.find().files.sort()) }
  }
  // The verdict needs no list. But a change must not hide that it edits the settings by also setting this scope.
  const { files } = settingsFileIn(repo.tree) ? await listChanges(job.github, job.event) : { files: [] }
  const found = repo.plans.find()
  const report = probe(repo, { ...found, problems: [...gaps.map(generalProblem), ...found.problems] })
  return checkedOf({ ...report, ...(editsSettings(files.map(toChanged)) && { settingsChanged: true }) }, repo)
}

function checkedOf(report: Report, repo: Repo): Checked {
  return { report, moreWithExtended: moreWithExtended(repo, report) }
}

async function probeChanged(tree: Tree | undefined, settings: Settings, missed: string[], job: Job): Promise<Checked> {
  const { event, github, log } = job
  const changes = await listChanges(github, event)
  const { isCandidate } = planMatcher(settings.plans, new Budget(), tree?.disk.isNamedBy)
  const plans = changes.files.filter(({ filename, status }) => status !== 'removed' && isCandidate(filename))
  const files = plans.map(({ filename }) => filename)
  const gaps = missed.concat(changes.gap ?? [])
  const unchecked = (...whys: string[]): Checked => ({
    report: uncheckedReport(settings.checks, [...gaps, ...whys], files),
  })
  if (!tree) {
    if (plans.length === 0) log.warn(NO_CHECKOUT)
    return plans.length === 0 ? unchecked() : unchecked(NO_CHECKOUT)
  }

  const live = event.kind === 'pull' ? plans.filter(({ filename }) => !isArchived(filename)) : []
  const shifted = live.filter((plan) => differsFromHead(plan, tree)).map(({ filename }) => filename)
  const differs = shifted.length > 0 || live.some(({ filename }) => tree.lacks(filename))
  if (differs && isBaseCheckout(job)) return unchecked(NOT_THE_PULL_REQUEST)

  const repo = openRepo(tree, settings)
  const change = { files: changes.files.map(toChanged), gaps, base: baseFor(tree, changes, job) }
  const probed = await probeChange(repo, change)
  const { report, warning } = await withHeadLines(probed, shifted, tree, github, event.headSha)
  if (warning) log.warn(warning)
  return { ...checkedOf(report, repo), notes: changes.note === undefined ? [] : [changes.note] }
}

function toChanged({ filename: path, status, previous_filename: from }: ChangedFile): ChangedPath {
  if (status === 'added' || status === 'copied') return { path, status: 'added' }
  return status === 'removed' ? { path, status } : { path, status: 'edited', from: from ?? undefined }
}

function baseFor(tree: Tree, { files, base, gap }: Changes, job: Job): Change['base'] {
  if (isBaseCheckout(job)) return new Unreadable(NOT_THE_PULL_REQUEST)
  if (gap !== undefined || base === undefined) {
    return new Unreadable('it is not known in full what changed, and from which commit.')
  }
  const { event, github, inputs } = job
  const findCommit = async (): Promise<string> =>
    event.kind === 'pull' ? baseCommit(github, inputs.root, event.headSha, base) : base
  return remoteBase(tree, files, github, findCommit)
}

function isBaseCheckout({ event, inputs }: Job): boolean {
  return event.kind === 'pull' && event.isTarget && !headAndParents(inputs.root).includes(event.headSha)
}

function openCheckout({ root, workspace }: Inputs): Tree | undefined {
  if (!existsSync(root) || !statSync(root).isDirectory() || readdirSync(root).length === 0) return undefined
  if (!contains(realpathSync(workspace), realpathSync(root))) {
    throw new InvalidSetting('The input "path" links out of the workspace. Allowed: a folder inside the workspace.')
  }
  return new Tree(localDisk(root, workspace))
}
