// The list of a change's files says which records are read. The base and the history say what blocks in them.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Unreadable } from '../../src/basics/limits.ts'
import { historyOf, memoryDisk, probeBetween, probeFiles, verdictOf } from '../support/memory.js'
import { PLAN, link, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

const done = (file, text, summary = 'Done.') => ({ [file]: text, [summaryOf(file)]: summary })
const saying = (status) => `---\nstatus: ${status}\n---\n`
const wrong = planOf('cd gone && npm test')
const ARCHIVED = '.planning/milestones/v1-phases/01-work/01-01-PLAN.md'
const SCOPES = ['changed', 'affected', 'new', 'all']
const between = (before, after, options) =>
  probeBetween({ ...repo, ...before }, { ...repo, ...after }, { scope: 'changed', ...options })
const verdictsBetween = async (...args) => (await between(...args)).commands.map(verdictOf)

describe.each(SCOPES)('under %s, in a plan that the change executes', (scope) => {
  const [declares, deletes] = [task('', 'gone/a.ts'), plan('', 'files_deleted: [gone/a.ts]')]
  const kept = (files) => [files, files]

  test.each([
    ['nothing shows that the folder was there', {}, {}, 'missing_dir'],
    ['a plan of another project declares it', ...kept(done(`web/${PLAN}`, task('', '../gone/a.ts'))), 'missing_dir'],
    ['the change removes a folder of a like name', { 'gone-by/a.ts': '' }, {}, 'missing_dir'],
    ['the change removes a file of that name', { gone: '' }, {}, 'missing_dir'],
    ['a done plan declares it', ...kept(done(planPath('09'), declares)), 'stale_target'],
    ['an archived plan declares it', ...kept(done(ARCHIVED, declares)), 'stale_target'],
    ['a quick task deletes a file of it', ...kept(done('.planning/quick/1-a/1-PLAN.md', deletes)), 'stale_target'],
    ['the change deletes it', { 'gone/src/a.ts': '' }, {}, 'stale_target'],
    ['the change deletes the link that it was', { gone: link('web') }, {}, 'stale_target'],
  ])('where %s', async (_, before, after, verdict) => {
    expect(await verdictsBetween(before, { ...after, ...done(PLAN, wrong) }, { scope })).toEqual([verdict])
  })

  test.each([
    ['cd gone', { 'gone/a.ts': '' }, 'stale_target'],
    ['cd gone/deep', { 'gone/a.ts': '' }, 'missing_dir'],
    ['cd gone/src', { gone: link('web') }, 'stale_target'],
    ['cd gone/app/src', { 'gone/app': link('../web') }, 'stale_target'],
    ['npm --prefix docs test', { 'docs/package.json': {} }, 'stale_target'],
    ['npm --prefix docs test', { 'docs/other.json': {} }, 'no_manifest'],
  ])('%j, after an older commit with %j, is %s', async (command, older, verdict) => {
    const history = historyOf(older, repo)
    expect(await verdictsBetween({}, done(PLAN, planOf(command)), { scope, history })).toEqual([verdict])
  })

  test('a plan that is archived by then blocks too', async () => {
    expect(await verdictsBetween({}, done(ARCHIVED, wrong), { scope })).toEqual(['missing_dir'])
    expect(await verdictsBetween({}, done(ARCHIVED, wrong, saying('skipped')), { scope })).toEqual([])
    expect(await verdictsBetween({}, done(ARCHIVED, wrong, saying('blocked')), { scope })).toEqual([])
    expect(await verdictsBetween({}, { [ARCHIVED]: wrong }, { scope })).toEqual([])
  })

  test('a plan that cannot be read may have declared the folder', async () => {
    const unread = { [ARCHIVED]: link('/elsewhere') }
    const { commands, readError } = await between(unread, { ...unread, ...done(PLAN, wrong) }, { scope })
    expect([commands.map(verdictOf), readError]).toEqual([['stale_target'], expect.stringContaining(ARCHIVED)])
  })

  test('a history that cannot be asked proves nothing, and matters only after a miss', async () => {
    const options = { scope, history: new Unreadable('It was cut.') }
    const { commands, readError } = await between({}, done(PLAN, wrong), options)
    expect([commands.map(verdictOf), readError]).toEqual([['stale_target'], expect.stringContaining('It was cut.')])
    expect((await between({}, done(PLAN, planOf('cd web')), options)).readError).toBeNull()
  })

  test('an open plan gets no excuse', async () => {
    expect(await verdictsBetween({ 'gone/a.ts': '' }, { [PLAN]: wrong }, { scope })).toEqual(['missing_dir'])
  })
})

test('the blocker says what was looked up, and points at the summary', async () => {
  const [row] = (await between({}, done(PLAN, wrong))).commands
  expect(row).toMatchObject({ status: 'broken', severity: 'blocker', target: 'gone' })
  const message = expect.stringMatching(/change executes the plan.*no earlier commit.*no plan declares.*the base/)
  expect(row.findings).toMatchObject([{ message, related: [{ file: summaryOf(PLAN) }] }])
})

test.each(['cd gone', 'node lost.js', 'pnpm --filter lost test'])(
  'a warning for %j does not read as old',
  async (command) => {
    const [row] = (await between({ 'gone/a.ts': '' }, done(PLAN, planOf(command)))).commands
    expect(row.findings).toMatchObject([{ severity: 'warning', message: expect.stringContaining('change executes') }])
    expect(row.findings[0].message).not.toContain('already')
  },
)

test.each([
  ['missing_dir: the deploy job mounts it', {}, 'none'],
  ['stale_target: it was on my machine', {}, 'none'],
  ['', { severity: { missing_dir: 'warning' } }, 'warning'],
  ['', { severity: { stale_target: 'off' } }, 'none'],
  ['', { ignore: ['stale_target'] }, 'none'],
])('with the comment %j and the settings %j, its severity is %s', async (comment, settings, severity) => {
  const text = `${comment && `<!-- plan-probe-ignore ${comment} -->`}<automated>cd gone</automated>`
  expect((await between({}, done(PLAN, text), settings)).commands).toMatchObject([{ severity }])
})

describe('a plan that the base has open', () => {
  const text = planOf('cd web', 'cd gone', 'cd $X')

  test.each([
    ['changed', 1],
    ['affected', 1],
    ['new', 0],
    ['all', 1],
  ])('and the change only executes is read under %s, and has %i blockers', async (scope, blocker) => {
    const report = await between({ [PLAN]: text }, done(PLAN, text), { scope })
    expect([report.commands.length, report.counts.blocker]).toEqual([3, blocker])
  })

  test.each([
    ['changed', 2],
    ['affected', 2],
    ['new', 1],
  ])('and the change also edits, under %s, has %i blockers', async (scope, blockers) => {
    const after = done(PLAN, text + task('cd lost'))
    expect((await between({ [PLAN]: text }, after, { scope })).counts.blocker).toBe(blockers)
  })

  test('blocks under new if the promise that it lived on is deleted with its plan', async () => {
    const [maker, user] = [planPath('01'), planPath('02')]
    const before = { [maker]: task('', 'gone/a.ts'), [user]: wrong }
    expect(await verdictsBetween(before, done(user, wrong), { scope: 'new' })).toEqual(['missing_dir'])
  })
})

describe('a record that the base has', () => {
  test('only warns under the scope all, as every record does without a change', async () => {
    const after = { ...done(PLAN, wrong), ...done(planPath('02'), wrong) }
    expect(await verdictsBetween(done(PLAN, wrong), after, { scope: 'all' })).toEqual(['stale_target', 'missing_dir'])
    expect(probeFiles(after).counts.blocker).toBe(0)
  })

  test.each([true, false])('is not read when it moves to the archive, and git sees a rename: %s', async (isSeen) => {
    const renamed = isSeen ? { [ARCHIVED]: PLAN, [summaryOf(ARCHIVED)]: summaryOf(PLAN) } : {}
    const report = await between(done(PLAN, wrong), done(ARCHIVED, wrong), { renamed, history: new Unreadable('') })
    expect(report).toMatchObject({ commands: [], readError: null, plans: [{ skipped: 'archived' }] })
  })

  test('hides no new plan whose summary has the same file name', async () => {
    const fresh = '.planning/phases/01-next/01-01-PLAN.md'
    const after = { ...done(ARCHIVED, planOf('cd web')), ...done(fresh.replace('phases', 'archive'), wrong) }
    expect(await verdictsBetween(done(PLAN, planOf('cd web')), after)).toEqual(['missing_dir'])
  })

  test('blocks only in a command that it gains, however it is edited, renumbered or displaced', async () => {
    const moves = fc.record({
      to: fc.constantFrom(PLAN, planPath('01', '02'), planPath('02'), planPath('01.1')),
      gains: fc.boolean(),
      isDisplaced: fc.boolean(),
      seen: fc.subarray(['plan', 'summary']),
      scope: fc.constantFrom(...SCOPES),
    })
    await fc.assert(
      fc.asyncProperty(moves, async ({ to, gains, isDisplaced, seen, scope }) => {
        const pairs = { plan: [to, PLAN], summary: [summaryOf(to), summaryOf(PLAN)] }
        const renamed = Object.fromEntries(to === PLAN || isDisplaced ? [] : seen.map((kind) => pairs[kind]))
        const after = {
          ...(isDisplaced && done(PLAN, planOf('cd web'), 'Other work.')),
          ...done(to, wrong + (gains ? task('cd lost') : '\n')),
        }
        const { commands } = await between(done(PLAN, wrong), after, { scope, renamed })
        const blocked = commands.filter(({ severity }) => severity === 'blocker').map(({ target }) => target)
        expect(blocked).toEqual(gains ? ['lost'] : [])
      }),
      { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) },
    )
  })

  test.each([
    ['adds a line to it and its summary', done(PLAN, `${planOf('cd web')}\n`, 'More.')],
    ['deletes its summary', { [PLAN]: planOf('cd web') }],
    ['removes its phase', {}],
  ])('excuses no new plan where the change %s', async (_, older) => {
    const after = { ...older, ...done(planPath('01', '02'), wrong) }
    expect((await between(done(PLAN, planOf('cd web')), after)).counts.blocker).toBe(1)
  })

  test('is known by its old summary, also where the files of the base have to be fetched', async () => {
    const before = done(PLAN, wrong)
    const after = done(planPath('02'), wrong)
    const fetched = (files) => Object.fromEntries(Object.entries(before).filter(([path]) => files.includes(path)))
    const history = { ...historyOf(before), basesWith: async (files) => [memoryDisk(fetched(files))] }
    expect(await verdictsBetween(before, after, { history })).toEqual(['stale_target'])
  })

  test('excuses no copy of its command while the change leaves it alone', async () => {
    const after = { ...done(PLAN, wrong), ...done(planPath('02'), wrong) }
    expect(await verdictsBetween(done(PLAN, wrong), after)).toEqual(['missing_dir'])
  })
})
