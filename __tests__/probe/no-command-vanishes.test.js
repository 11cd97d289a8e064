// However broken a plan's markup is, each closed command is a row, a read error, or a line that is named as passed over.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { probeDrafts } from '../../src/probe/index.ts'
import { renderDrafts, renderForAgent, renderStep } from '../../src/render/agent.ts'
import { toSarif } from '../../src/render/sarif.ts'
import { renderSummary } from '../../src/render/summary.ts'
import { probeFiles, repoOf, verdictOf } from '../support/memory.js'
import { terminalOf } from '../support/picture.js'
import { PLAN, plan, planOf, planPath, repo, task } from '../support/plans.js'
import { expectValidReport } from '../support/schema.js'

const RUNS = { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 3000) }
const read = (text) => probeFiles({ ...repo, [PLAN]: text })
const oneOf = (text) => fc.constantFrom(...text.split('¦'))
const joined = (part, maxLength) => fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(''))

const FENCES = '\n```\n¦\n```xml\n¦\n~~~\n¦\n````\n¦```¦\n- ```\n¦\n> ```xml\n'
const TAGS =
  '<task>¦</task>¦<action>¦</action>¦<verify>¦</verify>¦<files>¦<Task>¦<automated>¦</automated>¦</interfaces>'
const MARKS = '`¦``¦<!--¦-->¦"¦\'¦ word ¦\n¦\n¦\n\n'
const noise = oneOf([FENCES, TAGS, MARKS].join('¦'))
const statement = joined(noise, 4).map((prose) => `<fails_when>it shows ${prose}</fails_when>`)

/** `@` becomes a name that no other command has. */
const command = oneOf('cd @¦cd @ && echo "a"¦cd @ && echo `pwd`¦\n  cd @\n\n  ls\n').map(
  (text) => `<automated>${text}</automated>`,
)
const maybe = (part) => fc.oneof(fc.constant(''), part)
const wholeTask = fc
  .tuple(joined(noise, 2), command, maybe(statement), maybe(noise))
  .map(
    ([action, ...verify]) =>
      `\n<task>\n<files>%/a.ts</files>\n<action>${action}</action>\n<verify>${verify.join('')}</verify>\n</task>\n`,
  )
const anyPlan = joined(
  fc.oneof(
    { weight: 4, arbitrary: noise },
    command,
    wholeTask,
    statement,
    oneOf('<fails_when>¦</fails_when>¦</fails-when>'),
  ),
  12,
).map((text) => {
  let count = 0
  return text.replace(/[@%]/g, (mark) => `${mark === '@' ? 'known' : 'made'}${count++}_`)
})

/** Whether a reader could take the stretch for inline code. */
const mayBeInlineCode = (text, start, end) => /`[^\n]*$/.test(text.slice(0, start)) && /^[^\n]*`/.test(text.slice(end))

test('each known command among stray fences, backticks, comment marks and tags is accounted for', () => {
  const seen = { row: 0, passedOver: 0 }
  fc.assert(
    fc.property(anyPlan, (text) => {
      const { commands, problems, plans } = read(text)
      for (const { 0: element, 1: name, index } of text.matchAll(/<automated>\s*cd (known\d+_).*?<\/automated>/gs)) {
        const lineOf = (offset) => text.slice(0, offset).split('\n').length
        if (commands.some((row) => row.command.includes(name))) seen.row += 1
        else if (plans[0].passedOver.includes(lineOf(text.indexOf(name)))) seen.passedOver += 1
        else if (!problems.some(({ line }) => line === lineOf(index))) {
          expect(mayBeInlineCode(text, index, index + element.length), `${name} has vanished`).toBe(true)
        }
      }
    }),
    RUNS,
  )
  expect(Math.min(seen.row, seen.passedOver)).toBeGreaterThan(RUNS.numRuns / 50)
})

test('each task among them still promises, also where a comment or a statement swallows it', () => {
  const later = planPath('02')
  let seen = 0
  fc.assert(
    fc.property(anyPlan, (text) => {
      const folders = text.match(/made\d+_/g) ?? []
      const files = { [PLAN]: text, [later]: planOf(...folders.map((folder) => `cd ${folder}`)) }
      const { commands } = probeFiles(files, { only: [later] })
      expect(commands.map(verdictOf)).toEqual(folders.map(() => 'pending_creation'))
      seen += folders.length
    }),
    RUNS,
  )
  expect(seen).toBeGreaterThan(RUNS.numRuns / 5)
})

