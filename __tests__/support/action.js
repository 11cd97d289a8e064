// Runs the built Action as a runner would, against the stand-in GitHub.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { PROJECT, run, scratch, writeFiles } from './disk.js'
import { RUNTIME_TOKEN, TOKEN, startGitHub } from './github.js'
import { blobId } from './replies.js'

export const manifest = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'))

export const HEAD = 'a'.repeat(40)
export const BASE = 'b'.repeat(40)
export const MERGE = 'c'.repeat(40)

export const changed = (filename, content = '', status = 'added') => ({ filename, status, sha: blobId(content) })

export const pullRequest = (changedFiles, sha = HEAD) => ({
  number: 7,
  pull_request: { number: 7, head: { sha }, base: { sha: BASE }, changed_files: changedFiles },
})

/**
 * `files` is the checkout, and `plans` are added to it by the pull request. `github` configures the stand-in, and
 * `prepare` may change the checkout and return more options.
 */
export async function runAction(given) {
  const home = scratch()
  const workspace = writeFiles(join(home, 'workspace'), {})
  const root = writeFiles(join(workspace, given.inputs?.path ?? '.'), { ...given.files, ...given.plans })
  const options = { ...given, ...given.prepare?.(root) }
  const files = options.github?.files ?? Object.entries(options.plans ?? {}).map(([name, text]) => changed(name, text))
  const github = await startGitHub({ ...options.github, files })

  writeFiles(home, { 'event.json': options.payload ?? pullRequest(files.length), output: '', summary: '', 'temp/': '' })
  const defaults = Object.entries(manifest.inputs).map(([name, input]) => [name, input.default])
  // Loading the artifact client is half of a run, so only the tests that ask for it upload.
  const upload = options.uploads ? {} : { 'upload-artifact': 'false' }
  const inputs = { ...Object.fromEntries(defaults), 'github-token': TOKEN, ...upload, ...options.inputs }
  // Nothing else is inherited: no proxy and no real token can reach the process.
  const env = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    GITHUB_API_URL: github.url,
    GITHUB_EVENT_NAME: options.event ?? 'pull_request',
    GITHUB_EVENT_PATH: join(home, 'event.json'),
    GITHUB_OUTPUT: join(home, 'output'),
    GITHUB_REPOSITORY: 'o/r',
    GITHUB_RUN_ID: '99',
    GITHUB_SHA: MERGE,
    GITHUB_STEP_SUMMARY: join(home, 'summary'),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: join(home, 'temp'),
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...options.env,
  }
  const main = join(options.project ?? PROJECT, manifest.runs.main)
  const result = await run(process.execPath, [...(options.nodeFlags ?? []), main], { cwd: workspace, env })
  github.stop()

  const written = readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2/gm)
  const outputs = Object.fromEntries(Array.from(written, ([, name, , value]) => [name, value]))
  const commands = (level) => result.stdout.split(/\r?\n/).filter((line) => line.startsWith(`::${level}`))
  return {
    ...result,
    github,
    root,
    outputs,
    summary: readFileSync(join(home, 'summary'), 'utf8'),
    report: existsSync(outputs['report-path'] ?? '')
      ? JSON.parse(readFileSync(outputs['report-path'], 'utf8'))
      : undefined,
    annotations: github.checkRuns.flatMap((checkRun) => checkRun.annotations),
    requests: github.requests.map(({ line }) => line),
    debug: commands('debug').join('\n'),
    errors: commands('error'),
    annotatedErrors: commands('error').filter((line) => /^::error [^:]*\bfile=/.test(line)),
    warnings: commands('warning'),
  }
}
