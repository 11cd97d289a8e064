// What the CLI asks of real git, and what it leaves alone.
import { readFileSync, renameSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import {
  BARE_ENV,
  CLI,
  checkout,
  cli,
  cliJson,
  commitAll,
  git,
  onWindows,
  run,
  scratch,
  writeFiles,
} from '../support/disk.js'
import { PLAN, planOf, planPath, repo } from '../support/plans.js'

const withEnv = (cwd, env, ...args) => run(process.execPath, [CLI, ...args], { cwd, env: { ...BARE_ENV, ...env } })
const commit = (root, files) => commitAll(writeFiles(root, files))

describe.concurrent('a look', () => {
  test.skipIf(onWindows).each([[['--since', 'HEAD']], [['--staged']]])(
    'with %j leaves the index alone',
    async (args) => {
      const root = join(checkout({ [`sub/${PLAN}`]: planOf('cd gone'), 'sub/"é".md': '' }), 'sub')
      commitAll(join(root, '..'))
      for (const file of [PLAN, '"é".md']) utimesSync(join(root, file), 1e9, 1e9)
      utimesSync(join(root, '../.git/index'), 2e9, 2e9)
      expect((await cliJson(root, '--root', '.', ...args)).plans).toEqual([])
      expect(statSync(join(root, '../.git/index')).mtimeMs).toBe(2e12)
    },
  )

  test('starts as many git processes for many moved plans as for two', async () => {
    const processesFor = async (count) => {
      const plans = Array.from({ length: count }, (_, n) => [planPath('01', n), planOf(`cd gone${n}`)])
      const root = checkout(Object.fromEntries(plans))
      commitAll(root)
      renameSync(join(root, '.planning/phases/01-work'), join(root, '.planning/phases/02-work'))
      const GIT_TRACE = join(scratch(), 'trace')
      expect(await withEnv(root, { GIT_TRACE }, '--since', 'HEAD', '--scope', 'new')).toMatchObject({ exit: 0 })
      return readFileSync(GIT_TRACE, 'utf8').match(/built-in: git/g).length
    }
    expect(await processesFor(80)).toBe(await processesFor(2))
  })
})

test('in a blobless clone, the plans of the base are fetched at once, and no other page is', async () => {
  const filesWith = (text) =>
    Object.fromEntries(
      [1, 2, 3, 4, 5].flatMap((n) => [
        [planPath('01', n), planOf(`cd gone${n}`) + text],
        [`docs/${n}.md`, `${n}${text}`],
      ]),
    )
  const origin = checkout(filesWith(''))
  const base = commitAll(origin)
  commit(origin, filesWith('More.'))
  git(origin, 'config', 'uploadpack.allowFilter', 'true')
  const root = scratch()
  git(root, 'clone', '-q', '--filter=blob:none', pathToFileURL(origin).href, '.')

  const GIT_TRACE = join(scratch(), 'trace')
  const { exit, stdout } = await withEnv(root, { GIT_TRACE }, '--since', base, '--scope', 'new')
  expect([exit, stdout]).toEqual([0, expect.stringContaining('5 findings silenced')])
  expect(readFileSync(GIT_TRACE, 'utf8').match(/built-in: git fetch /g)).toHaveLength(1)
  expect(git(root, 'rev-list', '--objects', '--missing=print', base).match(/^\?/gm)).toHaveLength(5)
})

describe.concurrent('--staged', () => {
  test.each(['changed', 'new'])('under %s, a merge answers for what neither parent has', async (scope) => {
    const root = checkout({ ...repo, [planPath('02')]: planOf('cd docs') })
    commitAll(root)
    git(root, 'branch', 'work')
    commit(root, { [PLAN]: planOf('cd gone') })
    git(root, 'checkout', '-q', 'work')
    commit(root, { [planPath('03')]: planOf('cd lost') })
    git(root, 'merge', '-q', '--no-commit', '--no-ff', 'main')
    const blockers = async () =>
      (await cliJson(root, '--staged', '--scope', scope)).commands.flatMap((row) => (row.reason ? row.rawTarget : []))
    expect(await blockers()).toEqual([])

    git(writeFiles(root, { [PLAN]: planOf('cd gone', 'cd fresh'), docs: null }), 'add', '-A')
    expect(await blockers()).toEqual(scope === 'new' ? ['fresh', 'docs'] : ['gone', 'fresh'])
  })

  test("checks the end of pre-commit's range, which need not be checked out", async () => {
    const root = checkout(repo)
    commitAll(root)
    git(root, 'checkout', '-qb', 'pushed')
    commit(root, { [PLAN]: planOf('cd theirs', 'cd ours'), 'theirs/a': '' })
    git(root, 'checkout', '-q', 'main')
    commit(root, { 'ours/a': '' })
    const { stdout } = await withEnv(
      root,
      { PRE_COMMIT_FROM_REF: 'main', PRE_COMMIT_TO_REF: 'pushed' },
      '--staged',
      '--format',
      'json',
    )
    expect(JSON.parse(stdout).commands.map(({ status }) => status)).toEqual(['ok', 'broken'])
  })
})

describe.concurrent('GSD_PROJECT', () => {
  const inShop = (file) => file.replace('.planning', '.planning/shop')
  const stream = inShop(planPath('05')).replace('phases', 'workstreams/web/phases')
  const root = checkout({
    ...repo,
    [PLAN]: planOf('cd api'),
    [planPath('02')]: planOf('cd api'),
    [inShop(PLAN)]: planOf('cd web'),
    [inShop(PLAN).replace('phases', 'milestones/v1-phases')]: planOf('cd gone'),
    [stream]: planOf('cd web'),
  })
  const check = async (env, phase) =>
    JSON.parse((await withEnv(root, env, 'check', 'verify-command-paths', phase)).stdout)

  test('chooses the phases', async () => {
    expect((await check({ GSD_PROJECT: 'shop' }, '1')).plans).toMatchObject([{ file: inShop(PLAN) }])
    expect((await check({ GSD_PROJECT: 'shop', GSD_WORKSTREAM: 'web' }, '5')).plans).toMatchObject([{ file: stream }])
    expect((await withEnv(root, { GSD_PROJECT: 'shop' }, 'prior', '1.5', '--ws', 'web')).stdout).toContain(
      'No earlier phase',
    )
  })

  test("never falls back on another project's", async () => {
    expect((await check({ GSD_PROJECT: 'shop' }, '2')).readError).toContain('Unknown phase "2"')
    expect((await check({ GSD_PROJECT: 'nope' }, '1')).readError).toContain('Unknown GSD_PROJECT "nope"')
  })

  test('has an archive of its own', async () => {
    expect(await cli(root)).toMatchObject({ exit: 0, stdout: expect.stringContaining('1 archived') })
  })
})
