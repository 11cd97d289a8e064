import { expect, onTestFinished, test } from 'vitest'
import { Budget } from '../../src/basics/budget.ts'
import { TOOLS } from '../../src/probe/tools/toolbox.ts'
import { probeFiles, verdictOf } from '../support/memory.js'
import { PLAN, plan, repo, task } from '../support/plans.js'

test('a row that is not core changes no core verdict', () => {
  const commands = ['cd docs && make', 'cd fresh/deep', 'cd web && npm.cmd run a', 'zap; npm -C gone test']
  const files = { ...repo, [PLAN]: plan(commands.map((text) => task(text, 'docs/zap.toml, fresh/zap.toml')).join('')) }
  const verdicts = (checks) => probeFiles(files, { checks }).commands.map(verdictOf)
  const before = verdicts('core')

  const zap = {
    manifest: { names: ['zap.toml'], parents: 'never' },
    companions: { 'zap.toml': 'Makefile' },
    effect: 'anything',
  }
  for (const name of ['zap', 'npm.cmd']) {
    TOOLS.set(name, zap)
    onTestFinished(() => TOOLS.delete(name))
  }
  expect([before, verdicts('core')]).toEqual([['no_manifest', 'missing_dir', 'script_missing', 'missing_dir'], before])
  expect(verdicts('extended')).toEqual(['pending_creation', 'missing_dir', 'ok', 'maybe_created'])
})

test('core does not search the prose for names of scripts', () => {
  const names = Array.from({ length: 500 }, (_, n) => `"s${n}"`).join(' ')
  const [core, extended] = ['core', 'extended'].map((checks) => {
    const budget = new Budget()
    probeFiles({ [PLAN]: task('cd fresh', 'fresh/package.json').replace('Do it.', names) }, { checks, budget })
    return budget.spent
  })
  expect(core).toBeLessThan(extended / 5)
})
