import type { Event } from './event.js'
import { ApiError, type GitHub, apiError } from './github.js'

export interface ChangedFile {
  filename: string
  status: string
  /** Of its blob at the head commit. */
  sha?: string | null
}

export interface Changes {
  files: ChangedFile[]
  /** Why the list may lack files, and the cure. */
  gap?: string
  /** What it was compared with, where the event leaves a choice. */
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
  return { files: [], gap: `The ${event.name} event's payload does not say what changed. Use \`scope: all\`.` }
}

async function pullFiles(github: GitHub, event: Extract<Event, { kind: 'pull' }>): Promise<Changes> {
  const files: ChangedFile[] = []
  for (let page = 1, more = true; more; page += 1) {
    const reply = await github
      .request((rest, common) =>
        rest.pulls.listFiles({ ...common, pull_number: event.number, per_page: PAGE_SIZE, page }),
      )
      .catch(apiError)
    if (reply instanceof ApiError) return { files, gap: unlisted(reply, 'pull-requests: read') }
    if (!Array.isArray(reply.data)) return { files, gap: unlisted(garbled(), '') }
    files.push(...reply.data)
    more = reply.data.length > 0 && files.length < MAX_PULL_FILES && (reply.headers.link ?? '').includes('rel="next"')
  }
  const atCap = files.length === MAX_PULL_FILES && event.changedFiles !== MAX_PULL_FILES
  return atCap || files.length < (event.changedFiles ?? 0) ? { files, gap: cut(files.length) } : { files }
}

async function comparedFiles(github: GitHub, { bases, headSha }: Extract<Event, { kind: 'range' }>): Promise<Changes> {
  let failure = garbled()
  for (const base of bases) {
    const reply = await github
      .request((rest, common) => rest.repos.compareCommitsWithBasehead({ ...common, basehead: `${base}...${headSha}` }))
      .catch(apiError)
    if (reply instanceof ApiError) {
      failure = reply
      if (reply.kind === 'not-found') continue
      break
    }
    if (typeof reply.data !== 'object') break
    const { files = [] } = reply.data
    const note = `The changes are those since ${base}.`
    return files.length < MAX_COMPARED_FILES ? { files, note } : { files, note, gap: cut(files.length) }
  }
  const rewritten = failure.kind === 'not-found' ? ' After a force push there may be nothing to compare with.' : ''
  return { files: [], gap: unlisted(failure, 'contents: read') + rewritten }
}

function garbled(): ApiError {
  return new ApiError('GitHub answered with something other than a list', 'outage')
}

function unlisted(error: ApiError, permission: string): string {
  return `The changed files could not be listed, so changed plans may have gone unchecked: ${error.explain(permission)} \`scope: all\` needs no list.`
}

function cut(length: number): string {
  return `GitHub cut the list of changed files at ${length}, so changed plans may have gone unchecked. Split the change, or use \`scope: all\`.`
}
