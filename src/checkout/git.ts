import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import { Unreadable } from '../basics/limits.js'
import { findOutside } from './programs.js'

const TIMEOUT_MS = 60_000
const ONLY_READS = [
  // `git diff` would refresh the index.
  ...['--no-optional-locks', '-c', 'diff.autoRefreshIndex=false'],
  // A repository's configuration can name programs, and a folder of the checkout can pose as a bare repository.
  ...['-c', 'core.fsmonitor=false', '-c', 'safe.bareRepository=explicit'],
]

type GitOptions = Partial<Record<'failure' | 'input', string>>

/** git is missing, or refused. */
export class GitError extends Error {}

/** The nearest folder that has a `.git`. Looking is much quicker than starting git. */
export function topLevel(start: string): string | undefined {
  return nearestWith(start, ['.git'])
}

export function nearestWith(start: string, names: readonly string[]): string | undefined {
  for (let at = start; ; at = dirname(at)) {
    if (names.some((name) => existsSync(join(at, name)))) return at
    if (dirname(at) === at) return undefined
  }
}

/** The checked-out commit, and then its parents, which a clone of depth 1 still names. None if git cannot say. */
export function headAndParents(root: string): string[] {
  try {
    const [header = ''] = gitAsAnyUser(root, ['cat-file', 'commit', 'HEAD']).split('\n\n', 1)
    return [gitAsAnyUser(root, ['rev-parse', 'HEAD']).trim(), ...(header.match(/(?<=^parent )\w+$/gm) ?? [])]
  } catch {
    return []
  }
}

/** git's output. Empty if git is missing or fails, as it does for a "no" and outside a repository. */
function ask(root: string, args: string[]): string {
  try {
    return git(root, args)
  } catch {
    return ''
  }
}

export function isTracked(root: string, file: string): boolean {
  return ask(root, ['ls-files', '--', `:(literal)${file}`]) !== ''
}

export function isIgnored(root: string, file: string): boolean {
  return ask(root, ['check-ignore', '--', file]) !== ''
}

export function remoteUrls(root: string): string[] {
  return ask(root, ['config', '--local', '--get-regexp', String.raw`^remote\..*\.url$`]).match(/(?<=\.url ).+/g) ?? []
}

export function sparseOmissions(root: string): string[] {
  try {
    if (!isSparse(root)) return []
    const entries = gitAsAnyUser(root, ['ls-files', '-t', '-z']).split('\0')
    return entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice('S '.length))
  } catch (error) {
    const cause = error instanceof GitError ? error.message : 'the git folder cannot be read'
    throw new Unreadable(`needs to know what a sparse checkout left out, but ${cause}`)
  }
}

/** None if git cannot say. */
export function submodulesOf(root: string): Set<string> {
  try {
    const entries = topLevel(root) === undefined ? [] : gitAsAnyUser(root, ['ls-files', '--stage', '-z']).split('\0')
    return new Set(entries.flatMap((entry) => /^160000 \w+ \d\t(.*)/s.exec(entry)?.[1] ?? []))
  } catch {
    return new Set()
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

export function git(root: string, args: string[], failure?: string): string {
  return gitBytes(root, args, { failure }).toString()
}

/** In a container job another user owns the checkout. These calls only read, and start no program of its choice. */
function gitAsAnyUser(root: string, args: string[]): string {
  const top = realpathSync(topLevel(root) ?? root).replaceAll(sep, '/')
  return git(root, ['-c', `safe.directory=${top}`, ...args], 'git failed')
}

export function gitBytes(root: string, args: string[], { failure, input }: GitOptions): Buffer {
  // Loaded here because most runs never start git, and the module is slow to load.
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const program = findOutside(topLevel(root) ?? root, 'git')
  if (!program) throw new GitError('git could not be run: the PATH has none outside the checkout')
  const env = { ...process.env, PATH: program.searchPath }
  const options = { input, env, maxBuffer: Infinity, timeout: TIMEOUT_MS }
  const { error, status, stdout, stderr } = spawnSync(program.file, [...ONLY_READS, '-C', root, ...args], options)
  if (error) throw new GitError(`git could not be run (${(error as NodeJS.ErrnoException).code ?? error.message})`)
  if (status === 0) return stdout
  const [said = ''] = stderr.toString().trim().split('\n')
  throw new GitError(`${failure ?? `git ${args[0] ?? ''} failed`}${said && ` (${said})`}`)
}
