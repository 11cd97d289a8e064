// Real folders, real git and real processes.
import { execFile, execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { bytesOf } from './plans.js'

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = join(PROJECT, 'dist/cli/index.js')
export const onWindows = process.platform === 'win32'

export const hasProgram = (name) => spawnSync(name, ['--version']).status === 0

/** Under vitest, the temporary folder is one that the run removes when it ends. */
export const scratch = () => realpathSync.native(mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), 'plan-probe-')))

/** A content of null removes the path. */
export function writeFiles(root, files) {
  mkdirSync(root, { recursive: true })
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path)
    if (content === null) {
      rmSync(file, { recursive: true, force: true })
      continue
    }
    mkdirSync(path.endsWith('/') ? file : dirname(file), { recursive: true })
    if (content.linkTo) symlinkSync(content.linkTo, file)
    else if (!path.endsWith('/')) writeFileSync(file, bytesOf(content))
  }
  return root
}

export const checkout = (files) => writeFiles(join(scratch(), 'repo'), files)

export function git(cwd, ...args) {
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false', 'core.autocrlf=false']
  const options = { cwd, encoding: 'utf8', stdio: 'pipe' }
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], options).trim()
}

/** Commits everything, in a new repository if need be, and returns the commit. */
export function commitAll(root) {
  git(root, 'init', '-q', '-b', 'main')
  git(root, 'add', '-A')
  git(root, 'commit', '-q', '--allow-empty', '-m', 'work')
  return git(root, 'rev-parse', 'HEAD')
}

export function run(program, args, { input, ...options } = {}) {
  return new Promise((resolve) => {
    const { stdin } = execFile(program, args, { maxBuffer: 1 << 30, ...options }, (error, stdout, stderr) => {
      resolve({ exit: error ? (error.code ?? error.signal) : 0, stdout, stderr })
    })
    stdin.on('error', () => {}).end(input)
  })
}

/** None of the developer's variables, such as GSD_WORKSTREAM, may change a result. Windows needs the last three. */
export const BARE_ENV = Object.fromEntries(
  ['PATH', 'SystemRoot', 'ComSpec', 'PATHEXT'].map((name) => [name, process.env[name]]),
)

export const cli = (cwd, ...args) => run(process.execPath, [CLI, ...args], { cwd, env: BARE_ENV })
export const cliJson = async (cwd, ...args) => JSON.parse((await cli(cwd, ...args, '--format', 'json')).stdout)
