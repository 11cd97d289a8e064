// Times the CLI against GSD's own probe as whole processes, in turns, and then against itself at ten times the size.
import assert from 'node:assert/strict'
import { execSync, spawnSync } from 'node:child_process'
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs'
import { cpus } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { CLI, PROJECT, checkout, commitAll, scratch, writeFiles } from '../__tests__/support/disk.js'
import { PLAN, planOf, planPath } from '../__tests__/support/plans.js'
import { PRODUCTS, generate, generateHistory, generateMonorepo } from './phases.js'

const GSD = '@opengsd/gsd-core@1.14.0'
const BOUNDS = { memory: 1, miss: 2, growth: 12, product: 6 }

const home = scratch()
writeFiles(home, { 'package.json': { private: true }, 'empty.cjs': '' })
const install = `npm install --ignore-scripts --no-audit --no-fund --loglevel=error ${GSD} "${PROJECT}"`
execSync(install, { cwd: home, stdio: 'inherit' })
const gsd = join(home, 'node_modules/@opengsd/gsd-core/gsd-core/bin/gsd-tools.cjs')

const hooked = checkout({})
spawnSync(process.execPath, [CLI, 'init', '--hook'], { cwd: hooked })
const { hooks } = JSON.parse(readFileSync(join(hooked, '.claude/settings.json'), 'utf8'))
/** The hook as `init` installs it, and as an agent starts it. */
const INSTALLED = {
  command: hooks.PostToolUse[0].hooks[0].command,
  env: { PATH: [dirname(process.execPath), join(home, 'node_modules/.bin')].join(delimiter) },
}

function once({ program, command, root, rows, status, phase = '1', flags = [], event, answer, env }) {
  const output = join(home, 'output.json')
  const descriptor = openSync(output, 'w')
  const preload = join(PROJECT, 'bench/peak-memory.cjs')
  const call = event ? ['hook'] : ['check', 'verify-command-paths', phase, '--raw', ...flags]
  const stdio = [event ? 'pipe' : 'ignore', descriptor, 'inherit', 'pipe']
  const options = { cwd: root, stdio, input: event && JSON.stringify(event), env }
  const start = performance.now()
  const result = command
    ? spawnSync(command, { ...options, shell: true })
    : spawnSync(process.execPath, ['--require', preload, program, ...call], options)
  const seconds = (performance.now() - start) / 1000
  closeSync(descriptor)
  return {
    seconds,
    mib: Number(result.output[3]) / 1024,
    verify: () => (event ? assert.match(readFileSync(output, 'utf8'), answer) : verify(output, rows, status)),
  }
}

/** A program that gave up early would look fast. */
function verify(output, rows, status) {
  if (rows === 0) return
  const { commands } = JSON.parse(readFileSync(output, 'utf8'))
  const found = commands.filter((row) => row.status === status).length
  if (found !== rows) throw new Error(`expected ${rows} rows that are ${status}, got ${found}`)
}

/** The medians of each contender, after a run that warms the caches. */
function inTurns(rounds, contenders) {
  for (const contender of contenders) once(contender).verify()
  const runs = Array.from({ length: rounds }, () => contenders.map(once))
  const median = (index, key) => runs.map((round) => round[index][key]).sort((a, b) => a - b)[rounds >> 1]
  for (const root of new Set(contenders.map(({ root }) => root))) rmSync(dirname(root), { recursive: true })
  return contenders.map((_, index) => ({ seconds: median(index, 'seconds'), mib: median(index, 'mib') }))
}

function printRow(label, [a, b], bounds) {
  const ratios = [b.seconds / a.seconds, b.mib / a.mib]
  const holds = ratios.every((ratio, index) => ratio <= bounds[index])
  const figures = [a, b].map(({ seconds, mib }) => `${seconds.toFixed(2)} s, ${mib.toFixed(0)} MiB`)
  console.log(
    `| ${[label, ...figures, ...ratios.map((ratio) => ratio.toFixed(2))].join(' | ')} |${holds ? '' : ' over its bound'}`,
  )
  if (!holds) process.exitCode = 1
}

