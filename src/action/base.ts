// `scope: affected` on a shallow checkout: the base is the checkout with the change undone. The probe cannot wait for a
// request, so it runs with what has been fetched, and again once what it asked for is there.
import { type Replacement, overlay } from '../checkout/overlay.js'
import { Unreadable } from '../probe/basics/limits.js'
import { baseName, parent } from '../probe/basics/paths.js'
import { type Selection, probe, withoutBase } from '../probe/probe.js'
import type { Disk } from '../probe/repo/disk.js'
import type { Tree } from '../probe/repo/tree.js'
import type { Report } from '../probe/report/report.js'
import type { Settings } from '../probe/settings.js'
import { ApiError, apiError } from './api-error.js'
import { fetchEntry } from './contents.js'
import type { GitHub } from './github.js'
import type { ChangedFile } from './replies.js'

/** Each is a request, and a token has a thousand an hour. */
const MAX_FETCHED_FILES = 100
/** A file leads to another only a few times over: a summary, a plan, a manifest, its configuration. */
const MAX_ROUNDS = 10

export async function probeAgainstBase(
  tree: Tree,
  selection: Selection,
  exposed: readonly string[],
  settings: Settings,
  { github, files, ref }: { github: GitHub; files: ChangedFile[]; ref: string },
): Promise<Report> {
  const giveUp = (cause: string): Report => probe(tree, withoutBase(selection, cause), settings)
  const fetched = new Map<string, Replacement>()

  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    const wanted = new Set<string>()
    const base = baseOf(tree, files, fetched, wanted)
    const report = probe(tree, { ...selection, affected: { files: exposed, base } }, settings)
    if (wanted.size === 0) return report
    if (fetched.size + wanted.size > MAX_FETCHED_FILES) break
    for (const path of wanted) {
      const entry = await fetchEntry(github, path, ref).catch(apiError)
      if (entry instanceof ApiError) return giveUp(entry.explain('contents: read'))
      fetched.set(path, entry)
    }
  }
  return giveUp(`it takes more than ${MAX_FETCHED_FILES} of its files. Split the change, or use \`scope: all\`.`)
}

/** Adds to `wanted` each file that is asked for and has not been fetched. */
function baseOf(
  tree: Tree,
  files: ChangedFile[],
  fetched: ReadonlyMap<string, Replacement>,
  wanted: Set<string>,
): Disk {
  const undo = new Map<string, Replacement>()
  for (const { filename, status } of files) {
    if (status === 'added' || status === 'copied' || status === 'renamed') undo.set(filename, null)
  }

  for (const { filename, status, previous_filename: previous } of files) {
    if (status === 'added' || status === 'copied' || status === 'unchanged') continue
    const path = status === 'renamed' && previous ? previous : filename
    const kind = status === 'removed' ? undefined : tree.entries(parent(filename)).get(baseName(filename))
    const content = (): never => {
      wanted.add(path)
      throw new Unreadable('has not been fetched')
    }
    undo.set(path, fetched.get(path) ?? { kind: kind ?? 'file', content })
  }

  // The list does not say what a removed entry was. A folder's link or a submodule is one line, with no ending.
  const unsure = files.filter(
    ({ filename, status, deletions }) => status === 'removed' && deletions === 1 && !baseName(filename).includes('.'),
  )
  const disk = overlay(tree.disk, undo)
  return {
    ...disk,
    list(directory) {
      for (const { filename } of unsure) {
        if (parent(filename) === directory && !fetched.has(filename)) wanted.add(filename)
      }
      return disk.list(directory)
    },
  }
}
