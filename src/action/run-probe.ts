// Gathers the checkout and the change for the probe. Nothing after this can change the verdict.
import { Budget } from '../basics/budget.js'
import { Unreadable, generalProblem } from '../basics/limits.js'
import { headAndParents } from '../checkout/git.js'
import {
  type Change,
  type Checks,
  type Repo,
  type Report,
  type Settings,
  type Tree,
  moreWithExtended,
  openRepo,
  planMatcher,
  probe,
  probeChange,
  settingsFileIn,
  uncheckedReport,
} from '../probe/index.js'
import { InvalidSetting } from '../settings/entry.js'
import { loadSettings } from '../settings/load.js'
import { baseCommit, remoteBase } from './base.js'
import { type Changes, listChanges, toChangedPath } from './changed-files.js'
import { openCheckout } from './checkout.js'
import { differsFromHead, withHeadLines } from './head.js'
import { RemoteHistory } from './history.js'
import type { Checked, Job } from './job-context.js'
import { messageOf } from './log.js'
import { expand } from './plans-input.js'
import type { ChangedFile } from './replies.js'
import { changesSettings } from './settings-change.js'

const NO_CHECKOUT =
  'There is no checkout, so no plan could be checked. Run actions/checkout first, and give its "path" to this action too.'
const MAY_LACK_PLANS = 'Changed plans may have gone unchecked; `scope: all` checks every plan.'
const NOT_THE_PULL_REQUEST =
  'On pull_request_target the checkout is the base repository and not the pull request, so its plans were not checked. ' +
  'Run on pull_request, which needs no write permission.'

/** Throws `InvalidSetting`, and nothing else. */
export async function runProbe(job: Job): Promise<Checked> {
  const { inputs, event, github, log } = job
  let checks: Checks = 'core'
  try {
    const checkout = openCheckout(inputs)
    const settings = loadSettings(checkout, inputs.overrides)
    checks = settings.checks
    const origins = { file: checkout && settingsFileIn(checkout), inputs: [...inputs.overrides.keys()] }
    log.debug(`The settings are ${JSON.stringify(settings)}, from ${JSON.stringify(origins)}`)

    const isInput = checkout && inputs.overrides.has('plans')
    const [tree, gaps] = isInput ? await expand(settings.plans, checkout, inputs) : [checkout, []]
    // Under `scope: all` the list chooses no plan. But it shows which records can block, and an edit of the settings.
    const changes = await listChanges(github, event)
    log.debug(
      `${changes.files.length} changed files are listed, since ${changes.base ?? 'no known commit'}. ${changes.gap ?? ''}`,
    )
    const checksAll = settings.scope === 'all' || event.kind === 'no-base'
    log.debug(checksAll ? 'Every plan is checked.' : `The scope "${settings.scope}" chooses the plans.`)

    const checked = checksAll
      ? await probeAll(tree, settings, gaps, changes, job)
      : await probeChanged(tree, settings, gaps, changes, job)
    for (const { file, skipped, affected } of checked.report.plans) {
      log.debug(
        `Plan ${file}: ${skipped === null ? 'checked' : `skipped as ${skipped}`}${affected ? ', as affected' : ''}`,
      )
    }
    if (tree && (await changesSettings(tree, changes, job))) checked.report.settingsChanged = true
    return checked
  } catch (error) {
    if (error instanceof InvalidSetting) throw error
    log.stack(error)
    const message = `No plan was checked, after an unexpected error (${messageOf(error)}). Re-run the job with debug logging, which has the stack, and please report it.`
    return { report: uncheckedReport(checks, [message]) }
  }
}

