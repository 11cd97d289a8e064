// The small decisions in reading a plan: which tags count, what is declared, and what a name says.
import { expect, test } from 'vitest'
import { Budget } from '../../src/basics/budget.ts'
import { declaredByPlan, declaredPaths, expandBraces } from '../../src/probe/plan/declarations.ts'
import { readElements } from '../../src/probe/plan/elements.ts'
import { frontmatterOf, inPlainStyle, listItems } from '../../src/probe/plan/frontmatter.ts'
import { isPlan, phaseNumber, phaseOf } from '../../src/probe/plan/layout.ts'
import { tokenize } from '../../src/probe/plan/markup.ts'
import { planMatcher } from '../../src/probe/plan/matcher.ts'
import { readHead } from '../../src/probe/plan/plan.ts'

test.each([
  ['A <!-- <name> --> b', 'comment'],
  ['<action><!-- <name> --></action>', 'action comment /action'],
  ['<!-- <name><!-- x -->', 'name comment'],
  ['<!-- <name>', 'name'],

  ['<automated>a', 'unclosed'],
  ['<automated>a\n\nb</automated>', 'command'],
  ['Run <automated>a</automated>', 'command'],
  ['Run <automated>`a`</automated>', 'command'],
  ['Add an <automated> check.\n\nEnd it with </automated>', 'unclosed passed-over'],
  ['<verify>Run <automated>a\n\nb</automated>', 'verify command'],

  ['<verify>Run <Automated>a</Automated>', 'verify command'],
  ['<action><Verify>', 'action verify'],
  ['<Name>a</Name></Task>', 'name /name'],
  ['<action>\n<Task>', 'action'],
  ['\t<Task>', 'task'],
  ['a<Task>', ''],
  ['<task />', ''],
  ['Each <task> has one', ''],
  ['Its <name> is short', 'name'],
  ['Here it is: <task>\n<name>', 'task name'],

  ['`a <name>` b', ''],
  ['`<name>a</name>`', ''],
  ['`</name>`', ''],
  ['``a ` <name>``', ''],
  ['`a`<name>', 'name'],
  ['`a` <name> `', 'name'],
  ['`<name>`<files>', 'files'],
  ['<name>`a` `<files>`', 'name'],
  ['`a <name>\nb`', 'name'],
])('the tags of %j are %j', (text, tags) => {
  const shown = tokenize(text).map(({ kind, name = kind }) => (kind === 'close' ? `/${name}` : name))
  expect(shown.join(' ')).toBe(tags)
})

const command = (text) => `<automated>${text}</automated>`
const fencedTask = (text) => `<task>\n~~~\n<name></name>${command(text)}</task>\n`
const only = (text) => ({ commands: [{ text }] })

test.each([
  [`Run ${command('a')}`, only('a')],
  [`<task><action>Add ${command('x')}\n${command('a')}</task>`, only('a')],
  [`<task></task>\n<action>\n<task>${command('a')}</task></action>`, only('a')],
  [`<task><name>n<action></name>${command('x')}</action></task>`, { commands: [] }],
  [`<action><action></action>${command('x')}</action>`, { commands: [] }],
  [`<action></task>${command('x')}</action>`, { commands: [] }],

  [`${command('a\n~~~\n')}${command('b')}${command('c\n~~~\n')}${command('d')}`, { commands: { length: 4 } }],
  [`<task><name></name>${command('a')}</task>\n~~~\n<task>${command('x')}</task>\n~~~`, only('a')],
  [`${fencedTask('a')}${fencedTask('b')}<task>${command('c')}</task>`, { commands: { length: 3 } }],
  [`<task>${command('a')}</task>\n~~~xml\n${command('x')}\n~~~\n~~~\n`, only('a')],
  [`<task>${command('a')}</task>\n~~~sh\n${command('b')}\n~~~sh\n`, { commands: { length: 2 } }],
  [`${command('a')}\n~~~\n${command('x')}\n~~~\n~~~sh\nls\n~~~`, only('a')],

  ['<task>\n<automated>a</task>', { problems: [{ line: 2 }] }],
  ['<task><verify><automated>a</task>', { problems: [{ line: 1 }], unreadTasks: 0 }],
  ['<automated>a', { problems: [] }],
  ['<task>An <automated> check</task>', { problems: [] }],
  ['<task><action>\n<automated>a</task>', { problems: [] }],
  ['<task><verify>x</verify>\n<task><verify>y</verify>', { unreadTasks: 2 }],

  ['<name>x</name><files>a.ts\n<task></task>', { files: '' }],
  ['<task><verify>a.ts</verify></task>', { tasks: [{ files: '' }] }],
  ['<task><files>a <!-- x --> b</files></task>', { tasks: [{ files: 'a <!-- x --> b\n' }] }],
])('%j is read as %j', (text, elements) => expect(readElements(text)).toMatchObject(elements))

