// The base on a shallow checkout: the checkout with the change undone, from the files that the probe asks for.
import { Unreadable } from '../basics/limits.js'
import { baseName, parent } from '../basics/paths.js'
import { headAndParents } from '../checkout/git.js'
import { type Replacement, overlay } from '../checkout/overlay.js'
import type { Base, Disk, Fetch, Tree } from '../probe/index.js'
import { ApiError, apiError } from './api-error.js'
import { type GitHub, fetchEntry } from './github.js'
import { type ChangedFile, REPLIES } from './replies.js'

/** Each file takes a request, and a token may make a thousand an hour. */
const MAX_FETCHED_FILES = 100

/** `findCommit` is only called once a file is needed. */
export function remoteBase(tree: Tree, files: ChangedFile[], github: GitHub, findCommit: () => Promise<string>): Base {
  const fetched = new Map<string, Replacement>()
  const wanted = new Set<string>()
  async function fetchWanted(): Promise<Fetch> {
    const paths = [...wanted]
    wanted.clear()
    if (fetched.size + paths.length > MAX_FETCHED_FILES) {
      return new Unreadable(
        `it takes more than ${MAX_FETCHED_FILES} of its files. Split the change, or use \`scope: all\`.`,
      )
    }
    for (const path of paths) {
      const entry = await findCommit()
        .then((ref) => fetchEntry(github, path, ref))
        .catch(apiError)
      if (entry instanceof ApiError) return new Unreadable(entry.explain('contents: read'))
      fetched.set(path, entry)
    }
    return paths.length > 0 ? 'fetched' : 'nothing-wanted'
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

  for (const { filename, status, previous_filename: previous, deletions } of files) {
    if (status === 'added' || status === 'copied' || status === 'unchanged') continue
    const path = status === 'renamed' && previous ? previous : filename
    // The list does not say what a removed entry was, and a link or a submodule is one line. Taken for a link, it is
    // fetched only if a path leads through it.
    const removed = deletions === 1 ? 'link' : 'file'
    const kind = status === 'removed' ? removed : tree.entries(parent(filename)).get(baseName(filename))
    // The base branch has moved this file since, so it is not at this path there either.
    if (!kind && status !== 'renamed') continue
    const content = (): never => {
      wanted.add(path)
      throw new Unreadable('has not been fetched')
    }
    undo.set(path, fetched.get(path) ?? { kind: kind ?? 'file', content })
  }
  return overlay(tree.disk, undo)
}

/**
 * The commit that the checkout would be without the pull request. The payload's `base.sha` can be older than that, and
 * only serves where the checkout is neither the head nor a merge of it.
 */
export async function baseCommit(github: GitHub, root: string, headSha: string, baseSha: string): Promise<string> {
  const local = headAndParents(root)
  try {
    const [commit, first, second] = local.length > 0 ? local : await withParents(github, process.env.GITHUB_SHA ?? '')
    if (commit !== headSha) return first !== undefined && second === headSha ? first : baseSha
    const { data } = await github.request(REPLIES.comparison, (rest, common) =>
      rest.repos.compareCommitsWithBasehead({ ...common, basehead: `${baseSha}...${headSha}`, per_page: 1 }),
    )
    return data.merge_base_commit?.sha ?? baseSha
  } catch (error) {
    if (apiError(error).kind === 'not-found') return baseSha
    throw error
  }
}

/** Asks GitHub for a commit's parents, for a checkout that was made without git. */
async function withParents(github: GitHub, ref: string): Promise<string[]> {
  const { data } = await github.request(REPLIES.commit, (rest, common) =>
    rest.repos.getCommit({ ...common, ref, per_page: 1 }),
  )
  return [ref, ...data.parents.map(({ sha }) => sha)]
}