async function probeAll(
  tree: Tree | undefined,
  settings: Settings,
  gaps: string[],
  changes: Changes,
  job: Job,
): Promise<Checked> {
  if (!tree) return { report: uncheckedReport(settings.checks, [NO_CHECKOUT]) }
  const repo = openRepo(tree, settings)
  const found = repo.plans.find()
  if (isBaseCheckout(job)) {
    return { report: uncheckedReport(settings.checks, [NOT_THE_PULL_REQUEST], found.files.sort()) }
  }
  const within = { ...found, problems: [...gaps.map(generalProblem), ...found.problems] }
  if (changes.files.length === 0 && changes.gap === undefined) return checkedOf(probe(repo, within), repo)
  return checkedOf(await probeChange(repo, changeOf(tree, changes, job), { within, checksAll: true }), repo)
}

function checkedOf(report: Report, repo: Repo): Checked {
  return { report, moreWithExtended: moreWithExtended(repo, report) }
}

async function probeChanged(
  tree: Tree | undefined,
  settings: Settings,
  missed: string[],
  changes: Changes,
  job: Job,
): Promise<Checked> {
  const { event, github, log } = job
  const { isCandidate } = planMatcher(settings.plans, new Budget(), tree?.disk.isNamedBy)
  const plans = changes.files.filter(({ filename, status }) => status !== 'removed' && isCandidate(filename))
  const files = plans.map(({ filename }) => filename)
  const gaps = changes.gap === undefined ? missed : [...missed, `${changes.gap} ${MAY_LACK_PLANS}`]
  const unchecked = (...whys: string[]): Checked => ({
    report: uncheckedReport(settings.checks, [...gaps, ...whys], files),
  })
  if (!tree) {
    if (plans.length === 0) log.warn(NO_CHECKOUT)
    return plans.length === 0 ? unchecked() : unchecked(NO_CHECKOUT)
  }

  const isAnother = (plan: ChangedFile): boolean => differsFromHead(plan, tree) || tree.lacks(plan.filename)
  if (isBaseCheckout(job) && plans.some(isAnother)) return unchecked(NOT_THE_PULL_REQUEST)

  const repo = openRepo(tree, settings)
  const probed = await probeChange(repo, { ...changeOf(tree, changes, job), gaps })
  // GitHub does not list the plans that a submodule or a link holds, so those could not be held against the head.
  const isUnlisted = probed.plans.some(({ file }) => !files.includes(file))
  if (isUnlisted && isBaseCheckout(job)) return unchecked(NOT_THE_PULL_REQUEST)
  const archived = new Set(probed.plans.flatMap(({ file, skipped }) => (skipped === 'archived' ? file : [])))
  const read = event.kind === 'pull' ? plans.filter(({ filename }) => !archived.has(filename)) : []
  const shifted = read.filter((plan) => differsFromHead(plan, tree)).map(({ filename }) => filename)
  const { report, warning } = await withHeadLines(probed, shifted, tree, github, event.headSha)
  if (warning) log.warn(warning)
  return { ...checkedOf(report, repo), notes: changes.note === undefined ? [] : [changes.note] }
}

function changeOf(tree: Tree, { files, base, gap }: Changes, job: Job): Change {
  const paths = files.map(toChangedPath)
  const without = (why: string): Change => ({ files: paths, base: new Unreadable(why), history: new Unreadable(why) })
  if (isBaseCheckout(job)) return without(NOT_THE_PULL_REQUEST)
  if (gap !== undefined) return without(`it is not known in full what changed. ${gap}`)
  if (base === undefined) return without('the event does not say from which commit the change starts.')

  const { event, github, inputs, log } = job
  async function findCommit(named: string): Promise<string> {
    const commit = event.kind === 'pull' ? await baseCommit(github, inputs.root, event.headSha, named) : named
    log.debug(`The base is ${commit}, ${commit === named ? 'as the event says' : 'by the parents of the checkout'}.`)
    return commit
  }
  let found: Promise<string> | undefined
  const commit = (): Promise<string> => (found ??= findCommit(base))
  return {
    files: paths,
    base: remoteBase(tree, files, github, commit),
    history: new RemoteHistory(tree, paths, job, commit),
  }
}

function isBaseCheckout({ event, inputs }: Job): boolean {
  return event.kind === 'pull' && event.isTarget && !headAndParents(inputs.root).includes(event.headSha)
}
