// Whether a change edits the settings by which it is judged. A reviewer must hear of that, whatever else fails.
import { MAX_MANIFEST_BYTES, attempt } from '../basics/limits.js'
import { decode } from '../basics/text.js'
import { SETTINGS_FILE, SETTINGS_FILES, type Tree, editsSettings, settingsFileIn } from '../probe/index.js'
import { ApiError, apiError } from './api-error.js'
import { baseCommit } from './base.js'
import { type Changes, toChangedPath } from './changed-files.js'
import { fetchEntry } from './github.js'
import type { Job } from './job-context.js'

/** Warns if it cannot be told. */
export async function changesSettings(tree: Tree, { files, gap }: Changes, job: Job): Promise<boolean> {
  if (editsSettings(files.map(toChangedPath), tree)) return true
  if (gap === undefined) return false
  // The list is not whole, so the file itself is compared with the base's.
  const differs = await differsFromBase(tree, job).catch(apiError)
  job.log.debug(`The settings file differs from the base's: ${String(differs)}`)
  if (typeof differs === 'boolean') return differs
  if (settingsFileIn(tree) !== undefined) {
    job.log.warn(`It is not known whether this change edits ${SETTINGS_FILE}, whose settings it was checked with.`)
  }
  return false
}

/** Undefined if the event names no base. Throws `ApiError`. */
async function differsFromBase(tree: Tree, job: Job): Promise<boolean | undefined> {
  const base = await baseOf(job)
  if (base === undefined) return undefined
  const name = settingsFileIn(tree)
  const now = name === undefined ? undefined : tree.readText(name, MAX_MANIFEST_BYTES)
  for (const file of name === undefined ? SETTINGS_FILES : [name]) {
    // GitHub follows a link, as the checkout does.
    const entry = await fetchEntry(job.github, file, base).catch(apiError)
    if (!(entry instanceof ApiError)) return attempt(() => decode(entry.content())) !== now
    if (entry.kind !== 'not-found') throw entry
  }
  return now !== undefined
}

async function baseOf({ event, github, inputs }: Job): Promise<string | undefined> {
  if (event.kind === 'range') return event.bases[0]
  if (event.kind !== 'pull' || event.baseSha === undefined) return undefined
  return baseCommit(github, inputs.root, event.headSha, event.baseSha)
}
