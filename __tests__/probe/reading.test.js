import { describe, expect, test } from 'vitest'
import { probeFiles, verdictOf } from '../support/memory.js'
import { PLAN, link, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

const read = (text) => probeFiles({ ...repo, [PLAN]: text })
const withAction = (action, command) => task(command).replace('Do it.', action)

describe('the commands of a plan', () => {
  test.each([
    ['in and outside tasks', `${task('a')}<verification><automated timeout="1 > 0">b</automated></verification>`],
    ['past empty elements', `<automated/><automated> </automated>${task('a')}${task('b')}`],
    ['past mentions in prose', `Every <task> has a <verify> with an <automated> check.\n\n${task('a')}${task('b')}`],
    ['past inline code', `Write \`\`<verify><automated>x</automated></verify>\`\`.\n${task('a')}${task('b')}`],
    ['past an end tag in inline code', `Open <automated> and end with \`</automated>\`.\n${task('a')}${task('b')}`],
    ['past a comment', `<!--\n${task('x')}\n-->${task('a')}${task('b')}`],
    ['past a template in an action', withAction(`\n${task('x')}`, 'a') + task('b')],
    ['past a stray comment opener', withAction('Find <!-- in it', 'a') + withAction('x --> y', 'b')],
    ['past a stray comment opener in prose', `Find <!-- in it\n\n${task('a')}${task('b')}x --> y`],
    [
      'past a stray backtick',
      '<task><action>a ` b</action><verify><automated>a</automated></verify></task>`' + task('b'),
    ],
    [
      'past a mention among apostrophes',
      `<task><action>An <automated> isn't</action><verify><automated>a</automated></verify></task>'${task('b')}`,
    ],
    ['past generics', withAction(`\n${task('x')} Dispatch<Action>`, 'a') + task('b')],
    ['past a stray fence', withAction('\n```\nif (a < b && c) {}', 'a') + task('b')],
    ['past an action that is never closed', task('a').replace('</action>', '') + task('b')],
    ['past an action that is closed twice', `An <action> says what.\n${task('a')}${withAction('</action>', 'b')}`],
    ['past a fenced sample', `~~~xml\n${task('x')}~~~ \n${task('a')}${task('b')}`],
    ['past a sample in a longer fence', `~~~~\n~~~\n${task('x')}~~~\n~~~~\n${task('a')}${task('b')}`],
    ['after a fence that has closed', `~~~\nls\n~~~\n${task('a')}~~~\nls\n~~~\n${task('b')}`],
    ['in fenced tasks, beside a command outside', `~~~\n${task('a')}~~~\n<verify><automated>b</automated></verify>`],
    [
      'past a fenced command, with no task',
      '~~~\n<automated>x</automated>\n~~~\n<automated>a</automated><automated>b</automated>',
    ],
    [
      'in a fence, beside an empty one',
      '~~~\n<automated>a</automated><automated>b</automated>\n~~~\n<automated> </automated>',
    ],
    ['between fences in their actions', withAction('\n~~~\n', 'a') + withAction('\n~~~\n', 'b')],
    ['between a stray fence and a block', `~~~\n${task('a')}~~~sh\nls\n~~~\n${task('b')}`],
    ['between bare fences, when another is stray', `~~~\n${task('a')}~~~\n${task('b')}~~~sh\n~~~sh\n~~~\n`],
    ['past a stray NUL', `${task('a')}x\0y\n${task('b')}`],
    ['past a component in an action', withAction('\n<Task>\n<Action>x</Action>', 'a') + task('b')],
    ['past broken frontmatter', `---\nx: [\n"\n${task('a')}${task('b')}`],
  ])('are found %s', (_, text) => {
    expect(read(text)).toMatchObject({ readError: null, commands: [{ command: 'a' }, { command: 'b' }] })
  })

  test('may hold tags in quotes', () => {
    const command = `grep -c "<automated>" a.md && grep '</verify>' a.md`
    expect(read(planOf(command))).toMatchObject({ readError: null, commands: [{ command }] })
  })

  test('know their task, and the line where their text starts', () => {
    const text = `${task('\n\n  ls', '', 'Cart &amp;\n till')}<automated>pwd</automated>`
    expect(read(text).commands).toMatchObject([
      { task: 'Cart & till', line: 8, plan: '01-01-PLAN.md', file: PLAN },
      { task: '', line: 10 },
    ])
  })

  const text = planOf('cd 웹\nls')
  test.each([
    ['CR alone', text.replaceAll('\n', '\r')],
    ['a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('read the same with %s', (_, saved) => {
    expect(read(saved)).toEqual(read(text))
  })

  test('never block on a path whose bytes are not UTF-8', () => {
    expect(read(Buffer.from(planOf('cd café'), 'latin1')).counts).toMatchObject({ blocker: 0, warning: 1 })
  })
})

describe('what cannot be read', () => {
  const nested = (depth) => planOf(`${'( '.repeat(depth)}ls${' )'.repeat(depth)}`)
  test.each([
    ['an unclosed command', planOf('ls').replace('</automated>', ''), ':10 has an <automated> that is never closed'],
    ['a large plan', 'x'.repeat((5 << 20) + 1), ' is over the 5 MiB limit'],
    ['a large command', planOf('é'.repeat(33_000)), ':10 has a command over the 64 KiB limit'],
    ['a deep command', nested(101), ':10 has a command that is nested deeper than the limit of 100'],
    ['UTF-16 with no BOM', Buffer.from(planOf('ls'), 'utf16le'), ' is not UTF-8 text, nor UTF-16 with a BOM'],
    ['a binary file', Buffer.from([0x89, 0x50, 0, 0]), ' is not UTF-8 text, nor UTF-16 with a BOM'],
    [
      'an LFS pointer',
      'version https://git-lfs.github.com/spec/v1\n',
      ' is a Git LFS pointer whose content was not fetched',
    ],
    ['a link that leaves', link('/etc/passwd'), ' links out of the workspace'],
    ['a link to itself', link('01-01-PLAN.md'), ' is a loop of symbolic links'],
  ])('%s is named, and the other plans are checked', (_, content, problem) => {
    const report = probeFiles({ ...repo, [PLAN]: content, [planPath('02')]: planOf('cd web') })
    expect(report).toMatchObject({ status: 'unresolvable', readError: PLAN + problem, commands: [{ status: 'ok' }] })
  })

  test('starts past the limits', () => {
    expect(read(nested(100)).readError).toBeNull()
    expect(read(planOf('x'.repeat(64 << 10))).readError).toBeNull()
  })

  test('includes a .planning that links out of the workspace', () => {
    expect(probeFiles({ '.planning': link('../plans') }).readError).toContain('.planning links out')
  })

  test('a manifest over its limit is a warning that names the limit', () => {
    const files = { 'big/package.json': { note: 'x'.repeat(2 << 20) }, [PLAN]: planOf('cd big && npm test') }
    expect(probeFiles(files).commands[0].findings).toMatchObject([{ message: expect.stringContaining('2 MiB') }])
  })
})

test('a task whose <verify> holds no <automated> is counted, unless it is a checkpoint', () => {
  const prose = (type) => `<task type="${type}">\n<verify>npm test</verify>\n</task>\n`
  const text = `${prose('auto')}${prose('checkpoint:human-verify')}${task('ls')}<task></task>\n<verify>x</verify>\n${prose('tdd')}`
  expect(read(text).plans).toMatchObject([{ unreadTasks: 2 }])
})

describe('which files', () => {
  const broken = planOf('cd gone')

  test('are plans', () => {
    const plans = ['a/plans/1-PLAN-x.md', 'a/plans/plan-2.md', 'b/9-Plan.md', 'b/10-PLAN.md', 'PLAN.md']
    const others = ['FLOORPLAN.md', 'b/PLAN-2.md', 'a/plans/1-PLAN-REVIEW.md', 'a/plans/PLAN-1-SUMMARY.md']
    const all = [...others, 'a/plans/PLAN-1.pre-bounce.md', 'x/node_modules/PLAN.md', '.git/PLAN.md', ...plans]
    const report = probeFiles(Object.fromEntries(all.map((file) => [file, broken])))
    expect(report.plans.map(({ file }) => file)).toEqual(plans)
  })

  test('are misnamed', () => {
    const [desk, notes, old] = [
      'phases/04-a/04-PLAN-01-desk.md',
      'phases/04-a/04-plan-notes.md',
      'archive/phases/01-a/PLAN-1.md',
    ]
    const files = { [`.planning/${desk}`]: broken, [`.planning/${notes}`]: 'Notes.', [`.planning/${old}`]: broken }
    expect(probeFiles(files).plans).toMatchObject([{ file: `.planning/${desk}`, skipped: 'misnamed' }])
    expect(probeFiles(files, { plans: ['**/*-PLAN-*.md'] }).counts.blocker).toBe(1)
    expect(probeFiles(files, { plans: ['!**/04-a'] }).plans).toEqual([])
  })

  test('are skipped', () => {
    const archived = '.planning/archive/01-old/01-01-PLAN.md'
    const files = { [archived]: broken, [PLAN]: plan(task('cd gone'), 'status: "superseded" # by 02') }
    expect(probeFiles(files)).toMatchObject({
      commands: [],
      plans: [{ skipped: 'archived' }, { skipped: 'superseded' }],
    })
    expect(probeFiles(files, { only: [archived] }).counts.blocker).toBe(1)
    expect(read(plan(task('cd gone'), 'replaces:\n  status: superseded')).counts.blocker).toBe(1)
  })

  test.each([
    [PLAN, summaryOf(PLAN), '', 'stale_target'],
    ['p/01-02-cart-PLAN.md', 'p/01-02-SUMMARY.md', '', 'stale_target'],
    ['p/plans/PLAN-01-cart.md', 'p/plans/SUMMARY-01-cart.md', '', 'stale_target'],
    ['p/PLAN.md', 'p/PLAN-SUMMARY.md', '', 'stale_target'],
    ['p/plans/PLAN-02-plan-limits.md', 'p/plans/SUMMARY-02-plan-limits.md', broken, 'stale_target'],
    ['p/01-02-03-pay-PLAN.md', 'p/01-02-03-SUMMARY.md', '', 'stale_target'],
    ['p/03-02-summary-page-PLAN.md', 'p/notes.md', '', 'missing_dir'],
    ['p/plan-b-plan.md', 'p/plan-b-summary.md', '', 'stale_target'],
    [PLAN, summaryOf(PLAN), '---\nstatus: blocked\n---\n', 'missing_dir'],
    [PLAN, summaryOf(planPath('01', '02')), '', 'missing_dir'],
  ])('are executed: %s beside %s %j', (file, summary, text, verdict) => {
    expect(probeFiles({ [file]: broken, [summary]: text }).commands.map(verdictOf)).toEqual([verdict])
  })
})
