import Ajv from 'ajv'
import { format, resolveConfig } from 'prettier'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { Tree } from '../src/probe/repo/tree.ts'
import { DECLARATIONS } from '../src/settings/table.ts'
import { loadSettings } from '../src/settings/load.ts'
import { aliasesOf, memoryDisk, rowOf, verdictOf } from './support/memory.js'
import { PLAN, link, plan, planOf, repo, task } from './support/plans.js'

const FILE = '.plan-probe.yml'
const load = async (text, overrides = {}, files = { [FILE]: text }) => {
  const disk = memoryDisk({ ...repo, '../other/a.yml': '', out: link('../other'), ...files }, { workspace: '/ws' })
  const given = Object.entries(overrides).map(([key, value]) => [key, [{ where: `--${key}`, value }]])
  return loadSettings(new Tree(disk), new Map(given))
}

/** A file of the first format, which every later release must read in the same way. */
const FULL = `# Ours
checks: extended
scope: affected
plans:
  - '**/*-PLAN.md'
  - '!old'
project-root: ./web/
root-aliases: ['/Users/*/store', 'D:\\store', '**/store']
ignore: [outside_root]
severity:
  script_missing: blocker
  case_mismatch: off
`
const READ = {
  checks: 'extended',
  scope: 'affected',
  plans: ['**/*-PLAN.md', '!old'],
  projectRoot: 'web',
  rootAliases: ['/Users/*/store', 'D:\\store', '**/store'],
  ignore: ['outside_root'],
  severity: { script_missing: 'blocker', case_mismatch: 'off' },
}

describe('the settings file', () => {
  test.each([
    ['as it is', FULL],
    ['with CR alone', FULL.replaceAll('\n', '\r')],
    ['with a BOM and CRLF', `\ufeff${FULL.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${FULL}`, 'utf16le')],
    ['in another letter case', FULL.replace('checks: extended', 'Checks: Extended').replace('off', 'OFF')],
    ['with a value in place of a list', FULL.replace('[outside_root]', 'outside_root')],
    ["with a workflow's block of lines", FULL.replace('severity:', 'severity: |')],
  ])('is read %s', async (_, text) => {
    expect(await load(text)).toEqual(READ)
  })

  test('may end in .yaml', async () => {
    expect(await load('', {}, { '.plan-probe.yaml': FULL })).toEqual(READ)
  })

  test.each(['', '# nothing\n', '---\n', 'ignore:\nseverity:\nchecks:\n'])('%j sets nothing', async (text) => {
    expect(await load(text)).toEqual(await load('', {}, {}))
  })

  test('gives way to an override, key by key', async () => {
    const settings = await load(FULL, { checks: 'core', severity: 'stale_target=blocker', 'project-root': '../other' })
    expect(settings).toEqual({
      ...READ,
      checks: 'core',
      severity: { stale_target: 'blocker' },
      projectRoot: '../other',
    })
  })

  test.each([
    ['checks: core\nroot_alias: /x', ':2: Unknown key "root_alias". Allowed: checks, scope'],
    ['report-path: /etc/x', ':1: Unknown key "report-path"'],
    ['__proto__: x', ':1: Unknown key'],
    ['checks: full', ':1: "checks" cannot be "full". Allowed: core, extended.'],
    ['checks: [core]', ':1: "checks" takes one value'],
    ['checks: core\nchecks: core', ':2: This is not valid YAML'],
    ['ignore:\n  - outside_root\n  - typo', ':3: "ignore" cannot be "typo"'],
    ['ignore: [a', ':1: This is not valid YAML'],
    [
      'severity:\n  dynamic_path: blocker',
      ':2: "severity" for dynamic_path cannot be "blocker". Allowed: off, warning.',
    ],
    ['severity:\n  missing_dir: false', 'Allowed: off, warning, blocker.'],
    ['root-aliases:\n  - **/store', ':2: Put quotes around'],
    ['root-aliases: ["**/*"]', 'an absolute or home path'],
    ['plans:\n  - !old', 'Put quotes around'],
    ['plans: ../*.md', 'globs relative to the repository root'],
    ['project-root: ../other', 'a folder in the checkout'],
    ['project-root: out', 'a folder in the checkout'],
    ['- checks', ':1: Expected keys with values'],
    [link('../other/a.yml'), ' links out of the checkout'],
    [link('/etc/passwd'), ' links out of the workspace'],
  ])('%j is refused', async (text, message) => {
    await expect(load(text)).rejects.toThrow(FILE)
    await expect(load(text)).rejects.toThrow(message)
  })

  test('is refused past its limit', async () => {
    await expect(load('#'.repeat(65 << 10))).rejects.toThrow('64 KiB')
  })

  test('has a JSON Schema that is made from the declarations', async () => {
    const properties = DECLARATIONS.map(({ key, about, shape, schema }) => {
      const values = shape === 'list' ? { anyOf: [{ type: 'array', items: schema }, { type: 'string' }] } : schema
      return [key, { description: about, ...values }]
    })
    const schema = {
      $schema: 'http://json-schema.org/draft-07/schema#',
      title: FILE,
      type: ['object', 'null'],
      additionalProperties: false,
      properties: Object.fromEntries(properties),
    }
    const text = await format(JSON.stringify(schema), { ...(await resolveConfig('docs/x.json')), parser: 'json' })
    await expect(text).toMatchFileSnapshot('../docs/settings.schema.json')
    const fits = (yaml) => new Ajv({ allowUnionTypes: true }).validate(schema, parse(yaml))
    expect([FULL, 'severity: { dynamic_path: blocker }', 'other: 1'].map(fits)).toEqual([true, false, false])
  })
})

