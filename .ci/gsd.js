// Installs the packed package's capability with the real GSD, and runs its gate and its command.
import assert from 'node:assert/strict'
import { execSync, spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { PROJECT, git, scratch, writeFiles } from '../__tests__/support/disk.js'
import { planOf } from '../__tests__/support/plans.js'

const GSD = '@opengsd/gsd-core@1.14.0'
const PLAN = ".planning/phases/03-it's $(a) cart/03-01-PLAN.md"

const home = writeFiles(scratch(), { 'package.json': { private: true } })
const npm = (args, cwd) => execSync(`npm ${args} --loglevel=error`, { cwd, encoding: 'utf8' }).trim()
const tarball = npm(`pack --pack-destination "${home}"`, PROJECT)
npm(`install --ignore-scripts --no-audit --no-fund ${GSD} "./${tarball}"`, home)

for (const scope of ['project', 'global']) {
  const cwd = writeFiles(join(home, scope, 'my shop'), {
    'package.json': { scripts: { lint: 'x' } },
    '.planning/config.json': {},
  })
  git(cwd, 'init', '-q')
  const env = { HOME: writeFiles(join(home, scope, 'home'), {}), PATH: process.env.PATH }
  const tools = join(home, 'node_modules/@opengsd/gsd-core/gsd-core/bin/gsd-tools.cjs')
  const gsd = (...args) => spawnSync(process.execPath, [tools, ...args], { cwd, env, encoding: 'utf8' })
  const ours = (point) =>
    JSON.parse(gsd('loop', 'render-hooks', point, '--raw').stdout).activeHooks.find(
      ({ capId }) => capId === 'plan-probe',
    )
  function gate(text) {
    writeFiles(cwd, { [PLAN]: text })
    const predicate = JSON.stringify(ours('plan:post').check.predicate)
    return JSON.parse(gsd('check', 'predicate', '--predicate', predicate, '--phase-dir', dirname(PLAN), '--raw').stdout)
  }

  const installed = gsd(
    'capability',
    'install',
    join(home, 'node_modules/plan-probe/dist/cli'),
    '--scope',
    scope,
    '--yes',
  )
  assert.equal(installed.status, 0, installed.stderr)
  assert.match(ours('plan:pre').fragment.inline, /prior.*--draft/s)
  assert.equal(gate(planOf('npm run lint', 'npm run lnit')).block, false)
  const unread = gate(planOf('npm run lint').replace('</automated>', ''))
  assert.deepEqual([unread.block, /never closed/.test(unread.message)], [true, true])
  const broken = gate(planOf(...Array.from({ length: 40 }, (_, n) => `npm run s${n}`), 'cd gone'))
  assert.deepEqual([broken.block, /blocker \[missing_dir\]/.test(broken.message)], [true, true])
  const draft = gsd('plan-probe', '--draft', PLAN)
  assert.deepEqual([draft.status, /gsd_run plan-probe explain missing_dir/.test(draft.stdout)], [1, true])
  console.log(`GSD, ${scope} scope: the capability installs, and its gate stops a broken plan and no sound one`)
}
rmSync(home, { recursive: true })
