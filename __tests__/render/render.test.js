import { describe, expect, test } from 'vitest'
import { annotationsOf } from '../../src/render/annotations.ts'
import { renderJson } from '../../src/render/escape.ts'
import { excerpt, markedIn, findingsToShow } from '../../src/render/findings.ts'
import { toSarif } from '../../src/render/sarif.ts'
import { renderSummary } from '../../src/render/summary.ts'
import { probeFiles } from '../support/memory.js'
import { PLAN, plan, planOf, planPath, repo, task } from '../support/plans.js'
import { terminalOf } from '../support/picture.js'

const terminal = (plans, options) => terminalOf({ ...repo, ...plans }, options)
const summary = (plans, options) =>
  renderSummary({ report: probeFiles({ ...repo, ...plans }, options), filesUrl: 'URL' }, 65_535)

describe('the terminal', () => {
  test('underlines the target, shows equal warnings once, and counts what was not checked', () => {
    const plans = {
      [PLAN]: planOf('cd gone', 'cd $X', 'cd $X && ls', 'cd web', 'ls', 'cd Web'),
      [planPath('02')]: plan('', 'status: superseded'),
    }
    expect(terminal(plans, { ignore: ['case_mismatch'] })).toBe(`${PLAN}:10:25: blocker [missing_dir]
  10 | <verify><automated>cd gone</automated></verify>
     |                       ^^^^
     = The directory "gone" is not in the checkout. No earlier task or plan declares it in <files> or files_modified.

${PLAN}:16:25: warning [dynamic_path]
  16 | <verify><automated>cd $X</automated></verify>
     |                       ^^
     = Where "$X" leads is only known when the command runs, so it was not checked. Also on line 22.

note: \`plan-probe explain missing_dir\` says more about a reason.
note: To silence a finding that is meant, put \`<!-- plan-probe-ignore missing_dir: why -->\` above its command.
1 blocker, 2 warnings. 6 commands in 1 plan: 2 checked, 2 looked at but not proved, 2 not checked. 1 plan skipped: 1 superseded. 1 finding silenced.
`)
  })

  test('cuts a long line around the target', () => {
    const filler = 'true && '.repeat(50)
    const [, line, carets] = terminal({ [PLAN]: planOf(`${filler}npm --prefix gone test && ${filler}true`) }).split(
      '\n',
    )
    expect(line).toMatch(/^ {2}10 \| ….{100}…$/)
    expect(line.slice(carets.indexOf('^'), carets.length)).toBe('gone')
  })

  test('counts a wide character as two columns', () => {
    expect(terminal({ '웹/': '', [PLAN]: '<automated>cd 웹 && cd 앱</automated>' })).toContain(
      `| ${' '.repeat(23)}^^\n`,
    )
  })

  test('passes on no escape code and no workflow command', () => {
    const output = terminal({
      '::error::\u001b]0;x\u0007/PLAN.md': planOf('cd "\u001b[2J\u009b\u202e##[group]&#10;::notice::"'),
    })
    expect(output).toContain('missing_dir')
    expect(output.replaceAll('\n', '')).not.toMatch(/\p{Cc}|\u202e|##\[/u)
    expect(output).not.toMatch(/^\s*::/m)
  })
})

describe('the summary', () => {
  test('names each setting that would check more once, and only where it would', () => {
    const text = summary({ [PLAN]: planOf('cd /a', 'cd /b', 'pushd web', 'make -C infra') })
    expect([text.match(/root-aliases/g), text.match(/checks: extended/g)]).toEqual([
      ['root-aliases'],
      ['checks: extended'],
    ])
    expect(summary({ [PLAN]: planOf('cd ..', 'cd a || cd b') })).not.toMatch(/root-aliases|checks: extended/)
  })

  test('lists what was silenced, skipped and not read', () => {
    const text = summary({
      [PLAN]: `<!-- plan-probe-ignore missing_dir: mounted later -->${task('cd gone')}`,
      [planPath('02')]: plan('', 'status: superseded'),
      [planPath('03')]: '<verify><automated>ls</verify>',
    })
    expect(text).toMatch(
      /⚠️.*1 read error.*03-01-PLAN.md:1 has an.*1 finding silenced.*mounted later.*<summary>1 plan skipped.*02-01-PLAN.md: superseded/s,
    )
  })

  test('shows each command, links its line, and groups equal findings across plans', () => {
    const plans = Object.fromEntries(
      ['01', '02', '03', '04', '05'].map((phase) => [planPath(phase), planOf('cd $X &amp;&amp; ls')]),
    )
    const text = summary(plans)
    expect(text.match(/is only known when/g)).toHaveLength(1)
    expect(text).toContain(
      `- [01-01-PLAN.md:10](URL/${PLAN}?plain=1#L10) · A task<br><code>cd &#36;X &amp;&amp; ls</code>`,
    )
    expect(text).toMatch(/03-01-PLAN.*<details><summary>The same in 2 more commands.*04-01-PLAN.*<\/details>/s)
  })

  test('shows the part of a long command that the finding is in', () => {
    const filler = 'true; '.repeat(99)
    expect(summary({ [PLAN]: planOf(`pwd\n${filler}npm -C gone test; ${filler}`) })).toMatch(
      /<code>….{70,90}gone.{70,90}…<\/code>/,
    )
  })

  test('counts the findings of a rule that is off', () => {
    const text = summary({ [PLAN]: planOf('npm run check | tail', 'npm run check || true') }, { checks: 'extended' })
    expect(text).toMatch(/^## ✅ .*`failure_hidden` in 2 commands/s)
    expect(text).not.toContain('silenced')
  })

  test('says what rests on the directory alone', () => {
    const text = summary({ [PLAN]: planOf('cd web && ls', 'cd web && npm test') })
    expect(text).toMatch(/^## ✅.*\*\*2 checked\*\*: 1 for the directory alone/s)
  })

  test.each([{}, { [PLAN]: planOf('pwd') }])('of a run that checked nothing is no pass', (plans) => {
    expect(summary(plans)).toMatch(/^## ⚪ .*(nothing|0 of 1 command) checked/)
  })

  test('holds no markup from a plan', () => {
    const name = '<b>x</b> **y** _z_ `c` [a](b) | ~~s~~ @all #1 :tada: https://a.b www.a.b $x$ &lt;i&gt; \\'
    const [, cell] = / · (.*)<br>/.exec(summary({ [PLAN]: plan(task('cd gone', '', name)) }))
    expect(cell).toContain('tada')
    expect(cell.replace(/&#?\w+;/g, '')).not.toMatch(/[<>*_`[\]|~@#$\\&]|:[/t]|www\./)
  })
})

test('every rendering says once what was not read', () => {
  const prose = '<task><verify>npm test</verify></task>'
  const plans = { [PLAN]: prose, [planPath('02')]: prose, '.planning/phases/04-a/04-PLAN-1.md': planOf('ls') }
  for (const text of [terminal(plans), summary(plans), JSON.stringify(toSarif(probeFiles(plans), '1'))]) {
    expect(text.match(/of 2 tasks/g)).toHaveLength(1)
    expect(text).toMatch(/04-PLAN-1\.md.*plans.* setting/)
  }
})

test('SARIF has what code scanning requires', () => {
  const files = { 'a b#/PLAN.md': planOf('cd $X', 'cd "[x](y)"', 'cd {0}'), 'c/PLAN.md': '\0' }
  const { version, runs } = toSarif(probeFiles(files), '1.2.3')
  const [{ tool, results, invocations }] = runs

  expect([version, tool.driver.semanticVersion, invocations[0].executionSuccessful]).toEqual(['2.1.0', '1.2.3', false])
  expect(results.map(({ ruleId, level }) => `${level} ${ruleId}`)).toEqual([
    'error missing_dir',
    'warning dynamic_path',
    'warning dynamic_path',
    'warning read_error',
  ])
  expect(results[0].message.text).not.toContain('](')
  expect(results[2].message.text).toContain('"{{0}}"')
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'a%20b%23/PLAN.md' },
    region: { startLine: 16, startColumn: 26, endLine: 16, endColumn: 32 },
  })
  for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId)
  for (const rule of tool.driver.rules) {
    expect(rule.shortDescription.text && rule.fullDescription.text && rule.help.text).toBeTruthy()
  }
})

test('a raised reason is an error in SARIF', () => {
  const report = probeFiles({ ...repo, [PLAN]: planOf('cd Web') }, { severity: { case_mismatch: 'blocker' } })
  expect(toSarif(report, '1').runs[0].results).toMatchObject([{ level: 'error' }])
})

test('JSON escapes what a terminal or a runner would act on', () => {
  const value = ['\u009b\u202e ###[error]']
  expect(renderJson(value)).not.toMatch(/[^\n -~]|##\[/)
  expect(JSON.parse(renderJson(value))).toEqual(value)
})

test('JSON is otherwise what JSON.stringify gives', () => {
  const report = probeFiles({ [PLAN]: planOf('cd gone', 'cd 웹') })
  expect(renderJson(report)).toBe(`${JSON.stringify(report, null, 2)}\n`)
})

test('equal warnings name ten other lines, and equal blockers stand alone', () => {
  const messages = (command, count) =>
    findingsToShow(probeFiles({ [PLAN]: planOf(...Array(count).fill(command)) })).map(({ finding }) => finding.message)
  expect(messages('cd gone', 2)).toHaveLength(2)
  expect(messages('cd $X', 2)[0]).toMatch(/ Also on line 16\.$/)
  expect(messages('cd $X', 11)[0]).toMatch(/ Also on lines 16, .*, 70\.$/)
  expect(messages('cd $X', 13)[0]).toMatch(/, 70 and 2 more\.$/)
})

test.each([
  ['ls &amp;&amp; cd gone', 'ls && cd gone'],
  ['ls\n    cd gone && ls\n  pwd', 'cd gone && ls'],
  [`echo ${'a'.repeat(40)}; cd gone; ls`, '…aaaaaa; cd gone; ls'],
])('the line of %j is cut to show the target', (command, shown) => {
  const [row] = probeFiles({ [PLAN]: planOf(command) }, { checks: 'extended' }).commands
  expect(excerpt(row, row.findings[0], 20)).toBe(shown)
  expect(markedIn(row, row.findings[0])).toBe('gone')
})

test("a related place on the finding's own line is told apart by its text", () => {
  const report = probeFiles(
    { [PLAN]: planOf('pytest | tail -5') },
    { checks: 'extended', severity: { failure_hidden: 'warning' } },
  )
  expect(annotationsOf(report)[0].message).toMatch(/:10 is the check whose status is lost: "pytest"; .*: "tail -5"/)
  expect(renderSummary({ report, filesUrl: '' }, 65_535).match(/PLAN.md:10/g)).toHaveLength(1)
})

test.each([
  ['cd /opt/shop', '0 blockers, 1 warning, no command proved to run. 1 command in 1 plan: 0 checked, 1 looked at but'],
  ['pwd', '0 blockers, 0 warnings, nothing checked. 1 command in 1 plan: 0 checked, 1 not checked.'],
])('a run with only %j says what happened', (command, text) => {
  expect(terminalOf({ [PLAN]: planOf(command) })).toContain(text)
})
