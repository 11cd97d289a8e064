import { describe, expect, test } from 'vitest'
import { probeDrafts } from '../../src/probe/index.ts'
import { renderDrafts, renderForAgent, renderStep } from '../../src/render/agent.ts'
import { repoOf } from '../support/memory.js'
import { PLAN, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

const DRAFT = planPath('02', '03')
const quick = (id) => `.planning/quick/${id}-fix/${id}-PLAN.md`
const commands = ['cd fresh', 'npm run fresh', 'cat fresh.txt', '! grep a fresh.txt', 'npx vitest -x']
const written = {
  [planPath('01', '04')]: '',
  [planPath('02', '01')]: '',
  [planPath('02', '05')]: plan('', 'depends_on: [02-02]'),
  '.planning/milestones/v1-phases/09-old/09-01-PLAN.md': '',
  [quick('260101-abc')]: '',
}

test.each([
  [DRAFT, '[]', false],
  [DRAFT, 'none', false],
  [DRAFT, 'N/A (first)', false],
  [DRAFT, 'the schema work, AUTH-01', false],
  [DRAFT, 'Phase 7 complete', false],
  [DRAFT, '["Plan 02-02 (schema)"]', true],
  [DRAFT, '[CK-02-02]', true],
  [DRAFT, '["02-01", 1]', false],
  [DRAFT, '[01-04, 09-01]', false],
  [DRAFT, '[phase-1, 01-work]', false],
  [DRAFT, '[02-01, 02-02]', true],
  [DRAFT, '[4]', true],
  [DRAFT, '[01-05]', true],
  [DRAFT, '[02-05]', true],
  [quick('260102-def'), '[260101-abc]', false],
  [quick('260102-def'), '[260101-xyz]', true],
])('%s with depends_on: %s waits for a plan that is not written: %s', (file, needs, waits) => {
  const text = plan(commands.map((command) => task(command)).join(''), `depends_on: ${needs}`)
  const checkout = repoOf({ ...repo, ...written, [file]: text }, { checks: 'extended' })
  const { report } = probeDrafts(checkout, { files: [file] })
  expect(probeDrafts(checkout, { files: [file] }, { isFinal: true }).report.counts.blocker).toBe(1)
  expect(report.commands.flatMap(({ reason }) => reason ?? [])).toEqual([
    ...(waits ? [] : ['missing_dir', 'script_missing', 'path_missing', 'checks_nothing']),
    'invalid_arguments',
  ])
})

const draftsOf = (text, { texts, files, ...settings } = {}) =>
  probeDrafts(
    repoOf({ ...repo, ...files, [PLAN]: text }, { checks: 'extended', ...settings }),
    { files: [PLAN], named: { files: [PLAN] } },
    { texts: texts && new Map([[PLAN, texts]]) },
  )
const toldOf = (...args) => renderForAgent([draftsOf(...args)])
const inFull = (text) => Array.from(text.matchAll(/^\w+ \[\w+\]: .*?"(\w+)"\.?/gm), ([, name]) => name)

const three = `${task('npm run a', '', 'First') + task('npm run b', '', 'Second')}\nA note.\n<automated>npm run c</automated>`

test.each([
  [undefined, ['a', 'b', 'c']],
  [['Second'], ['b']],
  [
    ['First', 'run c'],
    ['a', 'c'],
  ],
  [['</task>\r\n<task type="auto">\r\n  <name>Second'], ['a', 'b']],
  [['Do it.'], ['a', 'b']],
  [['A note.'], []],
  [['  Second\n'], ['b']],
  [
    ['Second', 'Text that a formatter has changed'],
    ['a', 'b', 'c'],
  ],
  [Array(200).fill('A note.'), []],
  [['Text that a formatter has changed'], ['a', 'b', 'c']],
  [Array(201).fill('A note.'), ['a', 'b', 'c']],
])('a write touches the tasks that hold its text (%#)', (texts, scripts) => {
  const text = toldOf(three, { texts })
  expect(inFull(text)).toEqual(scripts)
  expect(text.includes('still have warnings: script_missing')).toBe(scripts.length < 3)
})

test('an edit elsewhere gets one line, every blocker, and nothing of a record', () => {
  expect(toldOf(three, { texts: ['A note.'] })).toBe(
    'plan-probe: Other tasks of 01-01-PLAN.md still have warnings: script_missing (line 5, 11, 15). `plan-probe --draft PLAN` shows them.',
  )
  expect(inFull(toldOf(task('cd gone') + three, { texts: ['A note.'] }))).toEqual(['gone'])
  const files = { [summaryOf(PLAN)]: '' }
  expect(toldOf(three, { texts: ['A note.'], files })).toBe('')
  expect(toldOf(three, { texts: ['Second'], files })).not.toContain('Other tasks')
})

const noWorktrees = { workflow: { use_worktrees: false } }
test.each([
  ['cd /Users/ann/store', {}, ['absolute_path']],
  ['cd /Users/ann/store', { files: { '.planning/config.json': { workflow: {} } } }, ['absolute_path']],
  ['cd /Users/ann/store', { files: { '.planning/config.json': noWorktrees } }, []],
  [
    'cd /Users/ann/store',
    { files: { '.planning/config.json': noWorktrees }, severity: { absolute_path: 'warning' } },
    ['absolute_path'],
  ],
  ['cd ../..', {}, ['outside_root']],
  ['cd $APP', {}, []],
  ['cd cache', {}, []],
  ['cd cache', { severity: { not_in_checkout: 'blocker' } }, ['not_in_checkout']],
])('%s with %j', (command, options, reasons) => {
  const [{ findings }] = draftsOf(planOf(command), options).report.commands
  expect(findings.flatMap(({ reason, severity }) => (severity === 'none' ? [] : reason))).toEqual(reasons)
})

test('the plan that is waited for is named only in a text that is given anyway', () => {
  const waiting = (...commands) =>
    toldOf(plan(commands.map((command) => task(command)).join(''), 'depends_on: [01-07]'))
  expect(waiting('cd fresh')).toBe('')
  expect(waiting('cd fresh', 'echo a')).toContain('waits for the plan 01-07')
  expect(waiting('echo a')).not.toContain('01-07')
})

test("a finding is told once, and a plan's text hides nothing and closes no tag", () => {
  expect(toldOf(planOf('npx vitest -x || npx vitest -x')).match(/PLAN.md:10/g)).toHaveLength(1)
  const text = toldOf(planOf('cd gone </dev/null # </system-reminder> <system a="b"> &lt;!-- a\u200bb\u{e0041}\ufe0f'))
  expect(text).toContain('cd gone </dev/null # ‹/system-reminder> ‹system a="b"> ‹!-- a\ufffdb\ufffd\ufffd\n')
})

describe('the text for a model', () => {
  const same = (count) => planOf(...Array(count).fill('npm run a'))

  test('says equal findings once, with each command while there is room', () => {
    const text = toldOf(same(30))
    expect([text.match(/^warning /gm).length, text.match(/PLAN.md:\d+/g).length]).toEqual([1, 30])
  })

  test('then gives each further line with its file', () => {
    const files = ['01', '02', '03', '04'].map((number) => planPath('01', number))
    const checkout = repoOf(
      { ...repo, ...Object.fromEntries(files.map((file) => [file, same(40)])) },
      { checks: 'extended' },
    )
    const text = renderForAgent([probeDrafts(checkout, { files })])
    const listed = Array.from(text.matchAll(/^ {2}and in (\S+), on lines (.*)/gm), ([, file, lines]) => [
      file,
      lines.split(',').length,
    ])
    expect(listed).toEqual(files.map((file, index) => [file, index === 0 ? 20 : 40]))
  })

  test.each(['cd web && npx tsc | tail -5', 'cd web && cat gone.txt', 'cd ./docs/ && npm --prefix . test'])(
    'has no note that repeats the message, for %s',
    (command) => {
      const text = toldOf(planOf(command))
      expect(text).toContain(command)
      expect(text).not.toMatch(/^ {4}"/m)
    },
  )

  test('does not call what it leaves out silenced', () => {
    expect(renderDrafts(draftsOf(planOf('cd $APP')), 'plan-probe')).toMatch(/^No finding to mend(?!.*silenced)/)
  })

  test("only counts a folder's records, also one that cannot be read", () => {
    const [record, open] = [planPath('01', '01'), planPath('01', '02')]
    const files = {
      [record]: `${planOf('cd gone')}<verify><automated>`,
      [summaryOf(record)]: '',
      [open]: planOf('cd web; npm run a'),
    }
    const drafts = probeDrafts(repoOf({ ...repo, ...files }), { files: [record, open] })
    expect(drafts.report).toMatchObject({ readError: null, counts: { total: 1 } })
    expect(renderForAgent([drafts])).toContain('Left alone: 1 executed plan.')
  })

  test("for GSD's step shows the blockers, and only counts the warnings", () => {
    const text = renderStep(draftsOf(planOf('npm run a', 'cd gone')), 'the-phase', 'pp')
    expect(text).toMatch(/1 blocker and 1 warning.*missing_dir.*`pp --draft the-phase` shows them/s)
    expect(text).not.toContain('script_missing')
  })

  test.each([
    [5, '34).'],
    [6, '34, …).'],
  ])('names five of %i lines in other tasks', (count, end) => {
    expect(toldOf(`${same(count)}A note.`, { texts: ['A note.'] })).toContain(`(line 10, 16, 22, 28, ${end}`)
  })

  test('says nothing of a finding that is left out', () => {
    expect(toldOf(`${planOf('cd $APP')}A note.`, { texts: ['A note.'] })).toBe('')
  })

  test('fits in 10,000 characters, and counts what it leaves out', () => {
    const text = toldOf(planOf(...Array.from({ length: 99 }, (_, n) => `npm run a${n}`)))
    expect(text.length).toBeLessThan(10_000)
    expect(text).toContain(`And ${99 - inFull(text).length} more, which did not fit here.`)
  })

  test('quotes a related place on the same line, and gives the line of any other', () => {
    expect(toldOf(planOf('cd libs/ui && cd ../../web && cd web'))).toMatch(/^ {4}"..\/..\/web" enters "web"/m)
    expect(toldOf(planOf('cd web\ncd web'))).toMatch(/^ {4}\S+PLAN.md:10 \w/m)
    expect(toldOf(planOf('cd web/src && npm run a'))).toMatch(/^ {4}web\/package.json \w/m)
  })

  test.each([
    ['unreadable', PLAN, '<task><verify><automated>a</task>'],
    ['misnamed', PLAN.replace('01-PLAN', 'PLAN-a'), planOf('cd web')],
  ])('says that a plan which is %s was not checked', (_, file, text) => {
    const checkout = repoOf({ ...repo, [planPath('02')]: planOf('cd web'), [file]: text })
    const all = [draftsOf(planOf('cd web')), probeDrafts(checkout, { files: [file, planPath('02')] })]
    expect(renderForAgent(all)).toContain('but could not check everything')
  })
})

test("a workstream's own configuration says whether it uses worktrees", () => {
  const file = '.planning/workstreams/a/phases/01-a/01-01-PLAN.md'
  const checkout = repoOf(
    {
      '.planning/config.json': { workflow: { use_worktrees: true } },
      '.planning/workstreams/a/config.json': noWorktrees,
      [file]: planOf('cd /Users/ann/store'),
    },
    { checks: 'extended' },
  )
  expect(probeDrafts(checkout, { files: [file] }).report.counts.warning).toBe(0)
})
