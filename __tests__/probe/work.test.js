// Work is counted, never timed: it stays within a constant times the input, and a run that passes its budget says so.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Budget } from '../../src/basics/budget.ts'
import { Tree } from '../../src/probe/repo/tree.ts'
import { InvalidSetting } from '../../src/settings/entry.ts'
import { loadSettings } from '../../src/settings/load.ts'
import { memoryDisk, probeFiles, verdictOf } from '../support/memory.js'
import { PLAN, bytesOf, plan, planOf, planPath, repo, task } from '../support/plans.js'

const RUNS = { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 60) }
/** Nesting may be a hundred deep, and a command may run thirty scripts. */
const UNITS_A_BYTE = 400

function spentOn(files, options) {
  const budget = new Budget()
  probeFiles(files, { checks: 'extended', budget, ...options })
  return budget.spent
}
const sizeOf = (files) => Object.values(files).reduce((sum, content) => sum + bytesOf(content).length, 0)
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const oneOf = (text) => fc.constantFrom(...text.split('¦'))

const leaf = oneOf('true¦cd web¦cd gone¦npm run a¦npm run b -- x¦pnpm c¦npm -C . run a¦npx vitest -x gone¦tsc¦cd a\\b')
const wrappers = [
  ...['sh -c $(@)', 'sh -c "$(@)"', 'bash -c "cd web; $(@)"', 'echo $(@)', 'cat <(@)', 'x=$(@)', 'echo ${a:-$(@)}'],
  ...['( @ )', '{ @; }', '! @', 'if @; then true; fi', 'for a in b; do @; done', 'f() { @; }', '[[ -n $(@) ]]'],
  ...['env @', 'timeout 1 @', 'npx @', '@ | tail', '@ || true', '@ && npm run a', 'eval "$(@)"'],
].map((form) => (inner) => form.replace('@', () => inner))
const quoting = [(inner) => `sh -c ${JSON.stringify(inner)}`, (inner) => `echo \`${inner.replace(/[\\`]/g, '\\$&')}\``]
const nested = (maxLength) =>
  fc
    .tuple(leaf, fc.array(fc.constantFrom(...wrappers, ...quoting), { maxLength, size: 'max' }))
    .map(([start, forms]) => forms.reduce((text, wrap) => (text.length < 20_000 ? wrap(text) : text), start))
const sequence = (part) => fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join('; '))

test('nested shell forms and package scripts take work in proportion to their size', () => {
  const script = sequence(nested(4))
  fc.assert(
    fc.property(sequence(nested(60)), fc.record({ a: script, b: script, c: script }), (command, scripts) => {
      const files = { 'package.json': { scripts }, 'web/': '', [PLAN]: planOf(command) }
      expect(spentOn(files)).toBeLessThan(UNITS_A_BYTE * sizeOf(files))
    }),
    RUNS,
  )
})

test('any markup takes work in proportion to its size', () => {
  const piece = oneOf(
    '<task>¦</task>¦<verify>¦<automated>cd gone</automated>¦<automated>¦<action>¦</action>¦<files>package.json, a/{b,c}/*¦</files>¦"a" ¦`¦<!-- plan-probe-ignore a: b -->¦<!--¦---\nwave: 1\n¦\n',
  )
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 8 }), fc.integer({ min: 1, max: 200 }), (pieces, count) => {
      const files = { [PLAN]: plan(pieces.join('').repeat(count)) }
      expect(spentOn(files)).toBeLessThan(UNITS_A_BYTE * sizeOf(files))
    }),
    RUNS,
  )
})

test('any settings file is read, or refused by name', async () => {
  const piece = oneOf(
    'checks: ¦plans:¦severity:¦root-aliases:¦\n¦\n  - ¦\n  ¦[¦]¦{¦}¦&a ¦*a¦!¦"¦? ¦: ¦|¦---\n¦**/¦[a¦core¦, ¦\t¦\\',
  )
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 8 }), fc.constantFrom(1, 1, 30, 600), async (pieces, count) => {
      const tree = new Tree(memoryDisk({ '.plan-probe.yml': pieces.join('').repeat(count) }))
      const result = await Promise.resolve()
        .then(() => loadSettings(tree, new Map()))
        .catch((error) => error)
      if (result instanceof Error) {
        expect([result.constructor, result.message.slice(0, 15)]).toEqual([InvalidSetting, '.plan-probe.yml'])
      } else expect(probeFiles({ [PLAN]: planOf('cd /a/b') }, result).readError).toBeNull()
    }),
    RUNS,
  )
})

test('a shell in a substitution in a shell is read once at each level', () => {
  const nest = (depth) => (depth === 0 ? 'cd gone' : `sh -c $(${nest(depth - 1)})`)
  const files = { [PLAN]: planOf(nest(40)) }
  expect(spentOn(files)).toBeLessThan(UNITS_A_BYTE * sizeOf(files))
  expect(probeFiles(files, { checks: 'extended' }).commands.map(verdictOf)).toEqual(['missing_dir'])
})

