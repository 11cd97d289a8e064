// A pull request is checked out as a merge commit, but annotated on its head. Where the base branch edited a plan too,
// the lines of the two differ.
import { createHash } from 'node:crypto'
import type { Replacement } from '../checkout/overlay.js'
import { MAX_PLAN_BYTES, Unreadable, attempt } from '../probe/basics/limits.js'
import { baseName, parent } from '../probe/basics/paths.js'
import type { Tree } from '../probe/repo/tree.js'
import { ApiError, apiError } from './api-error.js'
import { fetchEntry } from './fetch-entry.js'
import type { GitHub } from './github.js'
import type { ChangedFile } from './replies.js'

/** Each is a request, and a token has a thousand an hour. */
const MAX_FETCHED_PLANS = 100

/** Whether the checkout holds another text for the plan than the head does. A link's blob says nothing of its text. */
export function differsFromHead({ filename, sha }: ChangedFile, tree: Tree): boolean {
  const bytes = attempt(() =>
    tree.entries(parent(filename)).get(baseName(filename)) === 'file' ? tree.read(filename, MAX_PLAN_BYTES) : undefined,
  )
  if (bytes === undefined || bytes instanceof Unreadable) return false
  const asCommitted = Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
  return ![bytes, asCommitted].some((content) => blobId(content, sha?.length === 64 ? 'sha256' : 'sha1') === sha)
}

function blobId(content: Uint8Array, algorithm: string): string {
  return createHash(algorithm).update(`blob ${content.length}\0`).update(content).digest('hex')
}

/** The plans' texts at the head commit, and a warning if some could not be had. */
export async function fetchHeads(
  github: GitHub,
  files: string[],
  headSha: string,
): Promise<{ texts: Map<string, Replacement>; warning?: string }> {
  const texts = new Map<string, Replacement>()
  for (const [index, file] of files.entries()) {
    const text = index < MAX_FETCHED_PLANS ? await fetchEntry(github, file, headSha).catch(apiError) : undefined
    if (text && !(text instanceof ApiError)) {
      texts.set(file, text)
      continue
    }
    const cause = text?.explain('contents: read') ?? `only ${MAX_FETCHED_PLANS} plans are fetched.`
    const rest = files.length - index > 1 ? ` and ${files.length - index - 1} more` : ''
    const warning = `Lines in ${file}${rest} are those of the checkout, and may be off on the pull request: ${cause} Checking out the head commit avoids the request.`
    return { texts, warning }
  }
  return { texts }
}
