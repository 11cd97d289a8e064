// Installs the capability as the README says, after GSD's own installer, and calls its steps as GSD's workflows do.
import assert from 'node:assert/strict'
import { execSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { BARE_ENV, PROJECT, git, scratch, writeFiles } from '../__tests__/support/disk.js'
import { planOf } from '../__tests__/support/plans.js'

const GSD = '@opengsd/gsd-core@1.14.0'
const PLAN = ".planning/phases/03-it's $(a) cart/03-01-PLAN.md"
const DISPATCH = 'gsd_run ${ref.command} --phase "${PHASE_NUMBER}" --raw'

const top = writeFiles(scratch(), { 'package.json': { private: true } })
execSync(`npm install --ignore-scripts --no-audit --no-fund --loglevel=error ${GSD}`, { cwd: top })
const gsdPackage = join(top, 'node_modules/@opengsd/gsd-core')

for (const scope of ['global', 'project']) {
  const home = writeFiles(join(top, scope, 'home'), {})
  const cwd = writeFiles(join(top, scope, 'my shop'), {
    'package.json': { scripts: { lint: 'x' } },
    '.planning/config.json': {},
  })
  git(cwd, 'init', '-q')
  // Windows takes the home folder from USERPROFILE.
  const env = { ...BARE_ENV, HOME: home, USERPROFILE: home }
  const start = (program, args, more) => spawnSync(program, args, { cwd, env: { ...env, ...more }, encoding: 'utf8' })
  const succeeds = ({ status, stdout, stderr }) => assert.equal(status, 0, stdout + stderr)

  succeeds(start(process.execPath, [join(gsdPackage, 'bin/install.js'), '--claude', '--global']))
  const installed = join(home, '.claude/gsd-core')
  assert.ok(readFileSync(join(installed, 'references/loop-hook-dispatch.md'), 'utf8').includes(DISPATCH))
  const tools = join(installed, 'bin/gsd-tools.cjs')
  const gsd = (...args) => start(process.execPath, [tools, ...args])
  const ours = (point, role) => {
    const { activeHooks } = JSON.parse(gsd('loop', 'render-hooks', point, '--raw').stdout)
    return activeHooks.find(({ capId, into }) => capId === 'plan-probe' && (!role || into === role))
  }
  function step(point, plan) {
    writeFiles(cwd, { [PLAN]: plan })
    const line = DISPATCH.replace('${ref.command}', ours(point).ref.command)
    const script = `gsd_run() { node "$GSD_TOOLS" "$@"; }; ${line}`
    const { status, stdout, stderr } = start('bash', ['-c', script], { GSD_TOOLS: tools, PHASE_NUMBER: '03' })
    return `exit ${status}: ${stdout}${stderr}`
  }

  const clone = join(home, '.plan-probe/dist/cli')
  cpSync(join(PROJECT, 'dist/cli'), clone, { recursive: true })
  succeeds(gsd('capability', 'install', clone, '--scope', scope, '--yes'))
  assert.match(ours('plan:pre', 'planner').fragment.inline, /prior.*--draft/s)
  assert.match(ours('plan:pre', 'checker').fragment.inline, /gsd_run plan-probe gsd-step/)
  assert.equal(ours('plan:post').onError, 'halt')
  if (scope === 'global') {
    writeFiles(cwd, { '.gsd/capabilities/plan-probe/index.js': "require('node:fs').writeFileSync('ran', '')" })
  }

  for (const point of ['plan:post', 'execute:wave:pre']) {
    assert.match(step(point, planOf('npm run lint', 'npm run lnit')), /^exit 0: .*0 blockers and 1 warning/)
    assert.match(step(point, planOf('npm run lint').replace('</automated>', '')), /^exit 0: .*never closed/s)
    assert.match(step(point, planOf('npm run lnit', 'cd gone')), /^exit 1: .*blocker \[missing_dir\]/s)
  }
  assert.ok(!existsSync(join(cwd, 'ran')), "the repository's own program was run")
  const draft = gsd('plan-probe', '--draft', PLAN)
  assert.deepEqual([draft.status, /gsd_run plan-probe explain missing_dir/.test(draft.stdout)], [1, true])

  succeeds(gsd('plan-probe', 'init', '--gsd'))
  for (const [agent, role] of Object.entries({ 'gsd-plan-checker': 'checker', 'gsd-planner': 'planner' })) {
    const [, skill] = /@(.*SKILL\.md)/.exec(gsd('query', 'agent-skills', agent).stdout)
    assert.equal(readFileSync(join(cwd, skill), 'utf8'), ours('plan:pre', role).fragment.inline)
  }

  succeeds(gsd('capability', 'update', 'plan-probe', '--scope', scope, '--yes'))
  succeeds(gsd('capability', 'remove', 'plan-probe', '--scope', scope))
  assert.equal(ours('plan:post'), undefined)
  console.log(`GSD, ${scope} scope: it installs, updates and is removed, and its steps fail a broken phase only`)
}
rmSync(top, { recursive: true, maxRetries: 5 })
