// Plans in a submodule or behind a link, with real git.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { changed, runAction } from '../support/action.js'
import { checkout, cli, cliJson, commitAll, git, onWindows, writeFiles } from '../support/disk.js'
import { PLAN, link, planOf, planPath, repo, summaryOf } from '../support/plans.js'

const SECOND = planPath('01', '02')
const LISTED = { '.gitmodules': '[submodule "plans"]\n\tpath = .planning\n' }
const reasonsIn = ({ commands }) => commands.map(({ reason }) => reason)

function withPlansInSubmodule() {
  const root = checkout({ ...repo, [PLAN]: planOf('cd web') })
  commitAll(join(root, '.planning'))
  commitAll(root)
  return writeFiles(root, { [SECOND]: planOf('cd gone') })
}

/** As a clone leaves a submodule that it does not fetch. `.gitmodules` does not list it. */
function withUnfetched(folder, files) {
  const root = checkout({ ...repo, ...files, [`${folder}/`]: '' })
  commitAll(root)
  git(root, 'update-index', '--add', '--cacheinfo', `160000,${'a'.repeat(40)},${folder}`)
  git(root, 'commit', '-qm', 'submodule')
  return root
}

describe.concurrent('the plans of a submodule are changed plans', () => {
  test('when they are not committed yet', async () => {
    expect(reasonsIn(await cliJson(withPlansInSubmodule(), '--since', 'HEAD'))).toEqual(['missing_dir'])
  })

  test.each([[['--staged']], [['--since', 'HEAD', '--scope', 'new']]])('when it is moved, with %j', async (args) => {
    const root = withPlansInSubmodule()
    commitAll(join(root, '.planning'))
    git(root, 'add', '.planning')
    expect(reasonsIn(await cliJson(root, ...args))).toEqual([null, 'missing_dir'])
  })

  test('and not while it stays as it is', async () => {
    const root = withPlansInSubmodule()
    rmSync(join(root, SECOND))
    expect((await cliJson(writeFiles(root, { 'a.md': '' }), '--since', 'HEAD')).plans).toEqual([])
  })

  test('and its records only warn, since its history is not looked up', async () => {
    const root = writeFiles(withPlansInSubmodule(), { [summaryOf(SECOND)]: 'Done.' })
    expect(reasonsIn(await cliJson(root, '--since', 'HEAD'))).toEqual(['stale_target'])
    commitAll(join(root, '.planning'))
    expect(reasonsIn(await cliJson(root, '--since', 'HEAD'))).toEqual([null, 'stale_target'])
  })

  test('in the Action', async () => {
    const github = { files: [changed('.planning', '', 'modified')] }
    const run = await runAction({ files: { ...repo, ...LISTED, [PLAN]: planOf('cd gone') }, github })
    expect([run.exit, reasonsIn(run.report)]).toEqual([1, ['missing_dir']])
  })
})

test.skipIf(onWindows)('so are those behind a new link, unless they have a path of their own', async () => {
  const [inside, beside] = ['docs/planning', '../planning'].map((folder) => {
    const root = checkout({ 'a.md': '', [PLAN.replace('.planning', folder)]: planOf('cd gone') })
    commitAll(root)
    return writeFiles(root, { '.planning': link(folder) })
  })
  expect(reasonsIn(await cliJson(beside, '--since', 'HEAD', '--workspace', '..'))).toEqual(['missing_dir'])
  expect(reasonsIn(await cliJson(inside, '--since', 'HEAD'))).toEqual([])
})

describe.concurrent.each(['changed', 'new'])("under %s, another project's plans are no part of a change", (scope) => {
  const since = async (root) => (await cliJson(root, '--since', 'HEAD', '--scope', scope)).plans
  function withClone(folder, file) {
    const root = checkout(repo)
    commitAll(root)
    commitAll(writeFiles(join(root, folder), { [file]: planOf('cd gone') }))
    return root
  }

  test('in an untracked clone', async () => {
    expect(await since(withClone('other', PLAN))).toEqual([])
  })

  test('in a submodule with a stray file', async () => {
    const root = withClone('other', PLAN)
    commitAll(root)
    expect(await since(writeFiles(root, { 'other/stray.log': '' }))).toEqual([])
  })

  test("but an untracked clone that is .planning holds this project's", async () => {
    expect(await since(withClone('.planning', PLAN.replace('.planning/', '')))).toMatchObject([{ file: PLAN }])
  })
})

describe.concurrent('plans that cannot be looked at are a read error', () => {
  const CALLS = [[[]], [['--since', 'HEAD']], [['--phase', '1']], [['prior', '2']]]

  test.each(CALLS)('in a submodule that was not fetched, with %j', async (args) => {
    const { exit, stdout, stderr } = await cli(withUnfetched('.planning'), ...args)
    expect([exit, stdout + stderr]).toEqual([2, expect.stringMatching(/is a submodule.*submodules: true/)])
  })

  test.skipIf(onWindows).each(CALLS)('behind a link that leaves the workspace, with %j', async (args) => {
    const root = checkout({ '.planning': link('../plans'), '../plans/': '' })
    commitAll(root)
    const { exit, stdout, stderr } = await cli(root, ...args)
    expect([exit, stdout + stderr]).toEqual([2, expect.stringMatching(/links out of the workspace.*--workspace/)])
  })

  describe.skipIf(onWindows).each(['private', 'private/plans'])(
    'behind a link to %s, which was not fetched',
    (target) => {
      test.each(CALLS)('with %j', async (args) => {
        const { exit, stdout, stderr } = await cli(withUnfetched('private', { '.planning': link(target) }), ...args)
        expect([exit, stdout + stderr]).toEqual([2, expect.stringMatching(/links into a submodule.*submodules: true/)])
      })
    },
  )

  test.skipIf(onWindows).each([
    ['.planning', {}],
    ['private', { '.planning': link('private/plans') }],
  ])('with --staged only if the commit moves %s', async (folder, files) => {
    const root = writeFiles(withUnfetched(folder, files), { 'a.md': '' })
    git(root, 'add', 'a.md')
    expect(await cli(root, '--staged')).toMatchObject({ exit: 0, stdout: '' })
    git(root, 'update-index', '--cacheinfo', `160000,${'b'.repeat(40)},${folder}`)
    expect(await cli(root, '--staged')).toMatchObject({ exit: 2, stdout: expect.stringContaining('a submodule') })
  })

  test.each(['changed', 'all'])('in the Action under the scope %s', async (scope) => {
    const github = { files: [changed('a.md')] }
    const run = await runAction({ files: { ...LISTED, '.planning/': '', 'a.md': '' }, inputs: { scope }, github })
    expect([run.exit, run.github.checkRuns[0].conclusion]).toEqual([0, 'neutral'])
    expect(run.summary).toContain('is a submodule')
  })
})

test('a folder in a submodule that .gitmodules does not list is no blocker, and one in an empty folder is', async () => {
  const root = withUnfetched('kit', { 'empty/': '', [PLAN]: planOf('cd kit/src', 'cd empty/src') })
  expect(reasonsIn(await cliJson(root))).toEqual(['not_in_checkout', 'missing_dir'])
})
