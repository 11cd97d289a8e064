import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { Unreadable } from '../probe/basics/limits.js'

const TIMEOUT_MS = 60_000

/** git is missing, or refused. */
class GitError extends Error {}

/** The nearest folder that has a `.git`. Looking is much quicker than starting git. */
export function topLevel(start: string): string | undefined {
  for (let at = start; ; at = dirname(at)) {
    if (existsSync(join(at, '.git'))) return at
    if (dirname(at) === at) return undefined
  }
}

/** The files that were added or changed since the branch left `ref`: committed, staged, edited or untracked. */
export function changedSince(root: string, ref: string): string[] {
  git(root, ['rev-parse', '--git-dir'], 'this folder is not in a git repository')
  const untracked = git(root, ['ls-files', '--others', '--exclude-standard', '-z'])
  // Before the first commit everything is new, and a pre-commit hook asks just then.
  const changed = ref === 'HEAD' && isUnborn(root) ? git(root, ['ls-files', '-z']) : changedFrom(root, ref)
  return (changed + untracked).split('\0').filter(Boolean)
}

function changedFrom(root: string, ref: string): string {
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]
  const commit = git(root, verify, `"${ref}" is not a commit that git knows`).trim()
  const unrelated = `"${ref}" and HEAD have no commit in common; a shallow clone may need more history`
  const base = git(root, ['merge-base', commit, 'HEAD'], unrelated).trim()
  return git(root, ['diff', '--name-only', '--no-renames', '--diff-filter=d', '--relative', '-z', base, '--'])
}

function isUnborn(root: string): boolean {
  return git(root, ['rev-parse', '--revs-only', 'HEAD']) === ''
}

/** Whether the checked-out commit is `sha`, or a merge of it. A clone of depth 1 still names its parents. */
export function isCheckedOut(root: string, sha: string): boolean {
  try {
    const [header = ''] = git(root, ['cat-file', 'commit', 'HEAD']).split('\n\n', 1)
    return git(root, ['rev-parse', 'HEAD']).trim() === sha || header.split('\n').includes(`parent ${sha}`)
  } catch {
    return false
  }
}

export function sparseOmissions(root: string): string[] {
  try {
    if (!isSparse(root)) return []
    const entries = git(root, ['ls-files', '-t', '-z']).split('\0')
    return entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice('S '.length))
  } catch (error) {
    const cause = error instanceof GitError ? error.message : 'the git folder cannot be read'
    throw new Unreadable(`needs to know what a sparse checkout left out, but ${cause}`)
  }
}

function isSparse(root: string): boolean {
  const top = topLevel(root)
  if (top === undefined) return false
  const marker = join(top, '.git')
  // In a worktree or a submodule, `.git` is a file that points to the folder.
  const pointer = statSync(marker).isFile() ? /^gitdir: (.*)/.exec(readFileSync(marker, 'utf8'))?.[1] : undefined
  return existsSync(join(pointer === undefined ? marker : resolve(top, pointer), 'info', 'sparse-checkout'))
}

function git(root: string, args: string[], failure?: string): string {
  // Loaded here because most runs never start git, and the module is slow to load.
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  // fsmonitor would run a program that the repository's configuration names.
  const { error, status, stdout, stderr } = spawnSync('git', ['-c', 'core.fsmonitor=false', '-C', root, ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: TIMEOUT_MS,
  })
  if (error) throw new GitError(`git could not be run (${(error as NodeJS.ErrnoException).code ?? error.message})`)
  if (status === 0) return stdout
  const [said = ''] = stderr.trim().split('\n')
  throw new GitError(`${failure ?? `git ${args[0] ?? ''} failed`}${said && ` (${said})`}`)
}
