// The scopes affected and new, in the Action and under --since, on the same real history.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BASE, HEAD, MERGE, changed, pullRequest, runAction } from '../support/action.js'
import { cliJson, commitAll, git, onWindows, writeFiles } from '../support/disk.js'
import { verdictOf } from '../support/memory.js'
import { PLAN, link, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

const OPEN = planPath('01', '02')
const commands = ['cd web && npm run lint', 'cd gone', 'cd fresh', 'cd docs; cd $X', 'node scripts/seed.js']
const before = {
  ...repo,
  '.plan-probe.yml': 'checks: extended\nscope: affected\n',
  [PLAN]: plan(task('pytest api/tests/test_new.py', 'fresh/a.ts, api/tests/test_new.py')),
  [OPEN]: plan(commands.map((command) => task(command)).join(''), 'wave: 2'),
}
const moved = (from, to) => ({
  [from]: null,
  ...Object.fromEntries(
    Object.keys(repo).flatMap((path) =>
      path.startsWith(`${from}/`) ? [[to + path.slice(from.length), repo[path]]] : [],
    ),
  ),
})
const CHANGES = {
  unrelated: { 'docs/new.md': 'x' },
  renamed: moved('web', 'front'),
  edited: { 'web/package.json': { name: '@store/web', scripts: { test: 'x' } } },
  removed: { 'scripts/seed.js': null },
  unpromised: { [PLAN]: null },
  executed: { [summaryOf(PLAN)]: 'Done.' },
  closed: { [summaryOf(OPEN)]: 'Done.' },
  ignored: { '.gitignore': 'scripts\n' },
  mended: { 'gone/a.md': 'y' },
  touched: { [OPEN]: `${before[OPEN]}${task('cd lost')}` },
  added: { [planPath('02')]: planOf('cd fresh', 'cd lost') },
}

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed' }

/** Commits `change` on top of `files`, and has the stand-in answer as GitHub would for that history. */
function runOn(change, { files = before, event = 'pull_request', payload, faults, inputs } = {}) {
  const prepare = (root) => {
    git(root, 'tag', 'base', commitAll(root))
    commitAll(writeFiles(root, change))
    const lines = git(root, 'diff', '--name-status', '-M', 'base').split('\n').filter(Boolean)
    const listed = lines
      .map((line) => line.split('\t'))
      .map(([status, from, to = from]) => ({
        ...changed(to, change[to] ?? '', STATUSES[status[0]]),
        ...(to !== from && { previous_filename: from }),
        deletions: files[from]?.linkTo ? 1 : 2,
      }))
    const blobs = Object.fromEntries(Object.entries(files).map(([path, content]) => [`${BASE}:${path}`, content]))
    const comparisons = { [`main...${HEAD}`]: listed }
    return { github: { files: listed, blobs, comparisons, mergeBase: BASE, faults } }
  }
  return runAction({ files, event, payload, prepare, inputs })
}
const verdicts = ({ report }) => report.commands.map(verdictOf)
const fetched = ({ requests }) => requests.flatMap((line) => line.split('/contents/').slice(1))

describe.concurrent('a change answers for', () => {
  test.each([
    ['unrelated', [], []],
    ['renamed', ['missing_dir'], ['web/package.json']],
    ['edited', ['script_missing'], ['web/package.json']],
    ['removed', ['path_missing'], []],
    ['unpromised', ['missing_dir'], [PLAN]],
    ['executed', ['path_missing', 'missing_dir'], []],
  ])('what it %s', async (name, expected, files) => {
    const run = await runOn(CHANGES[name])
    expect([verdicts(run), fetched(run), run.report.readError]).toEqual([expected, files, null])
  })

  test.each([
    ['push', { ref: 'refs/heads/topic', before: '0'.repeat(40), after: HEAD, repository: { default_branch: 'main' } }],
    ['merge_group', { merge_group: { head_sha: HEAD, base_ref: 'refs/heads/main' } }],
  ])('a renamed folder on %s, and says that the plan is unchanged', async (event, payload) => {
    const run = await runOn(CHANGES.renamed, { event, payload })
    expect(run).toMatchObject({ exit: 1, report: { plans: [{ file: OPEN, affected: true }] } })
    expect(run.annotations).toMatchObject([
      { path: OPEN, message: expect.stringMatching(/caused it.*plan itself is unchanged/) },
    ])
    expect(run.summary).toContain('1 unchanged plan')
  })

  test('nothing that it did not touch, and says so', async () => {
    expect((await runOn(CHANGES.unrelated)).summary).toMatch(/0 warnings\n.*no new finding in 2 unchanged plans/s)
  })

  test('no older fault of the same command', async () => {
    const files = { ...before, [OPEN]: planOf('npm -C gone test; npm -C web run lint') }
    const run = await runOn({ ...CHANGES.edited, ...CHANGES.mended }, { files })
    expect(run).toMatchObject({ exit: 0, report: { commands: [{ reason: 'script_missing' }] } })
  })

  test.skipIf(onWindows)('a link that it removes', async () => {
    const files = { ...before, site: link('web'), [OPEN]: planOf('cd site') }
    expect(verdicts(await runOn({ site: null }, { files }))).toEqual(['missing_dir'])
  })
})

describe.concurrent('scope: new', () => {
  const inputs = { scope: 'new' }

  test('silences the old findings of an edited plan', async () => {
    const run = await runOn(CHANGES.touched, { inputs })
    expect([run.exit, fetched(run), run.annotations.length]).toEqual([1, [OPEN], 1])
    expect(run.summary).toContain('2 findings silenced')
  })

  test('follows a renamed plan', async () => {
    const run = await runOn({ [OPEN]: null, [planPath('02')]: before[OPEN] }, { inputs })
    expect(run).toMatchObject({ exit: 0, annotations: [], report: { readError: null, counts: { total: 5 } } })
  })

  test('excuses nothing in an edited plan when the base is refused', async () => {
    const run = await runOn(CHANGES.touched, { inputs, faults: [{ on: /contents/, status: 403 }] })
    expect(run).toMatchObject({
      exit: 1,
      outputs: { blockers: '2', warnings: '1' },
      github: { checkRuns: [{ conclusion: 'failure' }] },
    })
  })

  test('warns of a renamed folder that the plan means to edit', async () => {
    const files = { ...before, [OPEN]: plan(task('cd web && npm test', 'web/src/cart.test.ts')) }
    expect(verdicts(await runOn(CHANGES.renamed, { files, inputs }))).toEqual(['removed_target'])
  })
})

describe.concurrent('the base commit', () => {
  // The base branch dropped the script after the payload's base, and the pull request edits the same manifest.
  const manifest = 'web/package.json'
  const files = { ...before, [manifest]: { name: 'edited' }, [OPEN]: planOf('cd web && npm run lint') }
  const github = (base) => ({
    files: [changed(manifest, '', 'modified')],
    blobs: { [`${BASE}:${manifest}`]: repo[manifest], [`${base}:${manifest}`]: {} },
  })
  const clean = { exit: 0, report: { commands: [], readError: null, comparedPlans: 2 } }
  const NEWER = 'd'.repeat(40)

  test('is the first parent of the merge that is checked out', async () => {
    const prepare = (root) => {
      const [first, second] = [commitAll(root), commitAll(root)]
      git(root, 'reset', '-q', git(root, 'commit-tree', '-p', first, '-p', second, '-m', 'merge', 'HEAD^{tree}'))
      return { github: github(first), payload: pullRequest(1, second) }
    }
    expect(await runAction({ files, prepare })).toMatchObject(clean)
  })

  test('is asked of GitHub where the checkout has no git', async () => {
    expect(await runAction({ files, github: { ...github(NEWER), parents: { [MERGE]: [NEWER, HEAD] } } })).toMatchObject(
      clean,
    )
  })

  test('is the merge base where the head is checked out', async () => {
    const prepare = (root) => {
      const head = commitAll(root)
      return {
        github: { ...github(NEWER), comparisons: { [`${BASE}...${head}`]: [] }, mergeBase: NEWER },
        payload: pullRequest(1, head),
      }
    }
    expect(await runAction({ files, prepare })).toMatchObject(clean)
  })

  test("is the payload's where nothing says otherwise", async () => {
    expect(verdicts(await runAction({ files, github: github(NEWER) }))).toEqual(['script_missing'])
  })
})

describe.concurrent('the base', () => {
  test('has a removed submodule as a folder, whatever its name, and fetches no other short file', async () => {
    const removed = ['three.js', 'note.txt'].map((name) => ({ ...changed(name, '', 'removed'), deletions: 1 }))
    const github = { files: removed, blobs: { [`${BASE}:three.js`]: { submodule: HEAD } } }
    const run = await runAction({ files: { ...before, [OPEN]: planOf('cd three.js') }, github })
    expect([verdicts(run), fetched(run)]).toEqual([['missing_dir'], ['three.js']])
  })

  test('does not get back a folder that the base branch renamed', async () => {
    const github = { files: [changed('store/a.ts', '', 'modified')] }
    expect(verdicts(await runAction({ files: { ...before, [OPEN]: planOf('cd store') }, github }))).toEqual([])
  })

  test('that is refused is a read error, and only changed plans block', async () => {
    const faults = [{ on: /contents/, status: 403 }]
    const run = await runOn(CHANGES.renamed, { faults })
    expect(run).toMatchObject({
      exit: 0,
      report: { commands: [], readError: expect.stringMatching(/base.*403.*contents: read/) },
    })
    expect(run.github.checkRuns).toMatchObject([{ conclusion: 'neutral' }])
    expect(await runOn({ ...CHANGES.renamed, ...CHANGES.added }, { faults })).toMatchObject({
      exit: 1,
      outputs: { blockers: '1' },
    })
  })

  test('is fetched up to a bound', async () => {
    const manifests = (scripts) =>
      Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`p${n}/package.json`, { scripts }]))
    const files = {
      ...before,
      ...manifests({ a: 'x' }),
      [OPEN]: planOf(...Array.from({ length: 101 }, (_, n) => `cd p${n} && npm run a`)),
    }
    const run = await runOn(manifests({}), { files })
    expect([fetched(run), verdicts(run), run.report.readError]).toEqual([
      [],
      [],
      expect.stringContaining('more than 100'),
    ])
  })

  test('costs no request where no plan is open', async () => {
    const run = await runOn(CHANGES.renamed, { files: { ...before, ...CHANGES.executed, ...CHANGES.closed } })
    expect(run.requests).toEqual(['GET /repos/o/r/pulls/7/files'])
  })

  test('is left alone under scope: changed', async () => {
    expect(verdicts(await runOn(CHANGES.renamed, { inputs: { scope: 'changed' } }))).toEqual([])
  })
})

test.concurrent('the Action and --since agree on generated changes', async () => {
  const names = fc.shuffledSubarray(Object.keys(CHANGES))
  const apply = (chosen) => Object.assign({}, ...chosen.map((name) => CHANGES[name]))
  const earlier = fc.subarray(['edited', 'executed', 'ignored', 'mended', 'added'], { maxLength: 2 })
  let rows = 0
  await fc.assert(
    fc.asyncProperty(earlier, names, fc.constantFrom('affected', 'new'), async (base, change, scope) => {
      const run = await runOn(apply(change), { files: { ...before, ...apply(base) }, inputs: { scope } })
      expect({ ...run.report, source: undefined }).toEqual(await cliJson(run.root, '--since', 'base', '--scope', scope))
      rows += run.report.plans.filter(({ affected }) => affected).length
    }),
    { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 8), endOnFailure: true },
  )
  expect(rows).toBeGreaterThan(2)
})