describe('severity', () => {
  test.each([
    ['cd web && npm run nope', { script_missing: 'blocker' }, 'broken', 'blocker'],
    ['cd gone', { missing_dir: 'warning' }, 'unresolvable', 'warning'],
    ['npm -C web run nope; npm -C gone test', { missing_dir: 'warning' }, 'unresolvable', 'warning'],
    ['cd web && npm run nope', { script_missing: 'off' }, 'ok', 'none'],
  ])('%s with %j is %s', (command, levels, status, severity) => {
    expect(rowOf(command, { severity: levels })).toMatchObject({
      status,
      severity,
      findings: expect.arrayContaining([expect.objectContaining({ severity })]),
    })
  })

  test('gives way to silencing', () => {
    expect(rowOf('cd Web', { severity: { case_mismatch: 'blocker' }, ignore: ['case_mismatch'] }).severity).toBe('none')
  })
})

test.each([
  ['cd /home/a/code/store/web', 'ok'],
  ['cd C:\\b\\Store\\gone', 'missing_dir'],
  ['cd ~/store/web', 'ok'],
  ['cd /srv/stores/web', 'outside_root'],
  ['cd $APPS/store/gone', 'dynamic_path'],
  ['cd web/store', 'missing_dir'],
  ['cd /srv/store/store/web', 'ok'],
  ['cd /srv/store/store/inner && make', 'ok'],
  ['cd /srv/store/store && cd inner', 'ok'],
  ['cd /srv/store/store/gone', 'missing_dir'],
])('with the alias **/store, %s is %s', (command, verdict) => {
  expect(verdictOf(rowOf(command, { rootAliases: ['**/store'], files: { 'store/inner/Makefile': '' } }))).toBe(verdict)
})

