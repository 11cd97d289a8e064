import { readFileSync } from 'node:fs'
import { dig } from '../probe/basics/collections.js'

/** What the run is about. */
export type Event = { headSha: string } & (
  | { kind: 'pull'; number: number; baseSha: string | undefined; changedFiles: number | undefined; isTarget: boolean }
  /** What changed since the first of `bases` that GitHub can compare with. */
  | { kind: 'range'; bases: string[] }
  | { kind: 'no-base' | 'deleted' }
  | { kind: 'unreadable'; name: string }
)

const NO_COMMIT = /^0*$/

export function readEvent(): Event {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_SHA: sha = '' } = process.env
  const payload = readPayload()
  const text = (...keys: string[]): string => {
    const value = dig(payload, ...keys)
    return typeof value === 'string' ? value : ''
  }
  const unreadable = { kind: 'unreadable', name, headSha: sha } as const

  if (name.startsWith('pull_request')) {
    const number = dig(payload, 'pull_request', 'number') ?? dig(payload, 'number')
    const count = dig(payload, 'pull_request', 'changed_files')
    const headSha = text('pull_request', 'head', 'sha')
    if (typeof number !== 'number' || headSha === '') return unreadable
    const changedFiles = typeof count === 'number' ? count : undefined
    const baseSha = text('pull_request', 'base', 'sha') || undefined
    return { kind: 'pull', number, headSha, baseSha, changedFiles, isTarget: name === 'pull_request_target' }
  }

  if (name === 'merge_group') {
    // base_sha is only the entry before this one in the queue; the branch covers the whole group.
    const bases = [branchOf(text('merge_group', 'base_ref')), text('merge_group', 'base_sha')].filter(Boolean)
    return bases.length > 0 ? { kind: 'range', bases, headSha: text('merge_group', 'head_sha') || sha } : unreadable
  }

  if (name !== 'push') return { kind: 'no-base', headSha: sha }
  if (text('after') === '') return unreadable
  if (dig(payload, 'deleted') === true || NO_COMMIT.test(text('after'))) return { kind: 'deleted', headSha: sha }
  const trunk = text('repository', 'default_branch')
  const fromTrunk = trunk === '' || trunk === branchOf(text('ref')) ? [] : [trunk]
  const fromBefore = NO_COMMIT.test(text('before')) ? [] : [text('before')]
  // After a rebase, the old tip would bring in every plan that the default branch has gained.
  const bases = dig(payload, 'forced') === true ? [...fromTrunk, ...fromBefore] : [...fromBefore, ...fromTrunk]
  // For an annotated tag, `after` is the tag and not its commit.
  const headSha = text('ref').startsWith('refs/tags/') ? sha : text('after')
  return bases.length > 0 ? { kind: 'range', bases, headSha } : { kind: 'no-base', headSha }
}

function readPayload(): unknown {
  try {
    return JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH ?? '', 'utf8'))
  } catch {
    return undefined
  }
}

function branchOf(ref: string): string {
  return ref.replace(/^refs\/heads\//, '')
}
