import { describe, expect, test } from 'vitest'
import { memoryDisk, probeFiles, rowOf } from '../support/memory.js'
import { PLAN, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'
import { expectValidReport } from '../support/schema.js'

describe('a row', () => {
  test('says what was named, where it led and what was missing', () => {
    expect(rowOf('cd libs &amp;&amp; cd "uix" &amp;&amp; npm test')).toEqual({
      command: 'cd libs &amp;&amp; cd "uix" &amp;&amp; npm test',
      status: 'broken',
      severity: 'blocker',
      reason: 'missing_dir',
      form: 'cd',
      rawTarget: 'uix',
      target: 'libs/uix',
      manifest: null,
      script: null,
      sentinel: false,
      base: '.',
      plan: '01-01-PLAN.md',
      task: 'A task',
      file: PLAN,
      line: 10,
      column: 22,
      checked: ['directory'],
      findings: [
        {
          reason: 'missing_dir',
          severity: 'blocker',
          message:
            'The directory "uix" (which resolves to "libs/uix") is not in the checkout. No earlier task or plan declares it in <files> or files_modified.',
          rawTarget: 'uix',
          target: 'libs/uix',
          line: 10,
          column: 45,
          endColumn: 48,
          related: [{ file: PLAN, line: 10, column: 25, endColumn: 29, note: 'enters "libs"' }],
        },
      ],
    })
  })

  test('that is clean says what was checked', () => {
    const checked = { form: 'prefix', rawTarget: './web', target: 'web', manifest: 'package.json', script: 'lint' }
    expect(rowOf('npm --prefix=./web run lint')).toMatchObject({ ...checked, severity: 'none', findings: [] })
    expect(rowOf('MISSING')).toMatchObject({ sentinel: true, form: null, target: null })
  })

  test('repeats its worst finding, the first among equals', () => {
    const row = rowOf('npm --prefix web run a && npm --prefix docs test && npm --prefix gone test')
    expect(row.findings.map(({ reason }) => reason)).toEqual(['script_missing', 'no_manifest', 'missing_dir'])
    expect(row).toMatchObject({ reason: 'no_manifest', target: 'docs', manifest: 'package.json' })
  })

  test('never gives the spelling that exists', () => {
    expect(JSON.stringify(rowOf('cd Web'))).not.toContain('web')
  })
})

test.each([
  [[], 'not_applicable'],
  [['ls', 'cd web'], 'ok'],
  [['cd web', 'cd fresh'], 'pending_creation'],
  [['cd fresh', 'cd $X'], 'unresolvable'],
  [['cd $X', 'cd gone'], 'broken'],
])('the status of %j is %s', (commands, status) => {
  const report = probeFiles({ ...repo, [PLAN]: plan(commands.map((command) => task(command, 'fresh/')).join('')) })
  expect(report.status).toBe(status)
  expectValidReport(report)
})

describe('silencing', () => {
  const commented = (comment, command = 'cd gone') =>
    probeFiles({ ...repo, [PLAN]: `${comment}\n${task(command)}${task(command)}` })

  test('by comment holds for the next command, and keeps the finding', () => {
    const report = commented('<!-- plan-probe-ignore missing_dir: the deploy job mounts it -->')
    expect(report.commands).toMatchObject([
      { severity: 'none', reason: null, findings: [{ severity: 'none', suppressed: 'the deploy job mounts it' }] },
      { severity: 'blocker' },
    ])
    expectValidReport(report)
  })

  test.each([
    '<!-- plan-probe-ignore missing_dir -->',
    '<!-- plan-probe-ignore missing_dir:  -->',
    '<!-- plan-probe-ignore no_manifest: another reason -->',
    '`<!-- plan-probe-ignore missing_dir: a mention -->`',
  ])('does not happen with %s', (comment) => {
    expect(commented(comment).counts.blocker).toBe(2)
  })

  test('by comment does not reach beyond its task', () => {
    expect(commented('<task><!-- plan-probe-ignore missing_dir: mounted --></task>').counts.blocker).toBe(2)
  })

  test("leaves the row's other findings", () => {
    const row = rowOf('npm --prefix gone test; npm --prefix web run nope', { ignore: ['missing_dir'] })
    expect(row).toMatchObject({ status: 'ok', reason: 'script_missing' })
  })
})

describe('prior_verify_commands', () => {
  const priorOf = (file, files, options) =>
    probeFiles({ ...repo, [file]: '', ...files }, { only: [file], ...options }).phases[0].prior_verify_commands
  const marked = (...phases) => Object.fromEntries(phases.map((file) => [file, planOf(`run ${file}`)]))

  test('are those that resolve today, each once', () => {
    const text = planOf('cd web && npm test', 'cd web &amp;&amp; npm test', 'MISSING', 'cd gone', 'cd $X')
    const entry = { phase: '01', plan: PLAN, task: 'A task', executed: true }
    expect(priorOf(planPath('02'), { [PLAN]: text, [summaryOf(PLAN)]: '' })).toEqual([
      { ...entry, command: 'cd web && npm test', status: 'ok' },
      { ...entry, command: 'cd $X', status: 'unresolvable' },
    ])
  })

  test('leave out under core what extended blocks, and so reach an earlier phase', () => {
    const files = { [PLAN]: planOf('cd web'), [planPath('02')]: planOf('make -C nowhere test') }
    expect(priorOf(planPath('03'), files, { checks: 'core' })).toMatchObject([{ command: 'cd web' }])
  })

  test('leave out what the settings raise to a blocker', () => {
    expect(priorOf(planPath('02'), { [PLAN]: planOf('cd Web') }, { severity: { case_mismatch: 'blocker' } })).toEqual(
      [],
    )
  })

  test('leave out a blocker that is silenced', () => {
    expect(priorOf(planPath('02'), { [PLAN]: planOf('cd gone') }, { ignore: ['missing_dir'] })).toEqual([])
  })

  test('leave out what is warned about, and put what could not be checked last', () => {
    const text = planOf('cd /opt', 'ls', 'pnpm -F gone test', 'cd web && npm run nope', 'cd web')
    const commands = priorOf(planPath('02'), { [PLAN]: text }, { checks: 'extended', ignore: ['script_missing'] })
    expect(commands.map(({ command }) => command)).toEqual(['cd web', 'ls', 'cd /opt'])
  })

  test.each([
    ['passed', 0],
    ['gaps_found', 1],
  ])('of a phase that is %s hold %i commands on a promise', (status, count) => {
    const verified = { '.planning/phases/01-work/VERIFICATION.md': `---\nstatus: ${status}\n---\n` }
    expect(priorOf(planPath('02'), { ...verified, [PLAN]: task('cd fresh', 'fresh/a') })).toHaveLength(count)
  })

  test('leave out what an archived phase only promised', () => {
    expect(priorOf(PLAN, { '.planning/archive/01-old/PLAN.md': task('cd fresh', 'fresh/a') })).toEqual([])
  })

  test('are at most twenty', () => {
    const commands = Array.from({ length: 30 }, (_, index) => `run ${index}`)
    expect(priorOf(planPath('02'), { [PLAN]: planOf(...commands) })).toHaveLength(20)
  })

  test('follow the order of phases and milestones', () => {
    const archived = ['v1.9-phases/07', 'v1.10-phases/01', 'v1.10-phases/02'].map(
      (at) => `.planning/milestones/${at}-x/PLAN.md`,
    )
    const order = [
      ...archived,
      ...['1', '2', '2.1', '2.10', 'CK-07', '10', '12', '12A'].map((phase) => planPath(phase)),
    ]
    const before = order.map((file) => priorOf(file, marked(...order))[0]?.plan)
    expect(before).toEqual([undefined, ...order.slice(0, -1)])
  })

  test('reach past phases with none, and are none for a quick plan', () => {
    const files = { ...marked(PLAN), [planPath('02')]: planOf('cd gone'), '.planning/phases/03-empty/': '' }
    expect(priorOf(planPath('04'), files)).toMatchObject([{ plan: PLAN }])
    expect(priorOf('.planning/quick/9-fix/9-PLAN.md', files)).toEqual([])
  })
})

test('a changed plan is probed without a walk of the repository', () => {
  const disk = memoryDisk({ ...repo, [PLAN]: planOf('cd web && pnpm vitest && npm test', 'cd gone') })
  probeFiles({}, { disk, only: [PLAN], checks: 'extended' })
  expect(disk.touched).toContain('/ws/repo/web')
  expect(disk.touched.filter((path) => /libs|docs/.test(path))).toEqual([])
})

test.each(['core', 'extended'])('under %s, prior commands leave out the useless and lead with the sound', (checks) => {
  const commands = [
    'cd $X',
    'pwd',
    'cd web && npm test | tail -5',
    'echo done',
    'cd web && npx vitest -x',
    'cd web && npm run lint',
  ]
  const severity = { failure_hidden: 'warning' }
  const { phases } = probeFiles({ ...repo, [PLAN]: planOf(...commands), [planPath('02')]: '' }, { checks, severity })
  expect(phases[1].prior_verify_commands.map(({ command }) => commands.indexOf(command))).toEqual([5, 2, 1, 0])
})

describe('a prior command', () => {
  const priorOf = (files, options) =>
    probeFiles({ ...repo, ...files, [planPath('02')]: '' }, options)
      .phases.at(-1)
      .prior_verify_commands.map(({ command }) => command)

  test('that is sound comes before twenty that are not checked', () => {
    const unchecked = Array.from({ length: 25 }, (_, n) => `run ${n}`)
    expect(priorOf({ [PLAN]: planOf(...unchecked), [planPath('01', '02')]: planOf('cd web') })).toEqual([
      'cd web',
      ...unchecked.slice(0, 19),
    ])
  })

  test.each([
    ['cd /ws/repo/web', {}, true],
    ['cd /ws/repo/web', { severity: { absolute_path: 'blocker' } }, false],
    ['cd web && npm test | tail', { severity: { failure_hidden: 'blocker' } }, false],
    ['cd web && cat gone.txt', { checks: 'core' }, false],
    ['cd web && cat gone.txt', {}, false],
  ])('%s under %j is kept: %s', (command, options, isKept) => {
    expect(priorOf({ [PLAN]: planOf(command) }, { checks: 'extended', ...options })).toEqual(isKept ? [command] : [])
  })

  test('is kept despite an unused comment, and is not taken from a misnamed plan', () => {
    const files = {
      [PLAN]: `<!-- plan-probe-ignore a: b -->${planOf('cd web')}`,
      [PLAN.replace('01-PLAN', 'PLAN-x')]: planOf('cd api'),
    }
    expect(priorOf(files)).toEqual(['cd web'])
  })
})

test.each([
  ['cd web && cd src', { target: 'web/src' }],
  ['cd web && cat tsconfig.json && cd src && cat cart.test.ts', { target: 'web/src', form: 'cd' }],
  ['cd engine && cargo test && cd ../web && npm test', { script: 'test', target: 'web' }],
  ['cd $X; echo (a)', { findings: [{ reason: 'dynamic_path' }] }],
  ['cat a.txt b.txt', { findings: [{ target: 'a.txt' }, { target: 'b.txt' }] }],
  ['cd docs && npm run check && npm run e2e:all -w web', { reason: 'manifest_inherited' }],
  ['pwd &&\n  cd gone', { findings: [{ line: 11, column: 6 }] }],
  ['cd /a/b', { findings: [{ checkableWith: 'root-aliases' }, {}] }],
])('the row of %j', (command, expected) => {
  expect(probeFiles({ ...repo, [PLAN]: planOf(command) }, { checks: 'extended' }).commands[0]).toMatchObject(expected)
})

test('a reason that is turned off is silenced, and each task that promises is named', () => {
  const text = task('', 'a.txt', 'A') + task('cat a.txt b.txt; cd $X', 'b.txt', 'B')
  const [row] = probeFiles({ [PLAN]: text }, { checks: 'extended', severity: { dynamic_path: 'off' } }).commands
  expect(row).toMatchObject({
    findings: [{ suppressed: 'ignored by the settings' }],
    promisedBy: [{ task: 'A' }, { task: 'B' }],
  })
})
