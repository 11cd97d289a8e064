// No text of a user's is taken for a value that the probe uses as a stand-in, or ends the run.
import { expect, test } from 'vitest'
import { tallyOf } from '../../src/render/digest.ts'
import { probeFiles, rowOf, verdictOf, verdictsOf } from '../support/memory.js'
import { PLAN, planOf } from '../support/plans.js'

test('a private-use character is no placeholder', () => {
  expect(verdictOf(rowOf('cd \ue000a', { files: { '\ue000a/': '' } }))).toBe('ok')
})

test('a NUL in a pattern is no bar', () => {
  expect(verdictOf(rowOf("grep -E 'a&#0;b' docs/intro.md", { checks: 'extended' }))).toBe('ok')
})

test('a finding that is silenced as "left out" is counted', () => {
  const report = probeFiles({ [PLAN]: '<!-- plan-probe-ignore missing_dir: left out --><automated>cd a</automated>' })
  expect(tallyOf(report).silenced).toBe(1)
})

test('a manifest that is nested 10,000 deep costs no finding', () => {
  const manifest = `{"a":${'['.repeat(10_000)}${']'.repeat(10_000)},"scripts":{}}`
  const files = { 'deep/package.json': manifest, [PLAN]: planOf('cd deep && npm run lint', 'cd gone') }
  expect(verdictsOf(files)).toEqual(['script_missing', 'missing_dir'])
})