console.log(`\nNode ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0].model}\n`)
console.log('| Plans | GSD 1.14.0 | plan-probe | Time ratio | Memory ratio |')
for (const [plans, rounds, bound] of [
  [10, 41, 0.7],
  [3000, 9, 0.85],
]) {
  const phase = { root: generate('clean', plans), rows: 3 * plans, status: 'ok' }
  const medians = inTurns(
    rounds,
    [gsd, CLI].map((program) => ({ ...phase, program })),
  )
  printRow(plans, medians, [bound, BOUNDS.memory])
}

console.log('\n| Plans | A bare start of Node | plan-probe | Time ratio | Memory ratio |')
const small = { root: generate('clean', 10), rows: 30, status: 'ok', program: CLI }
printRow(10, inTurns(101, [{ ...small, rows: 0, program: join(home, 'empty.cjs') }, small]), [Infinity, Infinity])

console.log('\n| The hook, after a write of | A bare start of Node | plan-probe | Time ratio | Memory ratio |')
for (const [label, file, answer, bound] of [
  ['a source file', 'web/src/cart.ts', /^$/, 1.2],
  ['a new plan that is sound', planPath('02'), /^$/, 4],
  ['a new plan with a blocker', planPath('03'), /missing_dir/, 4],
]) {
  const root = writeFiles(generate('clean', 10), { '.plan-probe.yml': 'checks: extended\nscope: new\n' })
  commitAll(root)
  const sound = readFileSync(join(root, PLAN), 'utf8').replace(' 2>&1 | tail -5', '')
  writeFiles(root, { [planPath('02')]: sound, [planPath('03')]: sound + planOf('cd gone && npm test') })
  const tool_input = { file_path: join(root, file), content: sound }
  // A variable such as NODE_EXTRA_CA_CERTS slows a bare start, and would flatter the ratio.
  const hook = {
    env: {},
    root,
    program: CLI,
    answer,
    event: { hook_event_name: 'PostToolUse', tool_name: 'Write', cwd: root, tool_input },
  }
  const bare = { root, env: {}, rows: 0, program: join(home, 'empty.cjs') }
  const [start, direct, installed] = inTurns(101, [bare, hook, { ...hook, ...INSTALLED }])
  printRow(label, [start, direct], [bound, Infinity])
  console.log(
    `| … as installed | | ${installed.seconds.toFixed(2)} s | ${(installed.seconds / start.seconds).toFixed(2)} | |`,
  )
}

console.log('\n| Beside 1,100 executed plans | A sound plan | One missing folder | Time ratio | Memory ratio |')
for (const checks of ['core', 'extended']) {
  const run = { program: CLI, phase: '111', flags: ['--checks', checks], rows: 1 }
  const sound = { ...run, root: generateHistory('cd web && npm test'), status: 'ok' }
  const missing = { ...run, root: generateHistory('cd storefront && npm test'), status: 'broken' }
  printRow(checks, inTurns(21, [sound, missing]), [BOUNDS.miss, BOUNDS.miss])
}

console.log('\n| Targets | 3,000 plans | 30,000 plans | Time ratio | Memory ratio |')
for (const [workload, status] of [
  ['clean', 'ok'],
  ['promised', 'pending_creation'],
]) {
  const sizes = [3000, 30_000].map((plans) => ({
    program: CLI,
    root: generate(workload, plans),
    rows: 3 * plans,
    status,
  }))
  printRow(workload, inTurns(3, sizes), [BOUNDS.growth, BOUNDS.growth])
}

console.log('\n| Repository | 200 packages | 2,000 packages | Time ratio | Memory ratio |')
const monorepos = [200, 2000].map((packages) => {
  return {
    program: CLI,
    flags: ['--checks', 'extended'],
    root: generateMonorepo(packages),
    rows: 4 * packages,
    status: 'ok',
  }
})
printRow('100 files a package', inTurns(3, monorepos), [BOUNDS.growth, BOUNDS.growth])

// By the clock, since work that nobody charges to the budget is what this looks for. A product would grow 16 times.
console.log('\n| Two sizes at once | At that size | Both at four times | Time ratio | Memory ratio |')
for (const [label, filesOf] of Object.entries(PRODUCTS)) {
  const sizes = [1, 4].map((scale) => ({
    program: CLI,
    flags: ['--checks', 'extended'],
    root: checkout(filesOf(scale)),
    rows: 0,
  }))
  printRow(label, inTurns(3, sizes), [BOUNDS.product, BOUNDS.product])
}
rmSync(home, { recursive: true })
