// The small decisions in reading shell text: its steps, the places of its words, and each call's flow.
import { describe, expect, test } from 'vitest'
import { Budget } from '../../src/basics/budget.ts'
import { parseShell } from '../../src/probe/shell/parse.ts'
import { unwrap } from '../../src/probe/shell/source.ts'
import { addFlows } from '../../src/probe/shell/status.ts'
import { asks, callsIn, exits, printersIn, printsFailure, programOf } from '../../src/probe/shell/steps.ts'
import { asSource, rangeOf, wordAfter } from '../../src/probe/shell/word.ts'

const parse = (text, budget = new Budget()) => parseShell(unwrap(text), budget)
const stepOf = (text) => parse(text).steps[0]
const lastWord = (text) => callsIn(stepOf(text)).at(-1).words.at(-1)
/** The plan's text with the word's place in «». */
function marked(text, word) {
  const { start, end } = rangeOf(word)
  return `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`
}
const unmarked = (text) => text.replace(/[«»]/g, '')

describe('the steps', () => {
  function outline(step) {
    if (step.kind === 'list') return step.items.map(({ operator = '', step }) => operator + outline(step)).join('')
    if (step.kind === 'call') {
      return [...step.words.map(({ value }) => value), ...step.substitutions.map(outline)].join(' ')
    }
    const inside = step.steps.map(outline).join(';')
    return step.scope === 'sequence' ? inside : `${step.scope}[${inside}]`
  }
  test.each([
    ['! a', 'negation[a]'],
    ['while a; do b; done', 'loop[a;b]'],
    ['(( 1 ))', 'test '],
    ['[[ -f a && -f b ]]', 'block[block[test -f a&&test -f b]]'],
    ['[[ -f a || -f b ]]', 'block[block[test -f a||test -f b]]'],
    ['a <<< text', 'a'],
    ['a <<END>b\ntext\nEND', 'a'],
    ['a <(b)', 'a <(b) subshell[b]'],
    ['a `b \\`c\\``', 'a `b \\`c\\``'],
    ['a $(b && )', 'a $(b && )'],
    ['a; fi; b', 'a'],
    ['(a b', 'subshell[a b]'],
    ['x=(a b) c', 'c'],
    ['a\n$ b', 'a;$ b'],
    ['<b> a', '<b> a'],
    [`${'<![CDATA['.repeat(4)}a${']]>'.repeat(4)}`, 'a'],
  ])('of %j are %j', (text, steps) => expect(parse(text).steps.map(outline).join(';')).toBe(steps))

  test('know what they assign and write', () => {
    expect(parse('a < in > out; n=1').steps).toMatchObject([{ outputs: [{ value: 'out' }] }, { assigns: 'n' }])
  })

  test('leave a substitution to the shell that expands it', () => {
    const inner = parseShell(asSource(lastWord('sh -c "a $(b)"')), new Budget())
    expect(inner.steps).toMatchObject([{ substitutions: [] }])
  })

  test.each([
    [asks, '{ a; test -f b; }', true],
    [printsFailure, 'grep FAIL log', false],
    [exits, '{ a && exit 1; }', true],
    [exits, 'if a; then exit 1; fi', false],
  ])('%o of %j is %j', (question, text, answer) => expect(question(stepOf(text))).toBe(answer))

  test('that print are the last of each pipe', () => {
    expect(printersIn(stepOf('{ a | b | c; d; }')).map(programOf)).toEqual(['c', 'd'])
  })
})

