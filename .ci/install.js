// Installs the package as users do, from the tarball and from a git URL, and uses it outside the checkout.
import assert from 'node:assert/strict'
import { execFileSync, execSync, spawnSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PROJECT, git, onWindows, scratch, writeFiles } from '../__tests__/support/disk.js'
import { sampleFiles, samplePlans } from '../__tests__/support/sample.js'

const USE = `import { type Finding, type Reason, type Report, type Row, probePlans } from 'plan-probe'
const report: Report = await probePlans({ root: '.', settings: { checks: 'extended', 'root-aliases': ['/a/b'] } })
const reasons: Reason[] = report.commands.flatMap((row: Row) => row.findings.map((found: Finding) => found.reason))
console.log(reasons.filter((reason) => reason === 'missing_dir').length)
// @ts-expect-error The types are real ones.
void (() => probePlans({ root: '.', settings: { checks: 'all' } }))
`

const node = (args, cwd) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' })
const home = scratch()
const npm = (args, cwd) => execSync(`npm ${args} --loglevel=error`, { cwd, encoding: 'utf8' }).trim()
const repository = writeFiles(join(home, 'shop'), { ...sampleFiles, ...samplePlans })
const sources = {
  tarball: join(home, npm(`pack --pack-destination "${home}"`, PROJECT)),
  git: `git+${pathToFileURL(PROJECT)}#${git(PROJECT, 'rev-parse', 'HEAD')}`,
}

for (const [name, source] of Object.entries(sources)) {
  const prefix = join(home, name)
  npm(`install --global --prefix "${prefix}" --allow-git=all --no-audit --no-fund "${source}"`, home)
  const bin = join(prefix, onWindows ? '' : 'bin', 'plan-probe')
  const { status, stdout, stderr } = spawnSync(`"${bin}"`, { cwd: repository, encoding: 'utf8', shell: true })
  assert.match(stdout + stderr, /1 blocker, 1 warning/)
  assert.equal(status, 1)
  assert.match(execSync(`"${bin}" explain missing_dir`, { encoding: 'utf8' }), /<automated>/)

  const installed = join(prefix, onWindows ? '' : 'lib', 'node_modules/plan-probe')
  for (const file of ['docs/report.schema.json', 'docs/settings.schema.json', 'dist/cli/THIRD-PARTY-NOTICES.txt']) {
    assert.ok(existsSync(join(installed, file)), `${file} is not in the package`)
  }

  const dependent = writeFiles(join(home, `${name}-dependent`), { 'package.json': { type: 'module' }, 'use.ts': USE })
  npm(`install --allow-git=all --no-audit --no-fund "${source}"`, dependent)
  node([join(PROJECT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts'], dependent)
  assert.equal(node([join(dependent, 'use.js')], repository), '1\n')
  console.log(`installed from ${name}: the bin runs, and the library compiles and runs`)
}
// Windows may hold a file for a moment after its process has ended.
rmSync(home, { recursive: true, maxRetries: 5 })