describe('the search for aliases', () => {
  const prefixes = (text, files) => aliasesOf({ ...repo, ...files, [PLAN]: text }).map(({ prefix }) => prefix)

  test.each([
    [['cd /Users/ann/src/till/web && npm test', 'cd /Users/bob/src/till/api'], ['/Users/*/src/till']],
    [['cd D:\\till && node scripts/seed.js'], ['D:/till']],
    [['cd ~/till/libs/ui'], ['~/till']],
    [['cd /w/shop/api && pytest -q && cd ../web && npm test'], ['/w/shop']],
    [['cd /w/shop/shop/web && npm test'], ['/w/shop/shop']],
    [
      ['cd /w/shop/libs/ui', 'cd /w/shop/web && npm test', 'cd /w/shop/.trees/a/libs/ui'],
      ['/w/shop', '/w/shop/.trees/a'],
    ],
    [['cd /w/shop/web && npm test', 'cd /w/other && npm test'], ['/w/shop']],
    [['cd /w/shop/web && npx vitest run web/src/cart.test.ts'], []],
    [['cd /opt/other/frontend && npm run storybook'], []],
    [['cd /srv/other/docs && ls'], []],
    [['cd /Users/ann/other && npm run check'], []],
    [['cd /Users/ann/web && npm test', 'cd /home/ann/libs/ui', 'cd /tmp/x/libs/ui'], []],
    [['cd /w/other/libs/ui', 'cd /w/other/server', 'cd /w/other/client'], []],
    [['cd /w/other && cat package.json .gitignore web/tsconfig.json && ls docs scripts'], []],
    [['cd /w/other/web && cat package.json tsconfig.json'], []],
    [['cd /w/shop/web && npx tsc'], ['/w/shop']],
    [['cd /w/store && ls'], ['/w/store']],
    [['cd /w/store/client', 'cd /w/store'], []],
    [['ls -l ~/.cargo/bin/store'], []],
    [['cd C:/Work/shop/libs/ui', 'cd c:/work/shop/proxy/cmd'], ['C:/Work/shop']],
    [
      ['cd /home/a/shop/libs/ui', 'cd /home/a/shop/web', 'cd /home/a/shop/gone && ls proxy/cmd engine/src'],
      ['/home/*/shop'],
    ],
    [['cd /w/shop/libs/ui', 'cd /w/shop/web && npm test', 'cd /w/shop/gone/proxy/cmd'], ['/w/shop']],
    [
      ['cd /w/shop/libs/ui', 'cd /w/shop/web', 'cd /w/shop/gone && cat proxy/cmd/main.go engine/src/main.rs'],
      ['/w/shop'],
    ],
    [
      ['cd /w/shop/libs/ui', 'cd /w/shop/web', 'cd /w/shop/worktrees/a && cat proxy/cmd/main.go engine/src/main.rs'],
      ['/w/shop/worktrees/a', '/w/shop'],
    ],
  ])('%j gives %j', (commands, expected) => {
    expect(prefixes(planOf(...commands))).toEqual(expected)
  })

  test.each([
    [{ 'pyproject.toml': '[project]\nname = "my_till"' }, {}],
    [{ 'go.mod': 'module example.com/ann/my-till' }, {}],
    [{ 'package.json': { name: '@ann/my-till' } }, {}],
    [{}, { root: '/ws/My-Till' }],
    [{}, { remotes: ['git@example.com:ann/my-till.git'] }],
  ])("takes a young repository's name from %j %j", (files, options) => {
    const young = { [PLAN]: plan(task('cd /Users/ann/my-till/web && npm test', 'web/package.json')) }
    expect(aliasesOf(young)).toEqual([])
    expect(aliasesOf({ ...young, ...files }, options)).toMatchObject([{ prefix: '/Users/*/my-till', isNamesake: true }])
  })

  test('takes the folder of a promised file for evidence', () => {
    expect(prefixes(plan(task('cd /w/shop && pytest api/tests/test_new.py', 'api/tests/test_new.py')))).toEqual([
      '/w/shop',
    ])
  })

  test("lists the checkout's own path, which other machines do not know", () => {
    const aliases = aliasesOf({ ...repo, [PLAN]: planOf('cd /home/ann/store && ls') }, { root: '/home/ann/store' })
    expect(aliases).toMatchObject([{ prefix: '/home/*/store' }])
  })
})

test('a setting takes 200 values and no more', async () => {
  const file = (count) => `plans:\n${Array.from({ length: count }, (_, n) => `  - p${n}.md\n`).join('')}`
  expect((await load(file(200))).plans).toHaveLength(200)
  await expect(load(file(201))).rejects.toThrow(/:202: "plans" has more than the limit of 200/)
})

test('a comment in a block of lines is no value', async () => {
  expect((await load('plans: |\n  # ours\n  a.md\n    # indented\n')).plans).toEqual(['a.md'])
})
