// The search for a name only saves work: it changes no answer, and a lookup for a message costs no verdict.
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Budget } from '../../src/basics/budget.ts'
import { declaredIn } from '../../src/probe/promises/declared.ts'
import { NameSearch } from '../../src/probe/promises/name-search.ts'
import { directoryNeed, fileNeed, keysOfPast, pathsOfKeys } from '../../src/probe/promises/needs.ts'
import { memoryDisk, probeBetween, probeFiles, repoOf, verdictOf } from '../support/memory.js'
import { PLAN, plan, planOf, planPath, summaryOf, task } from '../support/plans.js'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const oneOf = (text) => fc.constantFrom(...text.split('¦'))

const name = oneOf('web¦my\\_app¦a&amp;b¦v{1,2}¦{web,api}app¦{a,b}{c,d}¦{web,api}¦(auth)¦[id]¦前端¦Café¦two words¦.')
const last = oneOf('a.ts¦cart.{ts,tsx}¦*.ts¦**/*.test.ts¦*.{ts,tsx}¦*¦**¦part-*¦cart.*¦a?.ts¦a*b.ts¦Makefile¦')
const written = fc
  .tuple(fc.array(name, { maxLength: 2 }), last, oneOf('/¦\\'), oneOf('@¦`@` (new)¦**@**¦./@¦/home/me/repo/@'))
  .map(([folders, file, separator, form]) => form.replace('@', () => [...folders, file].join(separator)))
const declaring = fc.constantFrom(
  (path) => plan(task('true', path)),
  (path) => plan(task('true').replace('Do it.', `Create ${path}`)),
  (path) => plan('', `files_modified:\n  - ${JSON.stringify(path)}`),
  (path) => plan('', `files_deleted:\n  - ${path}`),
)

test('a plan that declares a path is never left out', () => {
  let declarations = 0
  const property = fc.property(written, declaring, (path, planWith) => {
    const repo = repoOf({ [PLAN]: planWith(path) }, { rootAliases: ['/home/me/repo'] })
    const keys = [...declaredIn(repo.plans.read(PLAN), repo).keys()].flatMap(keysOfPast)
    const paths = pathsOfKeys(keys).filter((each) => each !== '.' && !each.startsWith('.planning'))
    const needs = ['.', ...paths].flatMap((each) => {
      const below = each === '.' ? 'other.ts' : `${each}/other.ts`
      return [fileNeed(below, below), ...(each === '.' ? [] : [directoryNeed(below, each), fileNeed(each, each)])]
    })
    for (const need of needs.filter((each) => each.some((key) => keys.includes(key)))) {
      declarations += 1
      expect(new NameSearch(repo.plans).narrow({ files: [PLAN] }, need).files, need[0]).toEqual([PLAN])
    }
  })
  fc.assert(property, { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 1500) })
  expect(declarations).toBeGreaterThan(1000)
})

/** Done plans, each of which declares `size` folders of its own. */
const records = (count, size) =>
  Object.fromEntries(
    times(count, (n) => planPath('01', n + 1)).flatMap((file, n) => [
      [file, task('true', times(size, (part) => `old${n}x/p${part}/a.ts`).join())],
      [summaryOf(file), ''],
    ]),
  )
const NEW = planPath('02')

test('records that do not name a missing folder are not parsed, for an open plan or an executed one', async () => {
  const before = { ...records(200, 50), 'web/package.json': { scripts: { test: 'x' } } }
  for (const summary of [{}, { [summaryOf(NEW)]: '' }]) {
    const budget = new Budget()
    const spend = vi.spyOn(budget, 'spend')
    const after = { ...before, ...summary, [NEW]: planOf('cd gone && npm test') }
    const { commands } = await probeBetween(before, after, { budget, scope: 'changed' })
    expect(commands.map(verdictOf)).toEqual(['missing_dir'])
    expect(spend.mock.calls.filter(([cost]) => cost === 'declaration').length).toBeLessThan(100)
  }
})

test('each of many missing folders is told which done plan declared it', () => {
  const files = { ...records(12, 1), [NEW]: planOf(...times(12, (n) => `cd old${n}x`)) }
  const { commands } = probeFiles(files, { only: [NEW] })
  expect(commands.map(({ findings }) => /01-(\d+)-PLAN/.exec(findings[0].message)?.[1])).toEqual(
    times(12, (n) => String(n + 1)),
  )
})

test('many missing folders read each record a few times, and not once each', () => {
  const disk = memoryDisk({ ...records(2, 1), [NEW]: planOf(...times(40, (n) => `cd gone${n}`)) })
  expect(probeFiles({}, { only: [NEW], disk }).counts.blocker).toBe(40)
  expect(disk.touched.filter((path) => path.endsWith(planPath('01', 1))).length).toBeLessThan(10)
})

test('records that are too many to read for a message cost no blocker', () => {
  const wordy = Object.entries(records(30, 400)).map(([file, text]) => [file, text && `${text}Not gone.`])
  const files = { ...Object.fromEntries(wordy), [NEW]: planOf('cd gone', 'cd old29x', 'cd .planning') }
  const report = probeFiles(files, { only: [NEW], budget: new Budget(100_000) })
  expect([report.commands.map(verdictOf), report.readError]).toEqual([['missing_dir', 'missing_dir', 'ok'], null])
  expect(report.commands[1].findings[0].message).not.toContain('01-30')
})
