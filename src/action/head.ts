// A pull request is checked out as a merge commit, but annotated on its head. Where the base branch edited a plan too,
// the lines of the two differ.
import { diffArrays } from 'diff'
import { createHash } from 'node:crypto'
import { MAX_PLAN_BYTES, Unreadable, attempt } from '../basics/limits.js'
import { baseName, parent } from '../basics/paths.js'
import { decode } from '../basics/text.js'
import { type Finding, type Report, type Tree, assemble } from '../probe/index.js'
import { ApiError, apiError } from './api-error.js'
import { type GitHub, fetchEntry } from './github.js'
import type { ChangedFile } from './replies.js'

/** Each file takes a request, and a token may make a thousand an hour. */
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

/** The report with the lines that `files` have at the head commit, and a warning if some could not be had. */
export async function withHeadLines(
  report: Report,
  files: string[],
  tree: Tree,
  github: GitHub,
  headSha: string,
): Promise<{ report: Report; warning?: string }> {
  const maps = new Map<string | null, number[]>()
  let cause = `only ${MAX_FETCHED_PLANS} plans are fetched.`
  for (const file of files.slice(0, MAX_FETCHED_PLANS)) {
    const entry = await fetchEntry(github, file, headSha).catch(apiError)
    const text = entry instanceof ApiError ? entry : attempt(() => decode(entry.content()))
    const lines = typeof text === 'string' ? mapLines(tree.readText(file, MAX_PLAN_BYTES), text) : undefined
    if (lines) maps.set(file, lines)
    else cause = text instanceof ApiError ? text.explain('contents: read') : 'the two texts differ too much.'
    if (text instanceof ApiError) break
  }

  const moved = <T extends { line?: number | null }>(file: string | null, place: T): T =>
    place.line ? { ...place, line: maps.get(file)?.[place.line - 1] ?? place.line } : place
  const movedFinding = (file: string, finding: Finding): Finding => ({
    ...moved(file, finding),
    ...(finding.related && { related: finding.related.map((place) => moved(place.file, place)) }),
  })
  const commands = report.commands.map((row) => ({
    ...moved(row.file, row),
    findings: row.findings.map((finding) => movedFinding(row.file, finding)),
  }))
  const problems = report.problems.map((problem) => moved(problem.file, problem))
  const shifted = { ...report, ...assemble({ ...report, commands, problems }) }

  const [first, ...others] = files.filter((file) => !maps.has(file))
  if (first === undefined) return { report: shifted }
  const rest = others.length > 0 ? ` and ${others.length} more` : ''
  const warning = `Lines in ${first}${rest} are those of the checkout, and may be off on the pull request: ${cause} Checking out the head commit avoids the request.`
  return { report: shifted, warning }
}

/** Limits for the diff. Two versions of a real plan differ in a few lines. */
const LIMITS = { maxEditLength: 5000, timeout: 1000 }

/** For each line of the merged text, its line at the head, from 1. One that only the merge has gets the nearest. */
export function mapLines(merged: string, head: string): number[] | undefined {
  const [from, to] = [merged.split('\n'), head.replace(/\n$/, '').split('\n')]
  // A line that only one side has cannot be matched, and would only slow the search.
  const sharedBy = (lines: string[], others: Set<string>): number[] =>
    [...lines.keys()].filter((at) => others.has(lines[at] ?? ''))
  const [ours, theirs] = [sharedBy(from, new Set(to)), sharedBy(to, new Set(from))]
  const parts = diffArrays(ours, theirs, { ...LIMITS, comparator: (a, b) => from[a] === to[b] })
  if (!parts) return undefined

  const lines: number[] = []
  /** Maps the unmatched lines before line `at` onto the head's lines before `match`, in order. */
  function fillUpTo(at: number, match: number): void {
    const last = lines.at(-1) ?? 0
    for (let step = 1; lines.length < at; step += 1) lines.push(Math.max(1, Math.min(last + step, match)))
  }
  let next = 0
  for (const { added, removed, value } of parts) {
    for (const match of added || removed ? [] : value) {
      fillUpTo(ours[next++] ?? 0, match)
      lines.push(match + 1)
    }
    if (removed) next += value.length
  }
  fillUpTo(from.length, to.length)
  return lines
}
