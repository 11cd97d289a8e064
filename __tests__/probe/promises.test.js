import { describe, expect, test } from 'vitest'
import { probeFiles, verdictOf, verdictsOf } from '../support/memory.js'
import { PLAN, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

const PENDING = 'pending_creation'
const uses = task('cd fresh && npm test')
const makes = task('', 'fresh/package.json', 'Scaffold')

describe('a declaration', () => {
  test.each([
    'fresh',
    './fresh/',
    'docs/a.md,fresh/a.ts',
    'docs/a.md fresh/a.ts',
    '\n - docs/a.md\n - **fresh/a.ts** (new, small)\n',
    '\n 1. `fresh/a.ts`: the entry point',
    'NEW: fresh/a.ts(new)',
    'fresh\\src\\a.ts',
    'fresh/**/*.ts',
    '{stale,fresh}/package.json',
    '“fresh/a.ts”',
    '‘docs/a.md’, ‘fresh/a.ts’',
    '[fresh/a.ts](../fresh/a.ts)',
    '<![CDATA[fresh/a.ts]]>',
    '*fresh/a.ts*',
    '**New fresh/a.ts**',
    'fresh/*',
    '<file>fresh/a.ts</file>',
    'fresh/app/(auth)/page.tsx',
    '/Users/ann/store/fresh/a.ts',
  ])('%j promises the folder', (files) => {
    expect(verdictsOf({ [PLAN]: plan(task('cd fresh', files)) }, { rootAliases: ['/Users/*/store'] })).toEqual([
      PENDING,
    ])
  })

  test.each(['freshly/a.ts', 'web/fresh/a.ts', 'docs/a.md (not fresh/a.ts)', 'none, just a fresh look', '**/*.ts'])(
    '%j does not',
    (files) => {
      expect(verdictsOf({ [PLAN]: plan(task('cd fresh', files)) })).toEqual(['missing_dir'])
    },
  )

  test.each([
    'files_modified: [docs/a.md, "fresh/[id].ts"]',
    'A first line of prose\nfiles_modified: [fresh/a.ts]',
    'files_modified:\n- fresh/a.ts # new',
    'note: a: *b\n"\nfiles-modified:\n  - fresh/a.ts',
    'must_haves:\n  truths:\n    - x\n  artifacts:\n    - provides: y\n      path: "fresh/a.ts"',
    'must_haves:\n  artifacts: [fresh/a.ts]',
    'must_haves:\n  artifacts:\n    - "fresh/a.ts: the entry point"',
    'must_haves:\n  artifacts:\n    - path: >-\n        fresh/a.ts',
    'must_haves: { artifacts: [{ path: fresh/a.ts }] }',
  ])('in the frontmatter %j counts', (frontmatter) => {
    expect(verdictsOf({ [PLAN]: plan(uses, frontmatter) })).toEqual([PENDING])
  })

  test('under the artifacts heading counts, up to the next heading', () => {
    const text = `${uses}${task('cd other')}\n## Artifacts this phase produces\n\n- \`fresh/\`\n\n## Risks\n\n- other/a.ts\n`
    expect(verdictsOf({ [PLAN]: text })).toEqual([PENDING, 'missing_dir'])
  })

  test.each([
    ['cd "my app"', 'my app/a.ts', PENDING],
    ['cd my_app', 'my\\_app/a.ts', PENDING],
    ['cd my\\_app', 'my_app/a.ts', PENDING],
    ['cd docs && make hello', 'docs/hello.c', PENDING],
    ['pytest api/tests/test_new.py', '**/*.py', PENDING],
    ['pytest api/tests/test_new.py', '*.py', 'path_missing'],
    ['pytest test_new.py', '*.py', PENDING],
    ['cd docs/intro.md', 'docs/intro.md', 'missing_dir'],
    ['cd fresh && cd src && cat b.ts', 'fresh/a.ts', PENDING],
    ['cd fresh && cd ../gone', 'fresh/a.ts', 'missing_dir'],
    ['cd fresh/src', 'fresh/package.json', PENDING],
    ['cd apps/frontend', 'apps/web/package.json', 'missing_dir'],
    ['cd docs && make', 'docs/makefile', PENDING],
    ['cd docs && make', 'docs/, docs/*.md', 'no_manifest'],
    ['cd api/tests && cargo test', 'api/Cargo.toml', PENDING],
    ['cd web && npm run e2e', 'web/package.json', 'script_missing'],
    ['cd web/src && npm run e2e', 'web/package.json', 'manifest_inherited'],
    ['pytest api/tests/test_new.py', 'api/tests/*.py', PENDING],
    ['pytest tests/test_new.py', 'tests/conftest.py', 'path_missing'],
    ['npx vitest run basket', 'web/src/Basket.test.ts', PENDING],
    ['pnpm --filter pay test', 'libs/pay/package.json', PENDING],
    ['pnpm --filter pay test', 'web/package.json', 'workspace_missing'],
  ])('%s with %s is %s', (command, files, verdict) => {
    expect(verdictsOf({ [PLAN]: plan(task(command, files)) }, { checks: 'extended' })).toEqual([verdict])
  })
})

test.each([
  '**New:** a total',
  '**New function:** read(wpm?)',
  '`a * b` and `x ?? y`',
  '*',
  'wpm?',
  '`settings.*` keys',
  'Lints all `**/*.ts` files',
  '**Changed web/src/cart.ts**',
  '`web/src?page=1`',
])('the prose %j is no glob', (bullet) => {
  const text = `${planOf('grep -q x web/src/typo.ts')}## Artifacts this phase produces\n\n- ${bullet}\n`
  expect(verdictsOf({ [PLAN]: text }, { checks: 'extended' })).toEqual(['path_missing'])
})

test.each([
  [
    'below a licence in a comment',
    `<!--\n${'Licensed under these terms.\n'.repeat(60)}-->\n${plan(uses, 'files_modified: [fresh/a]')}`,
  ],
  [
    'below a licence in prose',
    `Copyright 2026\n<https://example.org/licence>\n\n${plan(uses, 'files_modified: [fresh/a]')}`,
  ],
  [
    'in a task with long attributes',
    task('cd fresh', 'fresh/a').replace('type="auto"', `name="${'検'.repeat(3000)}" if='a < b'`),
  ],
  ['in capitals', task('cd fresh', 'fresh/a').replace(/<\/?\w+/g, (tag) => tag.toUpperCase())],
  ['in mixed case', task('cd fresh', 'fresh/a').replace(/(?<=<\/?)\w/g, (letter) => letter.toUpperCase())],
  ['in <files_modified>', task('cd fresh', 'fresh/a').replaceAll('files>', 'files_modified>')],
  ["in a TDD plan's feature", `<feature>\n<name>Pay</name>\n<files>fresh/a.ts</files>\n</feature>\n${uses}`],
  [
    'in a table of artifacts',
    `${uses}\n## Artifacts this phase produces\n\n| File | Why |\n|-|-|\n| \`fresh/a.ts\` | new |\n`,
  ],
])('a declaration %s counts', (_, text) => {
  expect(verdictsOf({ [PLAN]: text })).toEqual([PENDING])
})

describe('tasks', () => {
  test('promise to those after them, and to commands outside any', () => {
    expect(verdictsOf({ [PLAN]: `<automated>cd fresh</automated>${makes}${uses}` })).toEqual([PENDING, PENDING])
  })

  test('that come later promise nothing, whatever the frontmatter says, and are named', () => {
    const [row] = probeFiles({ [PLAN]: plan(uses + makes, 'files_modified: [fresh/package.json]') }).commands
    expect(row.reason).toBe('missing_dir')
    expect(row.findings[0].message).toContain('declared only by "Scaffold"')
  })
})

describe('plans', () => {
  const [first, second, third] = ['01', '02', '03'].map((number) => planPath('01', number))
  const rowIn = (file, files) => probeFiles({ ...repo, ...files }, { only: [file] }).commands[0]

  test.each([
    ['wave: 1', 'wave: 2', PENDING],
    ['wave: 9', 'wave: "10"', PENDING],
    ['wave: 1', 'wave: 1', 'maybe_created'],
    ['wave: 1\ndepends_on: [2]', 'wave: 1', 'missing_dir'],
    ['wave: 2', 'wave: 1', 'missing_dir'],
    ['x: 1', 'x: 1', PENDING],
    ['wave: 1', 'x: 1', PENDING],
    ['wave: 1\nstatus: superseded', 'wave: 2', 'missing_dir'],
    ['wave: 1', 'wave: 1\ndepends_on: ["01-01"]', PENDING],
    ['wave: 1', 'wave: 1\ndepends_on: [1]', PENDING],
    ['wave: 1', 'wave: 1\ndepends_on:\n  - 01-01-PLAN.md', PENDING],
    ['wave: 1', 'wave: 1\ndepends_on: [01-work/01]', PENDING],
    ['wave: 1', 'wave: 1\ndepends_on: ["07-01"]', 'maybe_created'],
  ])('%j before %j is %s', (maker, user, verdict) => {
    expect(verdictOf(rowIn(second, { [first]: plan(makes, maker), [second]: plan(uses, user) }))).toBe(verdict)
  })

  test('that are later by name promise nothing, and are named', () => {
    const { findings } = rowIn(first, { [first]: uses, [second]: makes })
    expect(findings).toMatchObject([{ reason: 'missing_dir', message: expect.stringContaining('01-02-PLAN.md') }])
  })

  test('promise through a chain of dependencies, and through a cycle', () => {
    const needs = (body, other) => plan(body, `wave: 1\ndepends_on: [${other}]`)
    const chain = { [first]: needs(uses, 2), [second]: needs('', 3), [third]: needs(makes, '') }
    expect(verdictOf(rowIn(first, chain))).toBe(PENDING)
    expect(verdictOf(rowIn(first, { ...chain, [third]: needs(makes, 1) }))).toBe(PENDING)
    expect(verdictOf(rowIn(first, { ...chain, [second]: needs('', 1) }))).toBe('maybe_created')
  })

  test('that were executed promise nothing, even to themselves', () => {
    const files = { [first]: plan(makes + uses), [summaryOf(first)]: '', [second]: plan(uses, 'wave: 2') }
    expect(verdictsOf(files)).toEqual(['stale_target', 'missing_dir'])
  })

  test('of the same wave excuse only what would block', () => {
    const files = { ...repo, [first]: plan(task('', 'api/test_new.py')), [second]: planOf('pytest api/test_new.py') }
    expect(verdictsOf(files, { checks: 'extended' })).toEqual(['path_missing'])
  })

  test('are executed if any of their summaries is not blocked', () => {
    const summaries = { 'p/01-02-cart-SUMMARY.md': '---\nstatus: blocked\n---\n', 'p/01-02-cart-PLAN-SUMMARY.md': '' }
    expect(verdictsOf({ 'p/01-02-cart-PLAN.md': uses, ...summaries })).toEqual(['stale_target'])
  })

  test('that were halted keep their promises, and do not block', () => {
    const files = { [first]: plan(makes + task('cd gone')), [summaryOf(first)]: '---\nstatus: halted\n---\n' }
    expect(verdictsOf({ ...files, [second]: plan(uses, 'wave: 2') })).toEqual(['stale_target', PENDING])
  })

  test.each([
    ['passed', 'wave: 1', planPath('02'), 'maybe_created'],
    ['passed', 'wave: 1', second, PENDING],
    ['passed', 'gap_closure: true', planPath('02'), PENDING],
    ['gaps_found', 'wave: 1', planPath('02'), PENDING],
  ])('of a phase that is %s, with %j, to %s is %s', (status, frontmatter, user, verdict) => {
    const verified = { '.planning/phases/01-work/01-VERIFICATION.md': `---\nstatus: ${status}\n---\n` }
    const files = { ...verified, [first]: plan(makes, frontmatter), [user]: plan(uses, 'wave: 2') }
    expect(verdictOf(rowIn(user, files))).toBe(verdict)
  })

  test.each([
    ['260101-abc', PENDING],
    ['quick-260101-abc-api', PENDING],
    ['260101-abd', PENDING],
    ['260101-xyz', 'missing_dir'],
    ['', 'missing_dir'],
  ])('that are quick and depend on %j are %s', (id, verdict) => {
    const quick = (name) => `.planning/quick/260101-${name}-api/260101-${name}-PLAN.md`
    const between = plan('', 'depends_on: [260101-abc]')
    const files = { [quick('abc')]: makes, [quick('abd')]: between, [quick('abe')]: plan(uses, `depends_on: [${id}]`) }
    expect(verdictOf(rowIn(quick('abe'), files))).toBe(verdict)
  })

  test.each(['01-02-03', '02-03', '3'])('with a milestone prefix depend on %s', (id) => {
    const [user, maker] = ['01', '03'].map((number) => `.planning/phases/01-02-cart/01-02-${number}-pay-PLAN.md`)
    expect(verdictOf(rowIn(user, { [maker]: makes, [user]: plan(uses, `depends_on: ["${id}"]`) }))).toBe(PENDING)
  })

  test('are named in the row that they promise to', () => {
    const row = rowIn(second, { [first]: plan(makes), [second]: plan(uses, 'wave: 2') })
    expect(row.promisedBy).toEqual([{ plan: first, task: 'Scaffold' }])
  })

  test.each([
    [planPath('2'), planPath('10'), PENDING],
    [planPath('10'), planPath('2'), 'missing_dir'],
    ['.planning/phases/01-a/plans/PLAN-1.md', '.planning/phases/01-a/plans/PLAN-2.md', PENDING],
    ['.planning/workstreams/a/phases/01-x/PLAN.md', '.planning/workstreams/b/phases/02-x/PLAN.md', 'missing_dir'],
    ...[
      ['01-01-setup', '01-02-cart', PENDING],
      ['01-10-setup', '01-02-cart', 'missing_dir'],
      ['01-10-setup', '02-01-cart', PENDING],
      ['CK.01-01-setup', 'CK.01-02-cart', PENDING],
      ['CK.01-03-setup', 'CK.01-02-cart', 'missing_dir'],
      ['05-404-page', '05.1-fix', PENDING],
      ['BILL-pay', 'AUTH-login', PENDING],
      ['AUTH-login', 'BILL-pay', PENDING],
      ['09-late', 'AUTH-login', PENDING],
      ['02-b', '02-a', PENDING],
    ].map(([maker, user, verdict]) => [
      `.planning/phases/${maker}/PLAN.md`,
      `.planning/phases/${user}/PLAN.md`,
      verdict,
    ]),
    ['.planning/phases/04-a/04-PLAN-01-desk.md', planPath('05'), PENDING],
    ['.planning/quick/1-a/1-PLAN.md', '.planning/quick/2-b/2-PLAN.md', 'missing_dir'],
    ['.planning/quick/1-PLAN.md', '.planning/quick/2-PLAN.md', 'missing_dir'],
  ])('%s to %s is %s', (maker, user, verdict) => {
    expect(verdictOf(rowIn(user, { [maker]: makes, [user]: uses }))).toBe(verdict)
  })
})

describe('a nested project root', () => {
  test.each([
    ['cd src', '', 'ok'],
    ['cd ../docs', '', 'ok'],
    ['cd .. && cd docs', '', 'ok'],
    ['cd .. && npm test', '', 'outside_root'],
    ['cd .. && npm --prefix web test && npm test', '', 'outside_root'],
    ['cd web/src', '', 'ambiguous_root'],
    ['cd fresh', 'fresh/a.ts', PENDING],
    ['cd web/fresh', 'fresh/a.ts', 'ambiguous_root'],
    ['cd fresh', 'web/fresh/a.ts', 'ambiguous_root'],
    ['cd gone', '', 'missing_dir'],
  ])('%s with %j is %s', (command, files, verdict) => {
    expect(verdictsOf({ [`web/${PLAN}`]: plan(task(command, files)) })).toEqual([verdict])
  })

  test('has sub-repositories of its own', () => {
    const files = { 'web/.planning/config.json': { sub_repos: ['shop', 'src'] } }
    const plans = { [`web/${PLAN}`]: planOf('cd shop', 'cd src/gone') }
    expect(verdictsOf({ ...files, ...plans })).toEqual(['not_in_checkout', 'missing_dir'])
  })
})

test('a config.json that cannot be parsed is a read error, and what it might excuse does not block', () => {
  const files = { ...repo, '.planning/config.json': '{ "sub_repos": ["billing"], ' }
  const report = probeFiles({
    ...files,
    [PLAN]: planOf('cd billing', 'cd docs && make'),
    [planPath('02')]: planOf('cd pay'),
  })
  expect(report.commands.map(verdictOf)).toEqual(['not_in_checkout', 'no_manifest', 'not_in_checkout'])
  expect(report.problems).toMatchObject([{ file: '.planning/config.json' }])
  expect(probeFiles({ ...files, [PLAN]: planOf('cd web') }).readError).toBeNull()
})
