import type { ChangedPath } from '../probe/index.js'
import { ApiError, apiError } from './api-error.js'
import type { Event } from './event.js'
import type { GitHub } from './github.js'
import { type ChangedFile, REPLIES } from './replies.js'

export interface Changes {
  files: ChangedFile[]
  /** The commit that the change starts from. */
  base?: string
  /** Why the list may lack files, and the cure. */
  gap?: string
  /** Tells a reviewer what the base is, for an event that has more than one candidate. */
  note?: string
}

const PAGE_SIZE = 100
/** GitHub cuts these lists without saying so. */
const MAX_PULL_FILES = 3000
const MAX_COMPARED_FILES = 300

export async function listChanges(github: GitHub, event: Event): Promise<Changes> {
  if (event.kind === 'pull') return pullFiles(github, event)
  if (event.kind === 'range') return comparedFiles(github, event)
  if (event.kind !== 'unreadable') return { files: [] }
  return { files: [], gap: `The ${event.name} event's payload does not say what changed.` }
}

export function toChangedPath({
  filename: path,
  status,
  previous_filename: from,
  deletions,
}: ChangedFile): ChangedPath {
  if (status === 'added' || status === 'copied') return { path, status: 'added' }
  if (status === 'removed') return { path, status }
  return { path, status: 'edited', from: from ?? undefined, onlyMoves: status === 'renamed' && deletions === 0 }
}

async function pullFiles(github: GitHub, event: Extract<Event, { kind: 'pull' }>): Promise<Changes> {
  const files: ChangedFile[] = []
  for (let page = 1, more = true; more; page += 1) {
    const reply = await github
      .request(REPLIES.files, (rest, common) =>
        rest.pulls.listFiles({ ...common, pull_number: event.number, per_page: PAGE_SIZE, page }),
      )
      .catch(apiError)
    if (reply instanceof ApiError) return { files, gap: unlisted(reply, 'pull-requests: read') }
    files.push(...reply.data)
    more =
      reply.data.length > 0 && page < MAX_PULL_FILES / PAGE_SIZE && (reply.headers.link ?? '').includes('rel="next"')
  }
  const { changedFiles = 0, baseSha: base } = event
  if (files.length >= MAX_PULL_FILES && changedFiles !== files.length) return { files, gap: cut(files.length) }
  if (files.length >= changedFiles) return { files, base }
  const gap = `GitHub listed ${files.length} changed files where this run's event has ${changedFiles}. A re-run replays an old event: see the run for the pull request's latest commit.`
  return { files, gap }
}

async function comparedFiles(github: GitHub, event: Extract<Event, { kind: 'range' }>): Promise<Changes> {
  const [base = '', ...others] = event.bases
  const reply = await github
    .request(REPLIES.comparison, (rest, common) =>
      rest.repos.compareCommitsWithBasehead({ ...common, basehead: `${base}...${event.headSha}` }),
    )
    .catch(apiError)
  if (reply instanceof ApiError) {
    if (reply.kind !== 'not-found') return { files: [], gap: unlisted(reply, 'contents: read') }
    if (others.length > 0) return comparedFiles(github, { ...event, bases: others })
    const gap = `${unlisted(reply, 'contents: read')} After a force push there may be nothing to compare with.`
    return { files: [], gap }
  }
  const { files, merge_base_commit: mergeBase } = reply.data
  const changes = { files, base: mergeBase?.sha ?? base, note: `The changes are those since ${base}.` }
  return files.length < MAX_COMPARED_FILES ? changes : { ...changes, gap: cut(files.length) }
}

function unlisted(error: ApiError, permission: string): string {
  return `The changed files could not be listed: ${error.explain(permission)}`
}

function cut(length: number): string {
  return `GitHub cut the list of changed files at ${length}. Split the change.`
}
