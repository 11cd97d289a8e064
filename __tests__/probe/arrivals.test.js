// A change answers for the plans that it executes, and for no older record.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Unreadable } from '../../src/basics/limits.ts'
import { probe } from '../../src/probe/index.ts'
import { probeBetween, repoOf, verdictOf } from '../support/memory.js'
import { PLAN, link, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

const done = (file, text) => ({ [file]: text, [summaryOf(file)]: 'Done.' })
const wrong = planOf('cd gone && npm test')
const ARCHIVED = '.planning/milestones/v1-phases/07-old/07-01-PLAN.md'
const between = (before, after, options) =>
  probeBetween({ ...repo, ...before }, { ...repo, ...after }, { scope: 'changed', ...options })
const verdictsBetween = async (...args) => (await between(...args)).commands.map(verdictOf)

describe.each(['changed', 'affected', 'new'])('under %s, in a plan that arrives executed', (scope) => {
  const [declares, deletes] = [task('', 'gone/a.ts'), plan('', 'files_deleted: [gone/a.ts]')]
  const kept = (files) => [files, files]

  test.each([
    ['nothing shows that the folder was there', {}, {}, 'missing_dir'],
    ['a plan of another project declares it', ...kept(done(`web/${PLAN}`, task('', '../gone/a.ts'))), 'missing_dir'],
    ['the change removes a folder of a like name', { 'gone-by/a.ts': '' }, {}, 'missing_dir'],
    ['a done plan declares it', ...kept(done(planPath('09'), declares)), 'stale_target'],
    ['an archived plan declares it', ...kept(done(ARCHIVED, declares)), 'stale_target'],
    ['a quick task deletes a file of it', ...kept(done('.planning/quick/1-a/1-PLAN.md', deletes)), 'stale_target'],
    ['the change deletes it', { 'gone/src/a.ts': '' }, {}, 'stale_target'],
    ['the change deletes the link that it was', { gone: link('web') }, {}, 'stale_target'],
  ])('where %s', async (_, before, after, verdict) => {
    expect(await verdictsBetween(before, { ...after, ...done(PLAN, wrong) }, { scope })).toEqual([verdict])
  })

  test('a manifest blocks, unless the change moves it', async () => {
    const after = { 'site/package.json': {}, ...done(PLAN, planOf('npm --prefix docs test')) }
    const renamed = { 'site/package.json': 'docs/package.json' }
    expect(await verdictsBetween({}, after, { scope })).toEqual(['no_manifest'])
    expect(await verdictsBetween({ 'docs/package.json': {} }, after, { scope, renamed })).toEqual(['stale_target'])
  })

  test('a plan that cannot be read may have declared the folder', async () => {
    const unread = { [ARCHIVED]: link('/elsewhere') }
    const { commands, readError } = await between(unread, { ...unread, ...done(PLAN, wrong) }, { scope })
    expect([commands.map(verdictOf), readError]).toEqual([['stale_target'], expect.stringContaining(ARCHIVED)])
  })
})

test('the finding says so, and points at the summary', async () => {
  const [row] = (await between({}, done(PLAN, wrong))).commands
  expect(row).toMatchObject({ status: 'broken', severity: 'blocker', target: 'gone' })
  expect(row.findings).toMatchObject([
    { message: expect.stringMatching(/arrives executed.*cannot have run here/), related: [{ file: summaryOf(PLAN) }] },
  ])
})

test.each([
  ['missing_dir: the deploy job mounts it', {}, 'none'],
  ['stale_target: it was on my machine', {}, 'none'],
  ['', { severity: { missing_dir: 'warning' } }, 'warning'],
  ['', { ignore: ['stale_target'] }, 'blocker'],
])('with the comment %j and the settings %j, its severity is %s', async (comment, settings, severity) => {
  const text = `${comment && `<!-- plan-probe-ignore ${comment} -->`}<automated>cd gone</automated>`
  expect((await between({}, done(PLAN, text), settings)).commands).toMatchObject([{ severity }])
})

describe('a plan that the base has open', () => {
  const text = planOf('cd web', 'cd gone', 'cd $X')

  test.each([
    ['changed', undefined, ['missing_dir']],
    ['affected', undefined, []],
    ['new', undefined, []],
    ['new', new Unreadable('no base.'), ['missing_dir']],
  ])('and the change only executes, under %s with the base %s, gives %j', async (scope, base, verdicts) => {
    expect(await verdictsBetween({ [PLAN]: text }, done(PLAN, text), { scope, base })).toEqual(verdicts)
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

describe('under the scope all', () => {
  const files = { ...done(PLAN, wrong), ...done(planPath('02'), wrong) }
  const added = [{ path: summaryOf(planPath('02')), status: 'added' }]
  const probeAll = (change) => probe(repoOf(files), undefined, change)

  test('only the plan that arrives blocks', () => {
    expect(probeAll({ files: added }).commands.map(verdictOf)).toEqual(['stale_target', 'missing_dir'])
    expect(probeAll(undefined).counts.blocker).toBe(0)
  })

  test('a list that is not whole proves nothing, and says so', () => {
    const { counts, readError } = probeAll({ files: added, whyNotWhole: 'It was cut.' })
    expect([counts.blocker, readError]).toEqual([0, expect.stringContaining('It was cut. Without the whole list')])
  })
})

test('an older record never blocks, however it is edited, renumbered or archived', async () => {
  const places = [PLAN, planPath('01', '02'), planPath('02'), planPath('01.1'), ARCHIVED]
  const moves = fc.record({
    to: fc.constantFrom(...places),
    text: fc.constantFrom(wrong, wrong + task('cd lost')),
    seen: fc.subarray(['plan', 'summary']),
    scope: fc.constantFrom('changed', 'affected', 'new'),
  })
  await fc.assert(
    fc.asyncProperty(moves, async ({ to, text, seen, scope }) => {
      const pairs = { plan: [to, PLAN], summary: [summaryOf(to), summaryOf(PLAN)] }
      const renamed = Object.fromEntries(to === PLAN ? [] : seen.map((kind) => pairs[kind]))
      expect((await between(done(PLAN, wrong), done(to, text), { scope, renamed })).counts.blocker).toBe(0)
    }),
    { seed: 2026, numRuns: 200 },
  )
})

describe('beside an older record of the phase', () => {
  const second = planPath('01', '02')
  const inserted = { [PLAN]: planOf('cd web'), [summaryOf(PLAN)]: 'Other work.' }

  test('a new plan may take its number, and the record does not block under the next one', async () => {
    expect(await verdictsBetween(done(PLAN, wrong), { ...inserted, ...done(second, wrong) })).toEqual([
      'ok',
      'stale_target',
    ])
  })

  test('a plan that arrives blocks, also if the summary of that record is edited', async () => {
    const after = { ...inserted, ...done(second, wrong) }
    expect(await verdictsBetween(done(PLAN, planOf('cd web')), after)).toEqual(['missing_dir'])
  })
})
