// The docs stay true: their examples run, and their tables match the code.
import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import schema from '../docs/report.schema.json' with { type: 'json' }
import { HELP } from '../src/cli/help.ts'
import { REASONS, REASON_NAMES } from '../src/probe/reasons.ts'
import { manifest } from './support/action.js'
import { PROJECT, run, scratch } from './support/disk.js'
import { probeFiles } from './support/memory.js'
import { pictureOf, terminalOf } from './support/picture.js'
import { PLAN } from './support/plans.js'
import { SAMPLE_PLAN, sampleFiles, samplePlans } from './support/sample.js'
import { expectValidReport } from './support/schema.js'

const read = (file) => readFileSync(join(PROJECT, file), 'utf8')
const section = (page, heading) =>
  read(page)
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`))
const block = (text, language) => new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 's').exec(text)[1]
const rows = (text) => Array.from(text.matchAll(/^\| `(.+?)` *\|(.*?)\|/gm), ([, name, cell]) => [name, cell.trim()])

describe('docs/reasons.md', () => {
  const listing = block(section('docs/reasons.md', 'The repository in the examples'), 'text').split('\n')
  const files = Object.fromEntries(listing.map((line) => /^(\S+) *(.*)/.exec(line).slice(1)))

  test.each(REASON_NAMES)('has a true example of %s', (reason) => {
    const text = section('docs/reasons.md', reason)
    const example = block(text, 'xml')
    const file = /^<!-- in (\S+) -->/.exec(example)?.[1] ?? PLAN
    const { severity, status } = REASONS[reason]
    const checks = text.includes('extended only') ? 'extended' : 'core'
    const message = /^> (.*(?:\n> .*)*)/m.exec(text)[1].replaceAll('\n> ', ' ')

    expect(probeFiles({ ...files, [file]: example }, { checks }).commands[0].findings).toMatchObject([
      { reason, message },
    ])
    expect(text.toLowerCase()).toContain(`**${severity}**, status \`${status}\``)
  })
})

test('docs/action.md lists the inputs, defaults and outputs of action.yml', () => {
  const documented = rows(section('docs/action.md', 'Inputs')).map(([name, cell]) => [
    name,
    /^`(.*)`$/.exec(cell)?.[1] ?? '',
  ])
  expect(documented).toEqual(Object.entries(manifest.inputs).map(([name, input]) => [name, input.default]))
  expect(rows(section('docs/action.md', 'Outputs')).map(([name]) => name)).toEqual(Object.keys(manifest.outputs))
})

test('docs/cli.md lists the options of --help', () => {
  const flags = (text) => [...new Set(text.match(/--[a-z-]+/g))].sort()
  const names = rows(section('docs/cli.md', 'Options')).map(([name]) => name)
  expect(flags(names.join())).toEqual(flags(HELP))
})

test('docs/report.md shows a real report, and the schema knows every reason', () => {
  const example = JSON.parse(block(read('docs/report.md'), 'json'))
  const files = { ...sampleFiles, [SAMPLE_PLAN]: samplePlans[SAMPLE_PLAN].replace(/<\/task>.*/s, '') }
  expect(example).toEqual(probeFiles(files, { only: [SAMPLE_PLAN] }))
  expectValidReport(example)
  expect(schema.definitions.reason.enum).toEqual(REASON_NAMES)
})

test("the README's picture is real output", async () => {
  const output = terminalOf({ ...sampleFiles, ...samplePlans }, { color: true })
  await expect(pictureOf(`$ plan-probe\n${output}`)).toMatchFileSnapshot('../docs/terminal.svg')
})

test('every link between pages leads somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync(join(PROJECT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]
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
  const { exit, stdout } = await run(process.execPath, ['__tests__/demo.js'], { cwd: PROJECT, env })
  expect(exit).toBe(0)
  expect(stdout).toMatch(/failure at .*PLAN\.md:10.*Job summary.*1 blocker.*plan-probe-report\.json/s)
})
