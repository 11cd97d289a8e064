// Chooses the plans and probes them. Nothing after this can change the verdict.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { isCheckedOut } from '../checkout/git.js'
import { contains, localDisk } from '../checkout/local-disk.js'
import { overlay } from '../checkout/overlay.js'
import { Unreadable, attempt, generalProblem } from '../probe/basics/limits.js'
import { isArchived } from '../probe/plan/layout.js'
import { planMatcher } from '../probe/plan/matcher.js'
import { type Selection, exposedPlans, moreWithExtended, probe, withoutBase } from '../probe/probe.js'
import { Tree } from '../probe/repo/tree.js'
import { type Report, uncheckedReport } from '../probe/report/report.js'
import type { Checks, Settings } from '../probe/settings.js'
import { InvalidSetting } from '../settings/entry.js'
import { loadSettings } from '../settings/load.js'
import { probeAgainstBase } from './base.js'
import { type Changes, listChanges } from './changed-files.js'
import type { Event } from './event.js'
import type { GitHub } from './github.js'
import { differsFromHead, fetchHeads } from './head.js'
import type { Inputs } from './inputs.js'
import { type Log, messageOf } from './log.js'
import { findAllPlans } from './patterns.js'

export interface Verdict {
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
const NOT_CHECKED_OUT =
  'was changed, but is not in the checkout. Check out the commit under test, widen a sparse checkout, or set "path".'

/** Throws `InvalidSetting`, and nothing else. */
export async function reachVerdict(job: Job): Promise<Verdict> {
  let checks: Checks = 'core'
  try {
    const tree = openCheckout(job.inputs)
    const settings = await loadSettings(tree, job.inputs.overrides)
    checks = settings.checks
    if (settings.scope !== 'all' && job.event.kind !== 'no-base') return await probeChanged(tree, settings, job)
    return tree ? await probeAll(tree, settings, job) : { report: uncheckedReport(checks, [NO_CHECKOUT]) }
  } catch (error) {
    if (error instanceof InvalidSetting) throw error
    const message = `No plan was checked, after an unexpected error (${messageOf(error)}). Please report it.`
    return { report: uncheckedReport(checks, [message]) }
  }
}

async function probeAll(tree: Tree, settings: Settings, job: Job): Promise<Verdict> {
  const found = await findAllPlans(settings.plans, job.inputs.root, tree)
  if (isBaseCheckout(job)) {
    return { report: uncheckedReport(settings.checks, [NOT_THE_PULL_REQUEST], found.files.sort()) }
  }
  return { report: probe(tree, found, settings), moreWithExtended: moreWithExtended(tree, found, settings) }
}

async function probeChanged(checkout: Tree | undefined, settings: Settings, job: Job): Promise<Verdict> {
  const { event, github, log } = job
  const changes = await listChanges(github, event)
  const { isCandidate } = planMatcher(settings.plans)
  const plans = changes.files.filter(({ filename, status }) => status !== 'removed' && isCandidate(filename))
  const files = plans.map(({ filename }) => filename)
  const gaps = changes.gap === undefined ? [] : [changes.gap]
  const unchecked = (...whys: string[]): Verdict => ({
    report: uncheckedReport(settings.checks, [...gaps, ...whys], files),
  })
  if (!checkout) {
    if (plans.length === 0) log.warn(NO_CHECKOUT)
    return plans.length === 0 ? unchecked() : unchecked(NO_CHECKOUT)
  }

  let tree = checkout
  const live = plans.filter(({ filename }) => !isArchived(filename))
  const absent = live.map(({ filename }) => filename).filter((file) => isAbsent(file, checkout))
  if (event.kind === 'pull') {
    const shifted = live.filter((plan) => differsFromHead(plan, checkout)).map(({ filename }) => filename)
    if (absent.length + shifted.length > 0 && isBaseCheckout(job)) return unchecked(NOT_THE_PULL_REQUEST)
    const { texts, warning } = await fetchHeads(github, shifted, event.headSha)
    if (texts.size > 0) tree = new Tree(overlay(checkout.disk, texts))
    if (warning) log.warn(warning)
  }
  const problems = [
    ...gaps.map(generalProblem),
    ...absent.map((file) => ({ file, line: null, message: NOT_CHECKED_OUT })),
  ]
  const selection = { files, problems }
  return {
    report:
      settings.scope === 'affected'
        ? await probeAffected(tree, selection, changes, settings, job)
        : probe(tree, selection, settings),
    notes: changes.note === undefined ? [] : [changes.note],
    moreWithExtended: moreWithExtended(tree, selection, settings),
  }
}

async function probeAffected(
  tree: Tree,
  changed: Selection,
  changes: Changes,
  settings: Settings,
  job: Job,
): Promise<Report> {
  const { files, base: ref, gap } = changes
  if (files.length === 0) return probe(tree, changed, settings)
  const paths = files.flatMap(({ filename, previous_filename: previous }) => [filename, previous ?? filename])
  const exposed = exposedPlans(tree, await findAllPlans(settings.plans, job.inputs.root, tree), paths, settings)
  const selection = { ...changed, problems: [...(changed.problems ?? []), ...exposed.problems] }
  if (exposed.files.length === 0) return probe(tree, selection, settings)

  if (gap === undefined && ref !== undefined && !isBaseCheckout(job)) {
    return probeAgainstBase(tree, selection, exposed.files, settings, { github: job.github, files, ref })
  }
  const cause = isBaseCheckout(job)
    ? NOT_THE_PULL_REQUEST
    : 'it is not known in full what changed, and from which commit.'
  return probe(tree, withoutBase(selection, cause), settings)
}

function isBaseCheckout({ event, inputs }: Job): boolean {
  return event.kind === 'pull' && event.isTarget && !isCheckedOut(inputs.root, event.headSha)
}

function openCheckout({ root, workspace }: Inputs): Tree | undefined {
  if (!existsSync(root) || !statSync(root).isDirectory() || readdirSync(root).length === 0) return undefined
  if (!contains(realpathSync(workspace), realpathSync(root))) {
    throw new InvalidSetting('The input "path" links out of the workspace. Allowed: a folder inside the workspace.')
  }
  return new Tree(localDisk(root, workspace))
}

function isAbsent(file: string, tree: Tree): boolean {
  const found = attempt(() => tree.lookup(file))
  return !(found instanceof Unreadable) && found.kind === 'missing' && found.cause === 'absent'
}
