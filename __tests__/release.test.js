// What the release workflow runs, on a copy of the project.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import packageJson from '../package.json' with { type: 'json' }
import { BARE_ENV, PROJECT, checkout, commitAll, git, onWindows, run, scratch, writeFiles } from './support/disk.js'

const TAG = `v${packageJson.version}`
const COPIED = [
  ...['.ci', 'dist/cli', 'dist/sources.sha256', 'docs/reasons.md', 'integrations', 'src'],
  ...['CHANGELOG.md', 'package.json', 'package-lock.json', 'tsconfig.json'],
]

function notesFor(tag, changes = {}) {
  const cwd = scratch()
  for (const path of COPIED) cpSync(join(PROJECT, path), join(cwd, path), { recursive: true })
  return run(process.execPath, ['.ci/release-notes.js', tag], { cwd: writeFiles(cwd, changes) })
}

describe.concurrent('the release notes', () => {
  test("are there for the package's version", async () => {
    expect(await notesFor(TAG)).toMatchObject({ exit: 0, stdout: expect.stringMatching(/\w/) })
  })

  test("are that version's section alone", async () => {
    const changelog = `# Changelog\n\n## 99.0.0\n\nNewer.\n\n## ${packageJson.version}\n\n### A\n\nOurs.\n\n## 0.1.0\n\nOlder.\n`
    expect((await notesFor(TAG, { 'CHANGELOG.md': changelog })).stdout).toBe('### A\n\nOurs.\n')
  })

  test.each([
    [/package.json has the version/, 'v99.0.0', {}],
    [/dist\/cli\/index.js has the version/, 'v99.0.0', { 'package.json': { ...packageJson, version: '99.0.0' } }],
    [/dist\/ was not built from these sources/, TAG, { 'src/version.ts': '' }],
    [/has no section/, TAG, { 'CHANGELOG.md': `# Changelog\n\n## ${packageJson.version}\n` }],
  ])('are refused with %s', async (cause, tag, changes) => {
    expect(await notesFor(tag, changes)).toEqual({ exit: 1, stdout: '', stderr: expect.stringMatching(cause) })
  })
})

test.skipIf(onWindows)('the major tag follows the newest release, and never moves back', async () => {
  const workflow = parse(readFileSync(join(PROJECT, '.github/workflows/release.yml'), 'utf8'))
  const script = workflow.jobs.publish.steps.at(-1).run
  const [cwd, origin] = [checkout({}), scratch()]
  git(origin, 'init', '-q', '--bare')
  commitAll(cwd)
  git(cwd, 'remote', 'add', 'origin', origin)

  async function release(tag) {
    const commit = commitAll(cwd)
    git(cwd, 'tag', tag)
    const { exit } = await run('bash', ['-e', '-c', script], { cwd, env: { ...BARE_ENV, GITHUB_REF_NAME: tag } })
    return { exit, hasMoved: git(origin, 'rev-parse', 'v1') === commit }
  }
  expect(await release('v1.9.0')).toEqual({ exit: 0, hasMoved: true })
  expect(await release('v1.10.0')).toEqual({ exit: 0, hasMoved: true })
  expect(await release('v1.9.1')).toEqual({ exit: 0, hasMoved: false })
})

test.skipIf(onWindows)('a tag is refused until the default branch has its commit', async () => {
  const { jobs } = parse(readFileSync(join(PROJECT, '.github/workflows/release.yml'), 'utf8'))
  const script = jobs.check.steps.find(({ name }) => name?.startsWith('Refuse')).run
  const [cwd, origin] = [checkout({}), scratch()]
  git(origin, 'init', '-q', '--bare')
  commitAll(cwd)
  git(cwd, 'remote', 'add', 'origin', origin)
  git(cwd, 'push', '-q', 'origin', 'main')
  commitAll(cwd)

  const check = () =>
    run('bash', ['-e', '-c', script], { cwd, env: { ...BARE_ENV, BRANCH: 'main', GITHUB_REF_NAME: TAG } })
  expect(await check()).toMatchObject({ exit: 1, stderr: expect.stringContaining('is not on main') })
  git(cwd, 'push', '-q', 'origin', 'main')
  expect([(await check()).exit, jobs.publish.needs]).toEqual([0, 'check'])
})