test.each([
  ['selectors', (n) => `npm test -w packages/p${n}`],
  ['filters', (n) => `cd packages/p${n} && npx vitest run unit`],
  ['filters that match nothing', (n) => `npx vitest run src/gone${n}.test.ts`],
  ['ignore patterns', (n) => `cd packages/p${n} && pnpm tsc --noEmit`],
])('ten times the packages, with as many %s, take at most twelve times the work', (_, command) => {
  const monorepo = (count) => ({
    'package.json': { workspaces: ['packages/*'] },
    '.gitignore': times(count, (n) => `*.ext${n}\n/packages/p${n}/out/`).join('\n'),
    ...Object.fromEntries(
      times(count, (n) => [`packages/p${n}/package.json`, { name: `p${n}`, scripts: { test: 'x' } }]),
    ),
    ...Object.fromEntries(times(count * 10, (n) => [`packages/p${n % count}/src/unit${n}.test.ts`, ''])),
    [PLAN]: plan(times(count, (n) => task(command(n), `packages/p${n}/src/new${n}.ts`)).join('')),
  })
  expect(spentOn(monorepo(300))).toBeLessThan(12 * spentOn(monorepo(30)))
})

test.each([
  ['in the same wave', (n) => [planPath('01', n), plan(task('cd fresh', n % 2 ? 'fresh/a' : ''))]],
  [
    'in later phases',
    (n, count) => [planPath(n), plan(task('cd fresh', n > count / 2 ? 'fresh/a' : ''), `depends_on: [${n - 1}-01]`)],
  ],
])('ten times the plans that declare a folder %s take at most twelve times the work', (_, planAt) => {
  const workFor = (count) => spentOn(Object.fromEntries(times(count, (n) => planAt(n + 1, count))))
  expect(workFor(600)).toBeLessThan(12 * workFor(60))
})

describe('a plan that passes its own budget', () => {
  const [first, second] = [planPath('01'), planPath('02')]
  const probeWith = (files) => probeFiles(files, { budget: new Budget(30_000, 10_000) })

  test('is refused by name, and the others are checked', () => {
    const report = probeWith({ [first]: planOf(...times(5000, () => 'echo $(a $(b))')), [second]: planOf('cd gone') })
    expect(report).toMatchObject({
      counts: { blocker: 1, total: 1 },
      problems: [{ file: first, message: expect.stringContaining('for one plan') }],
      plans: [{ skipped: 'unreadable' }, { skipped: null }],
    })
  })

  test('with its declarations is named too, and what it might promise does not block', () => {
    const report = probeWith({
      'web/': '',
      [first]: task('', times(5000, (n) => `a${n}/b`).join()),
      [second]: planOf('cd a4999', 'cd web'),
    })
    expect([report.commands.map(verdictOf), report.readError]).toEqual([
      ['ok'],
      expect.stringContaining(`what ${first} declares`),
    ])
  })

  test('does not pay for the indexes that all plans share', () => {
    const files = Object.fromEntries(times(15_000, (n) => [`src/${n}.ts`, '']))
    const report = probeFiles(
      { ...files, [first]: planOf('npx vitest run gone') },
      { checks: 'extended', budget: new Budget(1e6, 10_000) },
    )
    expect(report.readError).toBeNull()
  })
})

describe("a glob's character classes count", () => {
  const [narrow, wide] = ['[a-z]', `[${'0-9'.repeat(30)}a-z]`].map((members) => `*${members.repeat(5)}!*`)
  const name = 'a'.repeat(200)

  test('in .gitignore', () => {
    const [few, many] = [narrow, wide].map((glob) => spentOn({ '.gitignore': glob, [PLAN]: planOf(`cd ${name}`) }))
    expect(many).toBeGreaterThan(5 * few)
  })

  test('in the plans setting, where running out is a read error', () => {
    const readError = (glob) => probeFiles({ [name]: '' }, { plans: [glob], budget: new Budget(5000) }).readError
    expect([readError(narrow), readError(wide)]).toEqual([null, expect.stringContaining('budget')])
  })
})

describe('a run that passes its budget', () => {
  const [first, second, third] = ['01', '02', '03'].map((phase) => planPath(phase))

  test('keeps what it has proved, and the remaining plans are one read error', () => {
    const files = {
      ...repo,
      [first]: planOf('cd gone'),
      [second]: planOf(...times(500, () => 'cd web')),
      [third]: planOf('ls'),
    }
    const report = probeFiles(files, { budget: new Budget(5000) })
    expect(report).toMatchObject({ counts: { blocker: 1 }, problems: [{ message: expect.stringContaining('budget') }] })
    expect(report.plans.map(({ skipped }) => skipped)).toEqual([null, null, 'unreadable'])
  })

  test('never blocks on a promise that it did not get to', () => {
    const files = {
      [first]: task('', 'fresh/a'),
      [second]: task('', times(50, (n) => `a${n}/b`).join()),
      [third]: task('cd fresh'),
    }
    const verdicts = times(60, (n) => probeFiles(files, { only: [third], budget: new Budget(50 * n) }).status)
    expect([...new Set(verdicts)]).toEqual(['unresolvable', 'pending_creation'])
  })
})
