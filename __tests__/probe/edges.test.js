import { expect, test } from 'vitest'
import { probeFiles, rowOf, verdictsOf } from '../support/memory.js'
import { PLAN, link, planOf, planPath, repo, task } from '../support/plans.js'

const [real, sample] = [task('cd web'), task('cd gone')]
const fenced = (text, open = '```xml', close = '```') => `\n${open}\n${text}\n${close}\n`

test.each([
  ['a task', real + fenced(sample), ['ok']],
  ['a bare command, first', fenced('<automated>cd gone</automated>', '~~~', '~~~') + real, ['ok']],
  ['a fence within', real + fenced(fenced('x') + sample, '````', '````'), ['ok']],
  ['a task with a block of its own', real + fenced(sample.replace('Do it.', fenced('x'))), ['ok']],
  ['all tasks', fenced(real + sample), ['ok', 'missing_dir']],
  ['all tasks, and a command outside', `${fenced(sample)}<automated>cd web</automated>`, ['missing_dir', 'ok']],
  ['all commands', task('') + fenced(sample), ['missing_dir']],
  ['a fence that is not closed', `${real}\n\`\`\`xml\n${sample}`, ['ok', 'missing_dir']],
  ['a stray fence before a block', `${real}\n\`\`\`\n${sample}${fenced('x')}`, ['ok', 'missing_dir']],
  ['a stray fence before a bare block', `${real}\n\`\`\`\n${sample}${fenced('x', '```')}`, ['ok', 'missing_dir']],
  [
    'stray fences in two actions',
    [real, sample, real].join('').replaceAll('Do it.', '\n```\n'),
    ['ok', 'missing_dir', 'ok'],
  ],
  [
    'a command in a real task',
    real + task('').replace('<automated></automated>', fenced('<automated>cd gone</automated>')),
    ['ok', 'missing_dir'],
  ],
])('a fence around %s', (_, text, verdicts) => {
  expect(verdictsOf({ [PLAN]: text })).toEqual(verdicts)
})

test.each([
  ['.planning', '../store', 'phases/01-work/', 'broken'],
  ['.planning/phases', '../../store', '01-work/', 'broken'],
  ['.planning/phases/01-work', '../../../store', '', 'broken'],
  ['.planning', '../absent', '', 'unresolvable'],
  ['.planning/phases', '/elsewhere', '', 'unresolvable'],
  ['docs/other', '../../store', '', 'not_applicable'],
])('%s as a link to %s', (path, target, below, status) => {
  const files = { [path]: link(target), [`../store/${below}01-01-PLAN.md`]: planOf('cd gone') }
  const report = probeFiles(files, { workspace: '/ws' })
  expect([report.status, report.plans.map(({ file }) => file)]).toEqual([status, status === 'broken' ? [PLAN] : []])
})

test.each([
  ['Write a script under\n    `tools/scan.js`.', 'pending_creation'],
  ['Do not\n  create tools/scan.js.', 'path_missing'],
  ['Write a test\n\ntools/scan.js is the model', 'path_missing'],
  ['- Write a test\n- tools/scan.js is the model', 'path_missing'],
])('the action %j', (action, verdict) => {
  expect(verdictsOf({ [PLAN]: task('node tools/scan.js').replace('Do it.', action) }, { checks: 'extended' })).toEqual([
    verdict,
  ])
})

const files = {
  'um/mix.exs': '[apps_path: "services"]',
  'um/services/pay/test/a_test.exs': '',
  'ws/Cargo.toml': '[package]\nname = "top"\n[features]\nfast = []\n',
  'ws/helper/Cargo.toml': '[package]\nname = "helper"\n',
}
test.each([
  ['cd um && mix test test/a_test.exs', null],
  ['cd um && mix test test/b_test.exs', 'path_missing'],
  ['cd engine && cargo run --bin engine serve --features nope -p 8080', null],
  ['cd engine && cargo run --features nope serve', 'invalid_arguments'],
  ['cd docs && cargo run --mystery json --manifest-path ../engine/Cargo.toml', null],
  ['cd engine && cargo check --lib --all-targets', null],
  ['cd ws && cargo test -p helper --features fast', null],
  ['cd ws && cargo test -p helper --features slow', 'invalid_arguments'],
  ['cd ws/helper && cargo test --features fast', 'invalid_arguments'],
  [`cd proxy && go test ./cmd -run '${'Nope|'.repeat(100)}Nope'`, null],
])('%s gives %s', (command, reason) => {
  expect(rowOf(command, { files, checks: 'extended' }).reason).toBe(reason)
})

test("a checkpoint's echo is no finding, and no prior command", () => {
  const text = ['echo look', 'cd web && npm test'].map((command) =>
    task(command).replace('auto"', 'checkpoint:human-verify"'),
  )
  const report = probeFiles({ ...repo, [PLAN]: text.join(''), [planPath('02')]: '' }, { checks: 'extended' })
  expect(report.commands[0].findings).toEqual([])
  expect(report.phases[1].prior_verify_commands).toMatchObject([{ command: 'cd web && npm test' }])
})
