// The related places of a finding, each as the text that it marks.
import { describe, expect, test } from 'vitest'
import { renderForAgent } from '../../src/render/agent.ts'
import { annotationsOf, logLinesOf } from '../../src/render/annotations.ts'
import { toSarif } from '../../src/render/sarif.ts'
import { renderSummary } from '../../src/render/summary.ts'
import { probeBetween, probeFiles } from '../support/memory.js'
import { terminalOf } from '../support/picture.js'
import { PLAN, plan, planOf, planPath, repo, task } from '../support/plans.js'
import { expectValidReport } from '../support/schema.js'

const json = (data) => JSON.stringify(data, null, 2)
const files = {
  ...repo,
  'package.json': json({ name: 'store', workspaces: ['web', 'ui'], packageManager: 'pnpm@9.1.0', scripts: {} }),
  'ui/package.json': json({
    name: 'ui',
    scripts: { vitest: 'x', test: 'vitest' },
    devDependencies: { vitest: '^4.1.0' },
  }),
  'ui/tsconfig.json': '// "files" are below\n{\n  "references": [{}],\n  "files": []\n}',
  'py/pytest.ini': '[pytest]\n# --cov-fail-under was 9\naddopts = --cov\n  --cov-fail-under=80\n',
  'py/test_a.py': '',
  'rc/pytest.ini': '[pytest]\naddopts = --cov\n',
  'rc/.coveragerc': '[report]\nfail_under = 90\n',
  'rc/test_a.py': '',
  'infra/Makefile': 'all:\n',
}
const options = { checks: 'extended', severity: { failure_hidden: 'warning' } }
const reportOn = (text, more) => probeFiles({ ...files, [PLAN]: text, ...more }, { ...options, only: [PLAN] })

function marked(text, more) {
  const all = { ...files, [PLAN]: text, ...more }
  const report = reportOn(text, more)
  expectValidReport(report)
  return (report.commands[0].findings[0].related ?? []).map(({ file, line, column, endColumn }) => {
    const name = file === PLAN ? '' : file
    return line ? `${name}:${line} ${all[file].split('\n')[line - 1].slice(column - 1, endColumn - 1)}` : name
  })
}

test.each([
  ['cd gone', []],
  ['cd web &&\n  cd web', [':10 web']],
  ['cd libs && pushd ui &&\n  cat gone.md', [':10 ui']],
  ['cd web && npx vitest run gone', [':10 web']],
  ['cd web && ! grep -q a gone.md', [':10 web']],
  ['cd docs && npm test', [':10 docs', 'package.json']],
  ['cd ui && npm run nope', ['ui/package.json:3 "scripts"']],
  ['npm -w ui run nope', ['ui/package.json:3 "scripts"']],
  ['make -C infra nope', ['infra/Makefile']],
  ['npm -w nope test', ['package.json:3 "workspaces"']],
  ['cd engine && cargo test -p nope', ['engine/Cargo.toml:2 name']],
  ['cd engine && cargo test --test nope', ['engine/Cargo.toml']],
  ['cd engine && cargo test --features nope', ['engine/Cargo.toml']],
  ['cd ui && npx vitest --reporter=basic', ['ui/package.json:8 "vitest"']],
  ['cd ui && npm test -- --reporter=basic', ['ui/package.json:5 "test"', 'ui/package.json:8 "vitest"']],
  ['cd ui && pnpm test --run', ['package.json:7 "packageManager"']],
  ['cd ui && npx tsc', ['ui/tsconfig.json:4 "files"']],
  ['cd web && npx tsc src/cart.test.ts', ['web/tsconfig.json']],
  ['cd py && pytest test_a.py', ['py/pytest.ini:4 --cov-fail-under']],
  ['cd rc && pytest test_a.py', ['rc/.coveragerc:2 fail_under']],
  ['cd api && pytest -n 2', ['api/pyproject.toml']],
  ['cd web && npm test |\n  tail -5', [':10 npm', ':11 tail -5']],
  ['cd web && npm test\n  pwd', [':11 pwd']],
])('%j', (command, places) => {
  expect(marked(planOf(command))).toEqual(places)
})