describe('nesting', () => {
  const nested = (open, close, depth) => `${open.repeat(depth)}a${close.repeat(depth)}`
  test.each([
    ['a $(', ')'],
    ['{ ', '; }'],
    ['{ a $(', '); }'],
  ])('of %j is refused only past the limit', (open, close) => {
    const levels = open.match(/[({]/g).length
    expect(parse(nested(open, close, 100 / levels)).error).toBeUndefined()
    for (const depth of [100 / levels + 1, 2000]) {
      expect(() => parse(nested(open, close, depth))).toThrow('limit of 100')
    }
  })

  test('is not counted along substitutions that are closed', () => {
    expect(parse(`a ${'$(b) ${c} '.repeat(200)}`).error).toBeUndefined()
  })

  test.each([
    ['a b', 0],
    ['a $(b) `c`', 3],
    ['a <<< b', 1 / 16],
    [`a ${'$(b)'.repeat(300)}`, 256],
  ])('is paid for in advance (%#)', (text, rescans) => {
    const budget = new Budget()
    parse(text, budget)
    expect(budget.spent).toBeCloseTo(text.length * (1 + rescans / 16))
  })
})

test.each(['a «&&»', 'a «|»  ', 'a; «fi»', 'a «(b)»', 'a«(b)»', 'a«;;b»', 'if a; then «bee»', '«if»'])(
  'the syntax error is at %j',
  (shown) => expect(marked(unmarked(shown), parse(unmarked(shown)).error)).toBe(shown),
)

describe('a word', () => {
  test.each([
    'a "«b»"',
    'a «""»',
    'a «"b"c»',
    'a «bob»',
    'a &amp;&amp; b «&apos;c&apos;d»',
    'a «b&#47;»',
    '<![CDATA[  a «b» ]]>',
  ])('stands at %j', (shown) => expect(marked(unmarked(shown), lastWord(unmarked(shown)))).toBe(shown))

  test('keeps its place behind a flag, and inside sh -c', () => {
    expect(marked('a --b="c"', wordAfter(lastWord('a --b="c"'), 4))).toBe('a --b="«c»"')
    const text = String.raw`sh -c "a \"b\" web c"`
    const [inner] = parseShell(asSource(lastWord(text)), new Budget()).steps
    expect(inner.words.slice(2).map((word) => marked(text, word))).toEqual([
      String.raw`sh -c "a \"b\" «web» c"`,
      String.raw`sh -c "a \"b\" web «c»"`,
    ])
  })

  test('stays inside sh -c when its escapes make new characters', () => {
    const text = String.raw`sh -c $'a\tb'`
    const [inner] = parseShell(asSource(lastWord(text)), new Budget()).steps
    expect(rangeOf(inner.words[1]).end).toBeLessThanOrEqual(text.length)
  })

  test.each([
    ['cd we\\\nb\\src', 'web/src'],
    ['cd web\\\\src', 'web/src'],
    ["cd 'web\\src'", 'web/src'],
    ['cd web\\ ', 'web'],
  ])('of %j is the path %j', (text, path) => expect(lastWord(text).path).toBe(path))
})

describe('the flow of a', () => {
  /** Only `work` may leave something behind. */
  function analyse(text, runner) {
    const flows = new Map()
    const alwaysPasses = addFlows(flows, parse(text), (call) => /^[a-z]$/.test(programOf(call)), runner) === 'pass'
    const [, flow] = [...flows].find(([call]) => programOf(call) === 'a')
    return { ...flow, lostTo: flow.loss?.to, alwaysPasses }
  }
  const unknown = { expects: 'either', lostTo: undefined }

  test.each([
    ['a', { alwaysPasses: false }],
    ['a || true', { alwaysPasses: true, rescue: { hasFallback: false } }],
    ['a || false', { expects: 'success' }],
    ['b || a', { expects: 'success', isDecisive: false }],
    ['b && exit 0; a', { expects: 'success', isDecisive: false }],
    ['b || exit 0; a', { isFallback: false }],
    ['if a; then b; else exit 1; fi', { isDecisive: true }],
    ['if b; then c; elif a; then d; else exit 1; fi', { isDecisive: false }],
    ['a && { echo FAIL; true; } || exit 1', { expects: 'success' }],

    ['a; for x in 1; do b $?; done', unknown],
    ['a; b; echo $?', { lostTo: 'later' }],
    ['{ a && echo ok; } > log; b', unknown],
    ['{ a && echo ok; } > log 2>&1; b', unknown],
    ['{ a && echo ok; } > /dev/null; b', { lostTo: 'later' }],
    ['a && cd web; b', unknown],
    ['a | b', { output: { pipedTo: { length: 1 } } }],
    ['b | a', { output: { pipeEnd: undefined } }],
    [`a${' | b'.repeat(7)} | b | b`, { output: { readers: { length: 8 } } }],
    [`{ a | b; }${' | b'.repeat(8)}`, { output: { readers: { length: 8 } } }],

    ['set -e; a; b', { expects: 'success' }],
    ['c && set -e; a; b', unknown],
    ['c && set -e; a', { expects: 'success' }],
    ['(set -e; a; b)', { expects: 'success' }],
    ['set -e; b && a && c; d', { lostTo: 'later' }],
    ['set -e; a && exit 0; b && c; true', unknown],
    ['a && b; true', { alwaysPasses: true }],
    ['(set -e); a; b', { lostTo: 'later' }],
    ['set -e; x=$(a; b)', unknown],
    ['x=$(a; b)', { lostTo: 'later' }],
    ['set -e; if a; then b; fi', { expects: 'either' }],
    ['(set -e; a; b) | c', { lostTo: 'pipe' }],
    ['set -e; a && b; c', { lostTo: 'later' }],
    ['set -e; b && c && a; d', { expects: 'success' }],
    ['set -e; a && work; c', unknown],
    ['set -e; a && work && b; c', unknown],
    ['set -e; a && b', { expects: 'success' }],
    ['set -e; a; b && c; true', { alwaysPasses: false }],
    ['setopt pipefail; a | b', { expects: 'success' }],
    ['c && set -o pipefail || a | b', unknown],
    ['c || set -o pipefail && a | b', unknown],
  ])('in %j is %j', (text, flow) => expect(analyse(text)).toMatchObject(flow))

  test.each([
    ['a', { expects: 'success', isDecisive: true, isFallback: false }],
    ['b || a', { expects: 'success', isDecisive: false, isFallback: true }],
    ['! a', { expects: 'either', negated: true }],
  ])('in a script that is run by %j is %j', (caller, flow) => {
    expect(analyse('a', { flow: analyse(caller), flags: [] })).toMatchObject(flow)
  })
})
