// Chooses the plans and probes them. Nothing after this can change the verdict.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { isCheckedOut } from '../checkout/git.js'
import { LocalDisk, contains } from '../checkout/local-disk.js'
import { type Problem, Unreadable, attempt } from '../probe/basics/limits.js'
import { isArchived } from '../probe/plan/layout.js'
import { planMatcher } from '../probe/plan/matcher.js'
import { probe } from '../probe/probe.js'
import { Tree } from '../probe/repo/tree.js'
import { type Report, uncheckedReport } from '../probe/report/report.js'
import { InvalidSetting } from '../probe/settings.js'
import { type Changes, listChanges } from './changes.js'
import type { Event } from './event.js'
import type { GitHub } from './github.js'
import { differsFromHead, fetchHeads } from './head.js'
import type { Inputs } from './inputs.js'
import type { Log } from './log.js'
import { findAllPlans } from './patterns.js'

export interface Verdict {
  report: Report
  /** What a reviewer should know about how the plans were chosen. */
  notes: string[]
}

interface Run {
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

export async function reachVerdict(inputs: Inputs, event: Event, github: GitHub, log: Log): Promise<Verdict> {
  const disk = openCheckout(inputs)
  const run = { inputs, event, github, log }
  if (inputs.scope === 'changed' && event.kind !== 'no-base') return probeChanged(disk, run)
  return disk ? probeAll(disk, run) : unchecked(inputs, [], [NO_CHECKOUT])
}

async function probeAll(disk: LocalDisk, { inputs, event }: Run): Promise<Verdict> {
  const tree = new Tree(disk)
  const found = await findAllPlans(inputs.settings.plans, inputs.root, tree)
  if (isBaseCheckout(event, inputs)) return unchecked(inputs, found.files.sort(), [NOT_THE_PULL_REQUEST])
  return { report: probe(tree, found, inputs.settings), notes: [] }
}

async function probeChanged(disk: LocalDisk | undefined, { inputs, event, github, log }: Run): Promise<Verdict> {
  const { files, gap, note } = await changesOf(event, github)
  const matches = planMatcher(inputs.settings.plans).isCandidate
  const plans = files.filter(({ filename }) => matches(filename))
  const names = plans.map(({ filename }) => filename)
  const gaps = gap === undefined ? [] : [gap]
  if (plans.length === 0) {
    if (!disk) log.warn(NO_CHECKOUT)
    return unchecked(inputs, [], gaps)
  }
  if (!disk) return unchecked(inputs, names, [...gaps, NO_CHECKOUT])

  const tree = new Tree(disk)
  const live = plans.filter(({ filename }) => !isArchived(filename))
  const absent = live.map(({ filename }) => filename).filter((file) => isAbsent(file, tree))
  if (event.kind === 'pull') {
    const shifted = live.filter((plan) => differsFromHead(plan, tree)).map(({ filename }) => filename)
    if (absent.length + shifted.length > 0 && isBaseCheckout(event, inputs)) {
      return unchecked(inputs, names, [...gaps, NOT_THE_PULL_REQUEST])
    }
    const { texts, warning } = await fetchHeads(github, shifted, event.headSha)
    for (const [file, text] of texts) disk.replace(file, text)
    if (warning) log.warn(warning)
  }
  const problems = [...gaps.map(general), ...absent.map((file) => ({ file, line: null, message: NOT_CHECKED_OUT }))]
  return { report: probe(tree, { files: names, problems }, inputs.settings), notes: note ? [note] : [] }
}

function isBaseCheckout(event: Event, { root }: Inputs): boolean {
  return event.kind === 'pull' && event.isTarget && !isCheckedOut(root, event.headSha)
}

/** The verdict when no plan is probed: there is none, or `messages` say why not. */
export function unchecked({ settings }: Inputs, files: string[], messages: string[]): Verdict {
  return { report: uncheckedReport(settings.checks, messages, files), notes: [] }
}

function general(message: string): Problem {
  return { file: null, line: null, message }
}

async function changesOf(event: Event, github: GitHub): Promise<Changes> {
  if (event.kind === 'pull' || event.kind === 'range') return listChanges(github, event)
  if (event.kind !== 'unreadable') return { files: [] }
  return { files: [], gap: `The ${event.name} event's payload does not say what changed. Use \`scope: all\`.` }
}

function openCheckout({ root, workspace, settings }: Inputs): LocalDisk | undefined {
  if (!existsSync(root) || !statSync(root).isDirectory() || readdirSync(root).length === 0) return undefined
  if (!contains(realpathSync(workspace), realpathSync(root))) {
    throw new InvalidSetting('The input "path" links out of the workspace. Allowed: a folder inside the workspace.')
  }
  const disk = new LocalDisk(root, workspace)
  const { projectRoot } = settings
  if (projectRoot !== undefined && new Tree(disk).lookup(projectRoot).kind !== 'directory') {
    throw new InvalidSetting(`The input "project-root" cannot be "${projectRoot}". Allowed: a folder in the checkout.`)
  }
  return disk
}

function isAbsent(file: string, tree: Tree): boolean {
  const found = attempt(() => tree.lookup(file))
  return !(found instanceof Unreadable) && found.kind === 'missing' && found.cause === 'absent'
}
