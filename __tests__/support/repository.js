// What GitHub would say of a real repository, for the stand-in.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { git } from './disk.js'

/** Undefined for a ref that the repository does not have. */
function linesAt(repository, ...args) {
  try {
    return git(repository, '--literal-pathspecs', ...args)
      .split(/[\n\0]/)
      .filter(Boolean)
  } catch {
    return undefined
  }
}

/** Each as its id and its parents'. Like GitHub, this follows only one side of a merge where it can. */
export function commitsTouching(repository, ref, path) {
  return linesAt(repository, 'log', '--format=%H %P', ref, '--', path)?.map((line) => line.trim().split(' '))
}

export function contentAt(repository, ref, path) {
  const [entry] = linesAt(repository, 'ls-tree', ref, '--', path) ?? []
  if (entry === undefined) return undefined
  const [mode, type, id] = entry.split(/\s/)
  if (type === 'tree') return { names: linesAt(repository, 'ls-tree', '--name-only', '-z', id) }
  if (type === 'commit') return { submodule: id }
  const bytes = execFileSync('git', ['cat-file', 'blob', id], { cwd: repository })
  return mode === '120000' ? { linkTo: bytes.toString() } : bytes
}

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' }

/** The list of changed files, which starts at the merge base. */
export function filesBetween(repository, base, head) {
  const raw = git(repository, 'diff', '--raw', '--no-abbrev', '--find-renames', `${base}...${head}`)
  return (raw.match(/.+/g) ?? []).map((line) => {
    const [header, ...paths] = line.split('\t')
    const [, , before, sha, [letter]] = header.split(' ')
    const previous_filename = letter === 'R' ? paths[0] : undefined
    const deletions = before === sha || letter === 'A' ? 0 : 2
    return { filename: paths.at(-1), previous_filename, status: STATUSES[letter], sha, deletions }
  })
}

/** As actions/checkout does by default: one commit, with no history. */
function checkOut(repository, ref, root) {
  git(root, 'init', '-q')
  git(root, 'fetch', '-q', '--depth=1', pathToFileURL(join(repository, '.git')).href, ref)
  git(root, 'checkout', '-q', 'FETCH_HEAD')
}

/** For `runAction`: the pull request of the branch `topic` into `main`, with the branch `checkedOut` on disk. */
export function pullRequestIn(repository, checkedOut = 'merge') {
  const [base, head, fork] = [
    ['rev-parse', 'main'],
    ['rev-parse', 'topic'],
    ['merge-base', 'main', 'topic'],
  ].map((args) => git(repository, ...args))
  const files = filesBetween(repository, base, head)
  return {
    prepare: (root) => checkOut(repository, checkedOut, root),
    github: { repository, files, comparisons: { [`${base}...${head}`]: files }, mergeBase: fork },
    payload: { pull_request: { number: 7, head: { sha: head }, base: { sha: base }, changed_files: files.length } },
  }
}

/** For `runAction`: a push to `branch` of the commits since `before`. */
export function pushIn(repository, branch, since) {
  const [before, after] = [since, branch].map((ref) => git(repository, 'rev-parse', ref))
  return {
    event: 'push',
    prepare: (root) => checkOut(repository, branch, root),
    github: { repository, comparisons: { [`${before}...${after}`]: filesBetween(repository, before, after) } },
    payload: { ref: `refs/heads/${branch}`, before, after, repository: { default_branch: 'main' } },
  }
}
