// The event that started the job -> what the run is about.
import { readFileSync } from 'node:fs'
import * as v from 'valibot'

export type Event = { headSha: string } & (
  | { kind: 'pull'; number: number; baseSha: string | undefined; changedFiles: number | undefined; isTarget: boolean }
  /** What changed since the first of `bases` that GitHub can compare with. A push to another branch has the `trunk`. */
  | { kind: 'range'; bases: string[]; trunk?: string | undefined }
  | { kind: 'no-base' | 'deleted' }
  | { kind: 'unreadable'; name: string }
)

const NO_COMMIT = /^0*$/

const required = v.pipe(v.string(), v.nonEmpty())
/** A field that the run can do without is empty if it is missing or of another type. */
const text = v.fallback(v.string(), '')
const number = v.fallback(v.optional(v.number()), undefined)
const flag = v.fallback(v.boolean(), false)

const PULL_REQUEST = v.object({
  number,
  pull_request: v.object({
    number,
    changed_files: number,
    head: v.object({ sha: required }),
    base: v.fallback(v.object({ sha: text }), { sha: '' }),
  }),
})
const MERGE_GROUP = v.object({ merge_group: v.object({ base_ref: text, base_sha: text, head_sha: text }) })
const PUSH = v.object({
  ref: text,
  before: text,
  after: required,
  deleted: flag,
  forced: flag,
  repository: v.fallback(v.object({ default_branch: text }), { default_branch: '' }),
})

export function readEvent(): Event {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_SHA: sha = '' } = process.env
  const unreadable: Event = { kind: 'unreadable', name, headSha: sha }
  if (name.startsWith('pull_request')) return pullRequest(name) ?? unreadable
  if (name === 'merge_group') return mergeGroup(sha) ?? unreadable
  if (name === 'push') return push(sha) ?? unreadable
  return { kind: 'no-base', headSha: sha }
}

function pullRequest(name: string): Event | undefined {
  const payload = readPayload(PULL_REQUEST)
  const number = payload?.pull_request.number ?? payload?.number
  if (!payload || number === undefined) return undefined
  const { head, base, changed_files: changedFiles } = payload.pull_request
  const isTarget = name === 'pull_request_target'
  return { kind: 'pull', number, headSha: head.sha, baseSha: base.sha || undefined, changedFiles, isTarget }
}

function mergeGroup(sha: string): Event | undefined {
  const group = readPayload(MERGE_GROUP)?.merge_group
  if (!group) return undefined
  // base_sha is only the entry before this one in the queue; the branch covers the whole group.
  const bases = [branchOf(group.base_ref), group.base_sha].filter(Boolean)
  return bases.length > 0 ? { kind: 'range', bases, headSha: group.head_sha || sha } : undefined
}

function push(sha: string): Event | undefined {
  const payload = readPayload(PUSH)
  if (!payload) return undefined
  const { ref, before, after, deleted, forced, repository } = payload
  if (deleted || NO_COMMIT.test(after)) return { kind: 'deleted', headSha: sha }

  const trunk = repository.default_branch
  const fromTrunk = trunk === '' || trunk === branchOf(ref) ? [] : [trunk]
  const fromBefore = NO_COMMIT.test(before) ? [] : [before]
  // After a rebase, the old tip would bring in every plan that the default branch has gained.
  const bases = forced ? [...fromTrunk, ...fromBefore] : [...fromBefore, ...fromTrunk]
  // For an annotated tag, `after` is the tag and not its commit.
  const headSha = ref.startsWith('refs/tags/') ? sha : after
  return bases.length > 0 ? { kind: 'range', bases, trunk: fromTrunk[0], headSha } : { kind: 'no-base', headSha }
}

/** Undefined if the file is missing, is no JSON, or has another shape. */
function readPayload<T>(shape: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(shape, JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH ?? '', 'utf8')))
  } catch {
    return undefined
  }
}

function branchOf(ref: string): string {
  return ref.replace(/^refs\/heads\//, '')
}
