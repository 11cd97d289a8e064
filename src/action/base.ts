// The base on a shallow checkout: the checkout with the change undone, from the files that the probe asks for.
import { type Replacement, overlay } from '../checkout/overlay.js'
import { Unreadable } from '../probe/basics/limits.js'
import { baseName, parent } from '../probe/basics/paths.js'
import type { Base } from '../probe/change.js'
import type { Disk } from '../probe/repo/disk.js'
import type { Tree } from '../probe/repo/tree.js'
import { ApiError, apiError } from './api-error.js'
import { fetchEntry } from './fetch-entry.js'
import type { GitHub } from './github.js'
import type { ChangedFile } from './replies.js'

/** Each is a request, and a token has a thousand an hour. */
const MAX_FETCHED_FILES = 100

export function remoteBase(tree: Tree, files: ChangedFile[], github: GitHub, ref: string): Base {
  const fetched = new Map<string, Replacement>()
  const wanted = new Set<string>()
  async function fetchWanted(): Promise<boolean | Unreadable> {
    const paths = [...wanted]
    wanted.clear()
    if (fetched.size + paths.length > MAX_FETCHED_FILES) {
      return new Unreadable(
        `it takes more than ${MAX_FETCHED_FILES} of its files. Split the change, or use \`scope: all\`.`,
      )
    }
    for (const path of paths) {
      const entry = await fetchEntry(github, path, ref).catch(apiError)
      if (entry instanceof ApiError) return new Unreadable(entry.explain('contents: read'))
      fetched.set(path, entry)
    }
    return paths.length > 0
  }
  return { disk: () => baseOf(tree, files, fetched, wanted), fetchWanted }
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
