// The docs stay true: their examples run, and their tables match the code.
import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { format } from 'prettier'
import { describe, expect, test } from 'vitest'
import schema from '../docs/report.schema.json' with { type: 'json' }
import { HELP } from '../src/cli/help.ts'
import { REASONS, REASON_NAMES } from '../src/probe/contract/reasons.ts'
import { renderForAgent } from '../src/render/agent.ts'
import { DECLARATIONS } from '../src/settings/table.ts'
import { VERSION } from '../src/version.ts'
import { manifest } from './support/action.js'
import { PROJECT, run, scratch } from './support/disk.js'
import { probeBetween, probeFiles } from './support/memory.js'
import { pictureOf, terminalOf } from './support/picture.js'
import { PLAN, planOf, task } from './support/plans.js'
import { SAMPLE_PLAN, sampleFiles, samplePlans } from './support/sample.js'
import { expectValidReport } from './support/schema.js'
import { toolsPage } from './support/tools-page.js'

const read = (file) => readFileSync(join(PROJECT, file), 'utf8')
const section = (page, heading) =>
  read(page)
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`))
const block = (text, language) => new RegExp(`(\`{3,})${language}\n(.*?)\n\\1`, 's').exec(text)[2]
const rows = (text) => Array.from(text.matchAll(/^\| `(.+?)` *\|(.*?)\|/gm), ([, name, cell]) => [name, cell.trim()])

describe('the examples', () => {
  const listing = block(section('docs/reasons.md', 'The repository in the examples'), 'text').split('\n')
  const files = Object.fromEntries(listing.map((line) => /^(\S+) *(.*)/s.exec(line.replace('\\n', '\n')).slice(1)))
  const findings = (file, text, checks) => probeFiles({ ...files, [file]: text }, { checks }).commands[0].findings

  test.each(REASON_NAMES)('in docs/reasons.md hold for %s', async (reason) => {
    const text = section('docs/reasons.md', reason)
    const example = block(text, 'xml')
    const file = /^<!-- in (\S+) -->/.exec(example)?.[1] ?? PLAN
    const { severity, status } = REASONS[reason]
    const message = /^> (.*(?:\n> .*)*)/m.exec(text)[1].replaceAll('\n> ', ' ')

    const checks = text.includes('extended only') ? 'extended' : 'core'
    const removed = /^<!-- in a change that removes (\S+) -->/.exec(example)?.[1]
    const before = { ...files, [file]: example }
    const after = Object.fromEntries(Object.entries(before).filter(([path]) => !path.startsWith(`${removed}/`)))
    const { commands } = removed
      ? await probeBetween(before, { ...after, [file]: `${example}\n` }, { checks })
      : probeFiles(before, { checks })

    expect(commands[0].findings.at(-1)).toMatchObject({
      reason,
      message,
    })
    expect(text.toLowerCase()).toContain(`**${severity}**, ${status ? `status \`${status}\`` : 'extended only'}`)
  })

  test.each(rows(section('README.md', 'What it finds')))('in the README hold for %s', (command, reason) => {
    expect(`\`${findings(PLAN, task(command.replace('\\|', '|')), 'extended').at(-1).reason}\``).toBe(reason)
  })
})

test('docs/tools.md is made from the rows', async () => {
  const text = await format(toolsPage(), { parser: 'markdown' })
  await expect(text).toMatchFileSnapshot('../docs/tools.md')
})

test('each setting is an input that gives way to the file, and has a row in docs/settings.md', () => {
  const documented = rows(read('docs/settings.md').split('\n## ')[0])
  expect(documented).toEqual(DECLARATIONS.map(({ key, flag }) => [key, `\`--${flag[0]}\``]))
  expect(DECLARATIONS.map(({ key }) => manifest.inputs[key].default)).toEqual(DECLARATIONS.map(() => ''))
})

test('docs/action.md lists the inputs, defaults and outputs of action.yml', () => {
  const documented = rows(section('docs/action.md', 'Inputs')).map(([name, cell]) => [
    name,
    /^`(.*)`$/.exec(cell)?.[1] ?? '',
  ])
  const own = Object.entries(manifest.inputs).filter(([name]) => !DECLARATIONS.some(({ key }) => key === name))
  expect(documented).toEqual(own.map(([name, input]) => [name, input.default]))
  expect(rows(section('docs/action.md', 'Outputs')).map(([name]) => name)).toEqual(Object.keys(manifest.outputs))
})

