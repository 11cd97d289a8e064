// `gsd_run plan-probe …` is the CLI beside this file, with its output and its exit code.
const { spawnSync } = require('node:child_process')
const { join } = require('node:path')

exports.route = ({ args, cwd }) => {
  const env = { ...process.env, PLAN_PROBE_COMMAND: 'gsd_run plan-probe' }
  const { status } = spawnSync(process.execPath, [join(__dirname, 'index.js'), ...args.slice(1)], {
    cwd,
    env,
    stdio: 'inherit',
  })
  process.exitCode = status ?? 2
}
