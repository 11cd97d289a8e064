import { describe, expect, test } from 'vitest'
import { Budget } from '../../src/basics/budget.ts'
import { Unreadable } from '../../src/basics/limits.ts'
import { probeChange } from '../../src/probe/index.ts'
import { memoryDisk, probeBetween, repoOf, verdictOf } from '../support/memory.js'
import { PLAN, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

function compare(command, atBase, atHead, options) {
  const common = { ...repo, [PLAN]: planOf(command) }
  return probeBetween({ ...common, ...atBase }, { ...common, 'other.txt': '', ...atHead }, options)
}

const executed = { [summaryOf(PLAN)]: '' }
const passed = { '.planning/phases/01-work/01-VERIFICATION.md': '---\nstatus: passed\n---\n' }
const floor = (percent) => ({ 'pytest.ini': `[pytest]\naddopts = --cov --cov-fail-under=${percent}` })
const old = { 'old/package.json': { scripts: { a: 'x', b: 'x' } } }

test.each([
  ['a folder that goes', 'cd old', old, {}, ['missing_dir']],
  ['a plan that was executed at the base', 'cd old', { ...old, ...executed }, executed, []],
  ['a plan whose phase was finished at the base', 'cd old', { ...old, ...passed }, passed, []],
  [
    'an executed plan whose phase the change touches',
    'cd old',
    { ...old, ...executed },
    { ...executed, [planPath('01', '02')]: '' },
    [],
  ],
  ['a missing folder that is no longer ignored', 'cd old', { '.gitignore': 'old' }, {}, ['missing_dir']],
  ['a fault below a folder that was missing', 'cd old && make', {}, old, []],
  ['a second missing script', 'cd old && npm run c && npm run b', old, { 'old/package.json': {} }, ['script_missing']],
  ['another coverage floor', 'pytest api/tests/test_pay.py', floor(80), floor(70), []],
  ['a second blocker, once the first is mended', 'cd old && cd ../apii', {}, old, []],
  [
    'a warning beside an old blocker',
    'npm -C gone test; npm -C old run a',
    old,
    { 'old/package.json': {} },
    ['script_missing'],
  ],
  [
    'a warning in a folder that had no manifest',
    'cd docs && make; cat a.txt',
    { 'docs/a.txt': '' },
    {},
    ['path_missing'],
  ],
  ['a file below a folder that was missing', 'cd old && cat a/b.txt', {}, old, []],
  ['a missing file that a later plan now declares', 'cat a.txt', {}, { [planPath('02')]: plan(task('', 'a.txt')) }, []],
])('%s', async (_, command, atBase, atHead, verdicts) => {
  expect((await compare(command, atBase, atHead)).commands.map(verdictOf)).toEqual(verdicts)
})

test('an unchanged plan answers for a new read error, and not for an old one', async () => {
  const config = { '.planning/config.json': '{' }
  expect((await compare('cd gone', config, config)).readError).toBeNull()
  expect((await compare('cd gone', {}, config)).readError).toContain('config.json')
})

test('an old fault is never new because the base ran out of budget', async () => {
  const reports = await Promise.all(
    Array.from({ length: 60 }, (_, step) => compare('cd gone', {}, {}, { budget: new Budget(20 * step) })),
  )
  expect([...new Set(reports.map(({ status }) => status))]).toEqual(['unresolvable', 'not_applicable'])
})

describe('scope: new', () => {
  const levels = async (before, after, options) => {
    const report = await probeBetween({ ...repo, ...before }, { ...repo, ...after }, { scope: 'new', ...options })
    return report.commands.map(({ findings }) => findings.map(({ severity }) => severity).join())
  }
  const excused = task('cd gone').replace('<automated>', '<!-- plan-probe-ignore missing_dir: mounted -->$&')
  const [fresh, promised] = [task('cd fresh'), task('cd fresh', 'fresh/a')]

  test.each([
    ['a blank line', planOf('cd gone', 'cd $X'), `\n${planOf('cd gone', 'cd $X')}`, ['none', 'none']],
    ['an added command', planOf('cd gone'), planOf('cd lost', 'cd gone'), ['blocker', 'none']],
    ['a rewritten command', planOf('cd gone'), planOf('cd gone && ls'), ['blocker']],
    ['a comment before it', planOf('cd gone'), planOf('<![CDATA[ $ cd gone ]]>'), ['none']],
    ['another wrapping', planOf('cd gone && ls'), planOf('`cd gone &amp;&amp; ls`'), ['none']],
    ['a second copy', planOf('cd gone'), planOf('cd gone', 'cd gone'), ['none', 'blocker']],
    ['two old copies', planOf('cd gone', 'cd gone'), planOf('cd gone', 'pwd', 'cd gone'), ['none', '', 'none']],
    ['a copy that was sound', fresh + promised, fresh + fresh, ['none', 'blocker']],
    ['a dropped excuse', excused, task('cd gone'), ['blocker']],
  ])('%s', async (_, before, after, expected) => {
    expect(await levels({ [PLAN]: before }, { [PLAN]: after })).toEqual(expected)
  })

  test('a raised reason does not reach back, but a second fault of a blocked command waits too', async () => {
    const text = planOf('npm run a && npm run b', 'npm run b')
    const before = { [PLAN]: text, 'package.json': { scripts: { b: 'x' } } }
    const options = { severity: { script_missing: 'blocker' } }
    expect(await levels(before, { [PLAN]: `\n${text}` }, options)).toEqual(['none,none', 'blocker'])
  })

  test('a plan keeps its past when it is renamed or executed, and a copy has none', async () => {
    const [text, other] = [planOf('cd gone'), planPath('02')]
    expect(await levels({ [PLAN]: text }, { [other]: text }, { renamed: { [other]: PLAN } })).toEqual(['none'])
    expect(await levels({ [PLAN]: text }, { [PLAN]: `${text}\n`, ...executed })).toEqual(['none'])
    expect(await levels({ [PLAN]: text }, { [PLAN]: text, [other]: text })).toEqual(['blocker'])
  })

  test.each([
    ['new', ['blocker', 'blocker']],
    ['affected', ['blocker', 'blocker']],
  ])('with no base, under %s an edited and an added plan give %j', async (scope, expected) => {
    const before = { [PLAN]: planOf('cd gone'), [planPath('03')]: planOf('cd web') }
    const after = { ...before, [PLAN]: planOf('cd lost'), [planPath('02')]: planOf('cd lost') }
    const report = await probeBetween(before, after, { scope, base: new Unreadable('it is gone.') })
    expect([report.commands.map(({ severity }) => severity), report.readError]).toEqual([
      expected,
      expect.stringMatching(/base.*it is gone/),
    ])
  })

  test('reads no base for plans with nothing to compare', async () => {
    const base = new Unreadable('it is gone.')
    const report = await probeBetween(
      { ...repo, [PLAN]: planOf('cd gone') },
      { ...repo, [PLAN]: promised },
      { scope: 'new', base },
    )
    expect(report).toMatchObject({ status: 'pending_creation', readError: null })
  })
})

describe('removed_target', () => {
  const before = { 'old/package.json': { scripts: { test: 'x' } }, 'old/a.test.ts': '', 'keep/b.test.ts': '' }
  const verdicts = async (command, declared, options) => {
    const common = { ...repo, 'keep/c': '', [PLAN]: plan(task(command, declared)) }
    return (await probeBetween({ ...common, ...before }, common, options)).commands.map(verdictOf)
  }

  test.each([
    ['cd old && npm test', 'old/a.test.ts, old/package.json', ['removed_target']],
    ['cd old', 'old/*.ts', ['removed_target']],
    ['cat keep/b.test.ts', 'keep/b.test.ts', ['removed_target']],
    ['npx vitest run keep/b.test.ts', 'keep/b.test.ts', ['removed_target']],
    ['cd old', 'old/a.test.ts, old/new.ts', []],
    ['cat keep/b.test.ts', 'keep/*.ts', []],
    ['cd old/sub', 'old/', []],
    ['cd fresh', 'fresh/a.ts, old/a.test.ts', []],
  ])('%s, with %s declared', async (command, declared, expected) => {
    expect(await verdicts(command, declared)).toEqual(expected)
  })

  test.each([
    ['new', 'removed_target'],
    ['affected', 'removed_target'],
    ['changed', 'pending_creation'],
  ])('in an edited plan, under %s', async (scope, verdict) => {
    const text = plan(task('cd old', 'old/a.test.ts'))
    const report = await probeBetween({ ...before, [PLAN]: text }, { [PLAN]: `${text}\n` }, { scope })
    expect(report.commands.map(verdictOf)).toEqual([verdict])
  })
})

test.each([
  [{ '.plan-probe.yml': '' }, {}, true],
  [{}, { '.Plan-Probe.yaml': '' }, true],
  [{}, { 'docs/.plan-probe.yml': '' }, undefined],
])('from %j to %j, settingsChanged is %s', async (before, after, expected) => {
  expect((await probeBetween(before, after, { scope: 'changed' })).settingsChanged).toBe(expected)
})

describe('the plans of a change', () => {
  const [second, third] = [planPath('02'), planPath('03')]
  const listed = ({ plans }) => plans.map(({ file, skipped }) => [file, skipped])

  test('are those that it writes, and may be narrowed', async () => {
    const [before, after] = [{ [PLAN]: '' }, { [second]: '', [third]: '', 'a.md': planOf('pwd') }]
    expect(listed(await probeBetween(before, after))).toEqual([
      [second, null],
      [third, null],
    ])
    const within = { files: [second, 'typo-PLAN.md', planPath('04')] }
    const narrowed = await probeBetween(
      { [planPath('04')]: '' },
      { ...after, [planPath('04')]: '' },
      { within, scope: 'changed' },
    )
    expect(listed(narrowed)).toEqual([
      [second, null],
      ['typo-PLAN.md', 'unreadable'],
    ])
  })

  test('that the checkout lacks are a read error, changed or not', async () => {
    const change = { files: [PLAN, '.planning/archive/a/PLAN.md'].map((path) => ({ path, status: 'edited' })) }
    const report = await probeChange(repoOf({}, { scope: 'affected', leftOut: [second, third] }), change)
    expect(report.problems.map(({ file, message }) => [file, message.slice(0, 20)])).toEqual([
      [PLAN, 'was changed, but is '],
      [second, 'and 1 more unchanged'],
    ])
  })

  test('that git ignores are listed, and not compared', async () => {
    const plans = { [PLAN]: planOf('cd old'), '.planning/archive/a/PLAN.md': '', 'PLAN.md': '' }
    const report = await probeBetween({ ...plans, ...old }, plans, { ignored: ['.planning'] })
    expect([listed(report), report.comparedPlans]).toEqual([[[PLAN, 'ignored']], 1])
  })

  test('include an unchanged one only for a new finding, even beside sound commands', async () => {
    const plans = {
      [PLAN]: planOf('pwd', 'cd old'),
      [second]: planOf('cd gone'),
      [third]: planOf('cd old'),
      [summaryOf(third)]: '',
    }
    const report = await probeBetween({ ...plans, ...old }, plans)
    expect([report.plans, report.comparedPlans]).toEqual([
      [{ file: PLAN, skipped: null, unreadTasks: 0, passedOver: [], affected: true }],
      2,
    ])
  })

  test('include an unchanged one that is past its budget, by name', async () => {
    const plans = { [PLAN]: planOf(...Array(100).fill('pwd')) }
    const report = await probeBetween(plans, { ...plans, a: '' }, { budget: new Budget(1e6, 1000) })
    expect(report.readError).toContain(`${PLAN} is over the budget`)
  })

  test('include an unchanged one whose only news is a command that cannot be read', async () => {
    const plans = { [second]: planOf('cd old') }
    const report = await probeBetween({ ...plans, ...old }, { ...plans, '.gitignore': '#'.repeat(3e6) })
    expect(report.problems).toMatchObject([{ file: second }])
  })

  test('are none for an empty change', async () => {
    const plans = { [PLAN]: planOf('cd gone') }
    expect(await probeBetween(plans, plans)).not.toHaveProperty('comparedPlans')
  })

  test('lose a target to a rename, whatever else they hold', async () => {
    const plans = { [PLAN]: plan(task('pwd') + task('cd old', 'old/a')) }
    const report = await probeBetween(
      { ...plans, 'old/a': '' },
      { ...plans, 'new/a': '' },
      { renamed: { 'new/a': 'old/a' } },
    )
    expect(report.commands.map(verdictOf)).toEqual(['removed_target'])
  })
})

test('a base that fails on the way is no base, and excuses nothing', async () => {
  const base = { disk: () => memoryDisk({}), fetchWanted: async () => new Unreadable('it failed.') }
  const after = { 'web/package.json': {}, [PLAN]: planOf('cd gone', 'npx vitest | tail') }
  const report = await probeBetween({ [PLAN]: '' }, after, { scope: 'new', base })
  expect([report.commands.map(({ severity }) => severity), report.readError]).toEqual([
    ['blocker', 'none'],
    expect.stringMatching(/no old finding in an edited one is excused.*it failed/),
  ])
})

test('a settings file that is renamed away is a change to the settings', async () => {
  const report = await probeBetween(
    { '.plan-probe.yml': '' },
    { a: '', 'b.yml': '' },
    { renamed: { 'b.yml': '.plan-probe.yml' } },
  )
  expect(report.settingsChanged).toBe(true)
})

test('a command that a raised reason blocked gets no second blocker of another kind', async () => {
  const options = { severity: { script_missing: 'blocker' } }
  expect((await compare('npm run a; cd old', old, {}, options)).commands).toEqual([])
  expect((await compare('npm run a; cd old', old, {})).counts.blocker).toBe(1)
})

describe('the past of a plan', () => {
  const [first, second, third] = ['01', '02', '03'].map((number) => planPath('01', number))
  const told = (topic, ...commands) =>
    planOf(...commands) + Array.from({ length: 30 }, (_, n) => `${topic} ${n}\n`).join('')
  const [cart, pay] = [told('cart', 'cd gone'), told('pay', 'cd lost')]
  const draft = PLAN.replace('01-01-PLAN', 'draft')
  const misnamed = PLAN.replace('01-PLAN', 'PLAN-a')
  const archived = PLAN.replace('phases', 'milestones/v1-phases')

  test.each([
    [
      'an insertion',
      { [first]: cart, [second]: pay },
      { [first]: told('new', 'cd web'), [second]: cart, [third]: pay },
      {},
      [],
    ],
    ['a removal', { [first]: cart, [second]: pay }, { [first]: pay }, {}, []],
    [
      'a swap of plans that are partly sound',
      { [first]: told('cart', 'cd gone', 'pwd'), [second]: told('pay', 'cd lost', 'pwd') },
      { [first]: told('pay', 'cd lost', 'pwd'), [second]: told('cart', 'cd gone', 'pwd') },
      {},
      [],
    ],
    ['a swap', { [first]: cart, [second]: pay }, { [first]: pay, [second]: cart }, {}, []],
    [
      'an inserted plan with the same fault',
      { [first]: cart },
      { [first]: told('new', 'cd gone'), [second]: cart },
      {},
      [first],
    ],
    ['a split', { [first]: cart }, { [first]: told('new', 'cd gone'), [second]: told('cart', 'cd web') }, {}, []],
    ['a copy', { [first]: cart }, { [first]: `${cart}more`, [second]: `${cart}more` }, {}, [second]],
    [
      'a move to another plan',
      { [first]: cart },
      { [first]: told('cart', 'cd web'), [second]: told('new', 'cd gone') },
      {},
      [second],
    ],
    [
      'a near copy with the fault, beside the plan itself without it',
      { [first]: cart },
      { [first]: cart.replace('cd gone', 'cd web'), [second]: `${cart}one\ntwo\nthree\n` },
      {},
      [second],
    ],
    ['another plan in its place', { [first]: cart }, { [second]: told('new', 'cd gone') }, {}, [second]],
    ['an indentation', { [first]: planOf('cd gone &&\n ls') }, { [first]: planOf('cd gone &&  \n\t\tls') }, {}, []],
    ...[draft, misnamed, archived].map((was) => [was, { [was]: cart }, { [first]: cart }, { [first]: was }, [first]]),
    ['a renumbered phase that git has not paired', { [first]: cart }, { [planPath('02')]: `${cart}phase 2` }, {}, []],
    [
      'one removed plan, and two like it in other phases',
      { [first]: cart },
      { [planPath('02')]: `${cart}a\nb`, [planPath('03')]: `${cart}a` },
      {},
      [planPath('02')],
    ],
    ['one insertion', { [first]: cart }, { [first]: told('new', 'cd web'), [second]: cart }, {}, []],
    ['a record', { [first]: cart, ...executed }, { [second]: cart }, { [second]: first }, [second]],
    ['a record that stays one', { [first]: cart, ...executed }, { [first]: `${cart}\n`, ...executed }, {}, []],
  ])('after %s', async (_, before, after, renamed, shown) => {
    const { commands } = await probeBetween({ ...repo, ...before }, { ...repo, ...after }, { scope: 'new', renamed })
    expect(commands.flatMap(({ file, reason }) => (reason ? file : []))).toEqual(shown)
  })

  test.each([
    [50, []],
    [51, [first, second]],
  ])('among %i changed plans, a swap answers for %j', async (count, shown) => {
    const others = (text) =>
      Object.fromEntries(Array.from({ length: count - 2 }, (_, n) => [planPath('01', 10 + n), text]))
    const before = { ...others('a'), [first]: cart, [second]: pay }
    const { commands } = await probeBetween(before, { ...others('b'), [first]: pay, [second]: cart }, { scope: 'new' })
    expect(commands.flatMap(({ file, reason }) => (reason ? file : []))).toEqual(shown)
  })

  test('a removed file that an action says to create is promised', async () => {
    const text = task('cd old', 'old/a.ts').replace('Do it.', 'Create `a.ts` anew.')
    const { commands } = await probeBetween({ ...repo, 'old/a.ts': '', [PLAN]: text }, { ...repo, [PLAN]: `${text}\n` })
    expect(commands.map(verdictOf)).toEqual(['pending_creation'])
  })
})

test('a merge answers only for what neither parent has', async () => {
  const theirs = planPath('02')
  const merged = { [PLAN]: planOf('cd ours', 'cd theirs', 'cd neither'), [theirs]: planOf('cd gone') }
  const from = (before, ...paths) => ({
    files: paths.map((path) => ({ path, status: path in before ? 'edited' : 'added' })),
    base: { disk: () => memoryDisk(before), fetchWanted: async () => 'nothing-wanted' },
  })
  const { commands } = await probeChange(repoOf(merged, { scope: 'new' }), {
    ...from({ [PLAN]: planOf('cd ours') }, PLAN, theirs),
    otherParents: [from({ ...merged, [PLAN]: planOf('cd theirs') }, PLAN)],
  })
  expect(commands.map(({ severity }) => severity)).toEqual(['none', 'none', 'blocker'])
})