test.each([
  ['  - my app/a.ts', ['my app/a.ts', 'my', 'app/a.ts']],
  ['a.ts  - new', ['a.ts']],
  ['{a,b}.ts', ['a.ts', 'b.ts']],
  ['{id}.ts', ['{id}.ts']],
  ['""', []],
  ['a/b?c', []],
  ['*/*', []],
  ['a'.repeat(1025), []],
])('%j declares %j', (text, paths) => expect(new Set(declaredPaths(text))).toEqual(new Set(paths)))

test('braces are expanded until they multiply', () => {
  expect(expandBraces('{a, b}.ts').sort()).toEqual(['a.ts', 'b.ts'])
  expect(expandBraces('{a,b}'.repeat(12)).length).toBeLessThan(40)
})

test.each([
  ['Like a.ts', []],
  ['  - a.ts', ['a.ts']],
  ['| a.ts', ['a.ts']],
])('the last line %j under the artifacts heading declares %j', (line, paths) => {
  expect(declaredByPlan({ frontmatter: '' }, `## Artifacts this phase produces\n${line}`)).toEqual(paths)
})

test('of an artifact, only the path is declared', () => {
  const frontmatter = 'must_haves:\n  artifacts:\n    - path: a.ts\n      provides: b.ts'
  expect(declaredByPlan({ frontmatter }, '')).toEqual(['a.ts'])
})

test.each([
  ['that is never closed', '---\nwave: 1', 'wave: 1'],
  ['that is empty', '---\n---\nwave: 1', ''],
  ['below a section', '## Notes\n---\nwave: 1\n---', ''],
  ['below a section in a comment', '<!--\n## Notes\n-->\n---\nwave: 1', 'wave: 1'],
  ['below more than any licence', `${'x\n'.repeat(20_000)}---\nwave: 1`, ''],
])('frontmatter %s', (_, text, found) => expect(frontmatterOf(text)).toBe(found))

test('only short frontmatter in an unusual style is parsed', () => {
  const unusual = 'wave: !!str 1'
  expect(inPlainStyle('{ wave: one }', new Budget())).toBe('wave: one\n')
  for (const text of ['wave:   1', `${unusual}\n# ${'x'.repeat(16_000)}`]) {
    expect(inPlainStyle(text, new Budget())).toBe(text)
  }
})

test('an empty list has no item', () => expect(listItems('[]')).toEqual([]))

test('a name says which phase, project and summary a plan has', () => {
  expect(phaseOf('phases/01-a/Plans/PLAN-1.md')).toBe('phases/01-a')
  expect(['ck-01-cart', 'ck.01-cart'].map((name) => phaseNumber(name).code)).toEqual(['CK', 'CK'])
  expect(isPlan('a/plans/summary-02-plan-limits.md')).toBe(false)
})

test('only a gap_closure that is true closes a gap', () => {
  const closes = (value) => readHead(`---\ngap_closure: ${value}\n---\n`, new Budget()).closesGap
  expect([closes(true), closes(false)]).toEqual([true, false])
})

test.each([
  [['a/b/*.md', 'c/*.md'], { a: true, 'a/b/c': true, d: false }],
  [['*.md'], { d: true }],
  [['../plans/*.md'], { d: true }],
])('the globs %j may name something in %j', (globs, folders) => {
  const { mayHold } = planMatcher(globs, new Budget())
  for (const [folder, holds] of Object.entries(folders)) expect(mayHold(folder), folder).toBe(holds)
})

test.each(['.', 'a'])('the folder %j stands for the plans in it', (folder) => {
  expect(['a/PLAN.md', 'a/notes.md'].map(planMatcher([folder], new Budget()).isPlan)).toEqual([true, false])
})
