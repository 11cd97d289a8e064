// Plans in a submodule or behind a link, with real git.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { changed, runAction } from '../support/action.js'
import { checkout, cli, cliJson, commitAll, git, onWindows, writeFiles } from '../support/disk.js'
import { PLAN, link, planOf, planPath, repo } from '../support/plans.js'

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
  test('when a plan in it is not committed yet', async () => {
    expect(reasonsIn(await cliJson(withPlansInSubmodule(), '--since', 'HEAD'))).toEqual([null, 'missing_dir'])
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

  test('in the Action', async () => {
    const github = { files: [changed('.planning', '', 'modified')] }
    const run = await runAction({ files: { ...repo, ...LISTED, [PLAN]: planOf('cd gone') }, github })
    expect([run.exit, reasonsIn(run.report)]).toEqual([1, ['missing_dir']])
  })
})

test.skipIf(onWindows)('so are those behind a link that is added', async () => {
  const root = checkout({ [PLAN.replace('.planning', 'docs/planning')]: planOf('cd gone') })
  commitAll(root)
  writeFiles(root, { '.planning': link('docs/planning') })
  expect(reasonsIn(await cliJson(root, '--since', 'HEAD'))).toEqual(['missing_dir'])
})

describe.concurrent('plans that cannot be looked at are a read error', () => {
  const CALLS = [[[]], [['--since', 'HEAD']], [['--staged']], [['--phase', '1']], [['prior', '2']]]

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