test('nothing in a <fails_when> changes which commands a plan has, short of the end of its task', () => {
  const inItsTask = statement.filter((text) => !/[\n>] *<\/task>/.test(text))
  fc.assert(
    fc.property(fc.array(inItsTask, { minLength: 1, maxLength: 4 }), oneOf('¦\n'), (statements, gap) => {
      const pairs = statements.map((said, index) => `<automated>echo ${index}</automated>${gap}${said}${gap}`)
      const { commands, readError } = read(plan(`<task><verify>${pairs.join('')}</verify></task>\n${task('pwd')}`))
      expect(readError).toBeNull()
      expect(commands.map((row) => row.command)).toEqual([...statements.map((_, index) => `echo ${index}`), 'pwd'])
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 5 },
  )
})

const [good, bad] = [task('cd web'), task('cd gone')]
const sample = '<automated>cd gone</automated>'

test.each([
  [
    'after a fence that closes on the line of a tag',
    `~~~ts\na\n~~~</x>\n${bad}~~~\nb\n~~~\n${good}`,
    'missing_dir ok',
    [],
  ],
  ['after a fence that opens on the line of a tag', `<x>~~~\na\n~~~\n${bad}~~~\nb\n~~~\n${good}`, 'missing_dir ok', []],
  ['in the one fenced task', `${good}~~~xml\n${bad}~~~\n`, 'ok', [12]],
  ['in a fence that a longer one closes', `~~~\n${sample}\n~~~~~\n${good}`, 'ok', [2]],
  ['in a fence that another character does not close', `~~~\n\`\`\`\n${sample}\n~~~\n${good}`, 'ok', [3]],
  ['in a fence in a list', `1. ~~~xml\n   ${sample}\n   ~~~\n${good}`, 'ok', [2]],
  ['in a fence in a quotation', `> ~~~\n> ${sample}\n> ~~~\n${good}`, 'ok', [2]],
  ['in an action that closes late', `<task><action>a\n<verify>${sample}</verify></action></task>\n${good}`, 'ok', [2]],
  ['in prose, over two paragraphs', `Run <automated>a\n\nb</automated>\n${good}`, 'ok', [1]],
  ['between a stray "<!--" and an arrow', `<!-- a\n${bad}draft --> sent\n${good}`, 'ok', [6]],
  ['in a comment', `<!--\n${bad}-->\n${good}`, 'ok', [6]],
  ['in a statement', `${good}<fails_when>it prints ${sample}</fails_when>`, 'ok', [7]],
  [
    'after a comment that leaves its task',
    `${good.replace('</task>', '<done>"<!-- BEGIN"</done>$&')}${bad}-->`,
    'ok missing_dir',
    [],
  ],
  [
    'after a statement that does',
    `${task('cd web', '', 'a', 'b').replace('/fails_', '/fails-')}${bad}</fails_when>`,
    'ok missing_dir',
    [],
  ],
  ['in inline code', `Write \`${sample}\`.\n${good}`, 'ok', []],
  [
    'after a statement that is never closed',
    `${good.replace('</verify>', '<fails_when>a$&')}${bad}<fails_when>b</fails_when>`,
    'ok missing_dir',
    [],
  ],
])('a command %s', (_, text, verdicts, passedOver) => {
  const report = read(text)
  expect([report.commands.map(verdictOf).join(' '), report.plans[0].passedOver]).toEqual([verdicts, passedOver])
})

test.each([
  ["a fenced task's <files>", `~~~xml\n${task('true', 'admin/package.json')}~~~\n`],
  [
    'the artifacts as an element',
    '<artifacts_this_phase_produces>\n  - `admin/package.json`\n</artifacts_this_phase_produces>\n',
  ],
  [
    'their table',
    'See <artifacts_this_phase_produces>.\n<x>\n<Artifacts_This_Phase_Produces>\n  | admin/package.json | new |\n',
  ],
])('%s still promise', (_, text) => {
  expect(read(text + task('npm --prefix admin test')).commands.map(verdictOf)).toEqual(['pending_creation'])
})

describe('a line that is passed over', () => {
  const files = { ...repo, [PLAN]: `${good}~~~xml\n${bad}~~~\n` }
  const report = probeFiles(files)
  const drafts = probeDrafts(repoOf(files), { files: [PLAN] })

  test('is no warning, and does not make the hook speak', () => {
    expectValidReport(report)
    expect([report.status, report.counts.warning, renderForAgent([drafts])]).toEqual(['ok', 0, ''])
  })

  test.each([
    ['the terminal', terminalOf(files)],
    ['the summary', renderSummary({ report, filesUrl: '' }, 65_535)],
    ['SARIF', JSON.stringify(toSarif(report, '1'))],
    ['a draft', renderDrafts(drafts, 'plan-probe')],
    ["GSD's step", renderStep(drafts, '.', 'plan-probe')],
  ])('is named once in %s', (_, text) => {
    expect(text.split(`the command on line 12 of ${PLAN}`)).toHaveLength(2)
  })
})
