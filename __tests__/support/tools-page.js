// docs/tools.md, from the table of tools.
import { groupBy } from '../../src/basics/collections.ts'
import { TOOLS } from '../../src/probe/tools/toolbox.ts'

const code = (words) => [...new Set(words)].map((word) => `\`${word}\``).join(' ')
const flagsOf = (tool, ...roles) => roles.flatMap((role) => tool.flags?.[role]?.split(' ') ?? [])

/** Each usage, with the subcommands that lead to it. */
const usagesOf = (usage, names = ['']) => [
  { usage, names },
  ...Object.entries(usage.commands ?? {}).flatMap(([key, inner]) =>
    usagesOf(
      inner,
      key.split(' ').map((name) => `${names[0]} ${name}`.trim()),
    ),
  ),
]

function checksOf(tool) {
  const usages = usagesOf(tool)
  const where = (what, test) => {
    const names = usages.filter(({ usage }) => test(usage)).flatMap(({ names }) => names)
    return names.length > 0 && (names.includes('') ? what : `${what} after ${code(names)}`)
  }
  const listed = (what, words) => words.length > 0 && `${what} ${code(words)}`
  const faults = usages.flatMap(({ usage }) => usage.rejects ?? [])
  const rejections = faults.filter(({ instead }) => !instead)
  const rejected = rejections.flatMap(({ of }) => (typeof of === 'string' ? of.split(' ') : []))
  const others = rejections.some(({ of }) => typeof of !== 'string')
  return [
    tool.manifest && `needs \`${tool.manifest.names[0]}\``,
    usages.some(({ usage }) => usage.scripts) && 'scripts or targets',
    listed('moves with', flagsOf(tool, 'directory', 'subdirectory', 'prefix', 'project', 'manifest')),
    listed('selects with', flagsOf(tool, 'selector')),
    where('files', ({ files }) => files?.match === 'path'),
    where('filters', ({ files }) => files && files.match !== 'path'),
    listed('the file of', flagsOf(tool, 'file')),
    tool.implies && 'named targets',
    where('inner commands', ({ wraps }) => wraps !== undefined),
    rejected.length > 0 ? `rejects ${code(rejected)}${others ? ' and more' : ''}` : others && 'rejects some forms',
    faults.some(({ instead }) => instead) && '`argument_dropped`',
    usages.some(({ usage }) => usage.verifies ?? usage.scripts) && '`failure_hidden`',
  ].filter(Boolean)
}

export function toolsPage() {
  const cellsOf = (tool) => `${tool.blocks ? 'yes' : ''} | ${checksOf(tool).join('; ')}`
  const checked = [...TOOLS.keys()].filter((name) => checksOf(TOOLS.get(name)).length > 0)
  const rows = [...groupBy(checked, (name) => cellsOf(TOOLS.get(name)))].map(([cells, names]) => [code(names), cells])
  return `# Tools

What \`checks: extended\` looks at for each tool; [the forms](checks.md#forms) say which part is \`core\`. A tool may block
if its missing directory or manifest is a proof. This page is generated from \`src/probe/tools/\`.

| Tool | May block | Checked |
| --- | --- | --- |
${rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}
`
}