test.each([
  [
    'a later task',
    plan(task('cd fresh') + task('true', 'a.ts,\nfresh/a.ts', 'Write fresh/a.ts')),
    {},
    [':15 fresh/a.ts'],
  ],
  ['braces', plan(task('cd fresh') + task('true', '{fresh,b}/a.ts')), {}, [':14 <files>']],
  ...[planPath('01', '02'), planPath('02')].map((file) => [
    file,
    planOf('cd fresh'),
    { [file]: plan('', 'wave: 2\nfiles_modified:\n  - fresh/a.ts') },
    [`${file}:4 fresh/a.ts`],
  ]),
])('a declaration in %s', (_, text, more, places) => {
  expect(marked(text, more)).toEqual(places)
})

test('each line that dictates the comment', () => {
  const action = 'Write:\n```ts\n  // No eval.\nconst a = 1\nrun() // Still no eval.\n```\n'
  const text = task('! grep -q eval web/a.ts', 'web/a.ts').replace('Do it.', action)
  expect(marked(text)).toEqual([':6 // No eval.', ':8 run() // Still no eval.'])
})

test('evidence that has moved makes no finding new, and a silenced finding has none', async () => {
  const before = { ...files, [PLAN]: planOf('cd py && pytest test_a.py') }
  const after = { ...before, [PLAN]: `\n${before[PLAN]}`, 'py/pytest.ini': `\n${files['py/pytest.ini']}` }
  const [finding] = (await probeBetween(before, after, { scope: 'new' })).commands[0].findings
  expect([finding.severity, finding.related]).toEqual(['none', undefined])
})

test.each([
  ['cd web && npm test && cd web', /^The command is by then already in "web"\. The directory "web" .* checkout\.$/],
  ['cd web && cd gone', /^The directory .* declares it in <files> or files_modified\.$/],
  [String.raw`cat src/\\[id\\]/a.ts`, /since its backslashes are read as separators/],
  [
    'cd web && npm test && grep -q a package.json && echo FAIL || echo OK',
    /^No step can fail this command: if npm or grep fails/,
  ],
  ['npm -w web test || true; curl a', /^If npm fails/],
])('the message for %s', (command, message) => {
  expect(reportOn(planOf(command)).commands[0].findings[0].message).toMatch(message)
})

describe('each rendering shows them', () => {
  const text = planOf('cd web && cd web', 'cd py && pytest test_a.py')
  const report = reportOn(text)
  const floor = 'py/pytest.ini:4 sets the coverage floor'

  test('the terminal', () => {
    const output = terminalOf({ ...files, [PLAN]: text }, options)
    expect(output).toContain(
      [
        '10 | <verify><automated>cd web && cd web</automated></verify>',
        '   |                       --- enters "web"',
        '   |                                 ^^^',
      ].join('\n  '),
    )
    expect(output).toContain(`= ${floor}`)
  })

  test('the Action', () => {
    expect(annotationsOf(report)[1].message.split('\n')[1]).toBe(`Related: ${floor}`)
    expect(logLinesOf(report)).toContain(`  related: ${floor}`)
    expect(renderSummary({ report, filesUrl: 'u' }, 65_535)).toContain(
      '[py/pytest.ini:4](u/py/pytest.ini?plain=1#L4) sets the',
    )
  })

  test('SARIF', () => {
    expect(toSarif(report, '1').runs[0].results[1].relatedLocations).toMatchObject([
      { physicalLocation: { artifactLocation: { uri: 'py/pytest.ini' }, region: { startLine: 4 } } },
    ])
  })

  test('the hook, which cuts a long command around its fault', () => {
    expect(renderForAgent([{ report }])).toContain(floor)
    const long = `cd web &amp;&amp; ls ${'src '.repeat(200)}&amp;&amp; cd web && pwd && ls ${'src '.repeat(200)}`
    expect(renderForAgent([{ report: reportOn(planOf(long)) }])).toContain('&& cd web && pwd')
  })
})

test('a finding has ten places at most', () => {
  const action = `Write:\n~~~ts\n${'// no eval\n'.repeat(12)}~~~\n`
  expect(marked(task('! grep -q eval web/a.ts', 'web/a.ts').replace('Do it.', action))).toHaveLength(10)
})