test('docs/cli.md lists the options of --help', () => {
  const flags = (text) => [...new Set(text.match(/--[a-z-]+/g))].sort()
  const names = rows(section('docs/cli.md', 'Options')).map(([name]) => name)
  expect(flags([...names, ...DECLARATIONS.map(({ flag }) => `--${flag[0]}`)].join())).toEqual(flags(HELP))
})

test('docs/report.md shows a real report, and the schema knows every reason', () => {
  const example = JSON.parse(block(read('docs/report.md'), 'json'))
  const files = { ...sampleFiles, [SAMPLE_PLAN]: samplePlans[SAMPLE_PLAN].replace(/<\/task>.*/s, '') }
  expect(example).toEqual(probeFiles(files, { only: [SAMPLE_PLAN] }))
  expectValidReport(example)
  expect(schema.definitions.reason.enum).toEqual(REASON_NAMES)
})

test("the README's first plan gives what it shows", () => {
  const output = terminalOf({ ...sampleFiles, 'PLAN.md': block(read('README.md'), 'xml') }, { checks: 'extended' })
  expect(output.split('\n\n')[0]).toBe(block(read('README.md'), 'text'))
})

test('docs/hook.md pins the current version for pre-commit', () => {
  expect(block(read('docs/hook.md'), 'yaml')).toContain(`rev: v${VERSION}\n`)
})

test('docs/hook.md shows what the model is told', () => {
  const report = probeFiles({ [SAMPLE_PLAN]: planOf('cd frontend && npm run lint') })
  expect(block(read('docs/hook.md'), 'text')).toBe(renderForAgent([{ report }]))
})

test('the picture in docs/cli.md is real output', async () => {
  const text = samplePlans[SAMPLE_PLAN].replace('&amp;&amp;', '&&')
  const output = terminalOf({ ...sampleFiles, [SAMPLE_PLAN]: text }, { color: true, checks: 'extended' })
  await expect(pictureOf(`$ plan-probe\n${output}`)).toMatchFileSnapshot('../docs/terminal.svg')
})

const pages = [
  ...['README.md', 'CHANGELOG.md', 'SECURITY.md'],
  ...readdirSync(join(PROJECT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]

test("each of the project's own paths that a page names is there", () => {
  const own = ['src', '__tests__', 'bench', 'demo', '.ci', 'docs', 'dist'].flatMap((top) =>
    ['', ...readdirSync(join(PROJECT, top), { recursive: true })].map(
      (path) => `/${top}/${path.replaceAll('\\', '/')}`,
    ),
  )
  // Other pages name the files of a user's project too.
  const guide = read('docs/contributing.md').match(/(?<=[` ])(?:[\w.-]+\/)*(?:[\w.-]+\.[jt]s|[\w.-]+\/)(?=[`, ])/g)
  const others = pages.flatMap(
    (page) => read(page).match(/(?<=`)(?:\.ci|dist|docs|__tests__)\/[\w./-]*\w\.(?:js|json)(?=`)/g) ?? [],
  )
  expect(guide.length).toBeGreaterThan(30)
  expect([...guide, ...others].filter((path) => !own.some((file) => `${file}/`.includes(`/${path}`)))).toEqual([])
})

test('every link between pages leads somewhere', () => {
  const dead = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^:)#]*)(?:#([^)]+))?\)/g)].flatMap(([text, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page
      const heading = new RegExp(`^#+ ${anchor?.replaceAll('-', '[ -]')}$`, 'mi')
      return existsSync(join(PROJECT, file)) && (!anchor || heading.test(read(file))) ? [] : `${page}: ${text}`
    }),
  )
  expect(dead).toEqual([])
})

test('the demo shows the annotations, the summary and the report', async () => {
  const env = { ...process.env, TEST_SCRATCH: scratch() }
  const { exit, stdout } = await run(process.execPath, ['demo/run.js'], { cwd: PROJECT, env })
  expect(exit).toBe(0)
  expect(stdout).toMatch(/failure at .*PLAN\.md:10.*Job summary.*1 blocker.*plan-probe-report\.json/s)
})
