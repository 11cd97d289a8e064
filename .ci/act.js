// The part of .ci/runner that runs inside the loopback-only namespace.
import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { HEAD, changed, pullRequest } from '../__tests__/support/action.js'
import { PROJECT, checkout, commitAll, git, run, writeFiles } from '../__tests__/support/disk.js'
import { RUNTIME_TOKEN, TOKEN, startGitHub } from '../__tests__/support/github.js'
import { planOf } from '../__tests__/support/plans.js'
import { SAMPLE_PLAN, sampleFiles, samplePlans } from '../__tests__/support/sample.js'

assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'run this through .ci/runner')

/** A page's whole workflows, with the action at a local path. That also has actionlint check its inputs. */
function workflowsOf(page) {
  const blocks = readFileSync(join(PROJECT, page), 'utf8').matchAll(/^```yaml\n(name:.*?)^```/gms)
  return Array.from(blocks, ([, text]) => text.replace(/\S+\/plan-probe@v1/, './action\n        id: probe'))
}

const OUTPUT_STEP = `      - if: always()
        run: echo "node $(node --version), status \${{ steps.probe.outputs.status }}"
`
const [workflow] = workflowsOf('README.md')
const recipes = workflowsOf('docs/action.md').map((text, index) => [`recipe-${index}.yml`, text])

async function runWorkflow(plans) {
  const root = checkout({ ...sampleFiles, ...plans, '.github/workflows/plans.yml': workflow + OUTPUT_STEP })
  for (const path of ['action.yml', 'dist/action']) {
    cpSync(join(PROJECT, path), join(root, 'action', path), { recursive: true })
  }
  writeFiles(root, { ...Object.fromEntries(recipes), '../event.json': pullRequest(1) })
  commitAll(root)
  git(root, 'remote', 'add', 'origin', 'https://github.com/o/r.git')
  const lint = await run('actionlint', ['.github/workflows/plans.yml', ...recipes.map(([name]) => name)], { cwd: root })
  assert.equal(lint.exit, 0, lint.stdout + lint.stderr)

  const github = await startGitHub({ files: Object.entries(plans).map(([name, text]) => changed(name, text)) })
  const env = {
    GITHUB_API_URL: github.url,
    ACTIONS_RESULTS_URL: `${github.url}/`,
    ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
  }
  const { exit, stdout, stderr } = await run(
    'act',
    [
      ...['pull_request', '-C', root, '-e', join(root, '../event.json'), '-P', 'ubuntu-latest=-self-hosted'],
      ...['--no-cache-server', '--action-offline-mode', '--container-daemon-socket', '-'],
      ...['--artifact-server-addr', '127.0.0.1', '-s', `GITHUB_TOKEN=${TOKEN}`],
      ...Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ],
    { timeout: 120_000 },
  )
  github.stop()
  return { exit, log: stdout + stderr, github }
}

for (const [plans, exit, status, conclusion] of [
  [samplePlans, 1, 'broken', 'failure'],
  [{ [SAMPLE_PLAN]: planOf('cd web && npm run e2e') }, 0, 'ok', 'success'],
]) {
  const { log, github, ...job } = await runWorkflow(plans)
  assert.match(log, new RegExp(`node v24\\.\\S+, status ${status}`))
  assert.equal(job.exit, exit, log)
  assert.deepEqual(
    github.checkRuns.map((check) => [check.head_sha, check.conclusion]),
    [[HEAD, conclusion]],
  )
  assert.equal(github.checkRuns[0].annotations[0].path, SAMPLE_PLAN)
  assert.equal(github.artifacts.length, 1, log)
  console.log(`under act on Node 24: status ${status}, exit ${exit}, check run ${conclusion}, report uploaded`)
}
