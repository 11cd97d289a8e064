// Rebuilds dist/ from nothing, with the licences of all that went into it. With a folder's name, rebuilds that alone.
import ncc from '@vercel/ncc'
import { generateDtsBundle } from 'dts-bundle-generator'
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { rolldown } from 'rolldown'

const read = (file) => readFileSync(file, 'utf8')
const json = (data) => `${JSON.stringify(data, null, 2)}\n`

const JSONC = resolve('node_modules/jsonc-parser/lib/esm/main.js')

/** jsonc-parser's editor fills tables as it loads. `init` gets its own copy of the entry, so that no other run pays. */
const jsonEditorApart = {
  name: 'json-editor-apart',
  resolveId: (id, importer) =>
    id === 'jsonc-parser' && importer.endsWith('install-hook.ts') ? `${JSONC}?editor` : null,
  load: (id) => (id.endsWith('?editor') ? read(JSONC) : null),
  transform: (_, id) => (id.includes('jsonc-parser') ? { moduleSideEffects: false } : null),
}

/** The parsers that many runs never call, and what the source imports of each. */
const ON_DEMAND = {
  'smol-toml': ['parse'],
  yaml: ['LineCounter', 'isAlias', 'isMap', 'isNode', 'isScalar', 'isSeq', 'parse', 'parseDocument', 'stringify'],
}

/** Gives each a file of its own, which the first call loads. `import()` would make the whole probe asynchronous. */
const onDemand = {
  name: 'on-demand',
  resolveId(id, importer) {
    if (id.startsWith('parser:')) return id
    if (importer?.startsWith('stand-in:')) return { id, external: true }
    return Object.hasOwn(ON_DEMAND, id) && !importer.startsWith('parser:') ? `stand-in:${id}` : null
  },
  load(id) {
    const [, kind, parser] = /^(parser|stand-in):(.*)/.exec(id) ?? []
    if (kind === undefined) return null
    if (kind === 'parser') return `export { ${ON_DEMAND[parser].join(', ')} } from '${parser}'`
    const standIn = (name) => `
      function call_${name}(...args) {
        const real = (loaded ??= require('./${parser}.js')).${name}
        return new.target ? new real(...args) : real(...args)
      }
      export { call_${name} as ${name} }`
    return `let loaded${ON_DEMAND[parser].map(standIn).join('')}`
  },
}

/** Folder of dist/ -> its files. */
const BUILDS = {
  async action() {
    const { code, assets, stats } = await ncc(resolve('src/action/index.ts'), { cache: false, quiet: true })
    const modules = [...stats.compilation.modules].flatMap((module) => module.modules ?? module)
    return {
      ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source.toString()])),
      'package.json': '{ "type": "module" }\n',
      'index.js': code,
      'THIRD-PARTY-NOTICES.txt': notices(modules.map(({ resource }) => resource)),
    }
  },

  // The CLI and the library share their chunks, which ncc cannot do. Most of a run is its start-up, and that is shorter
  // for minified CommonJS.
  async cli() {
    const input = { index: 'src/cli/index.ts', library: 'src/library.ts' }
    for (const parser of Object.keys(ON_DEMAND)) input[parser] = `parser:${parser}`
    // Their builds for Node are CommonJS, from which nothing unused can be dropped.
    const alias = { yaml: resolve('node_modules/yaml/browser/index.js'), 'jsonc-parser': JSONC }
    const bundle = await rolldown({ input, platform: 'node', resolve: { alias }, plugins: [jsonEditorApart, onDemand] })
    const { output } = await bundle.generate({
      format: 'cjs',
      strict: true,
      exports: 'named',
      topLevelVar: true,
      // Node reads and compiles ASCII faster.
      minify: { codegen: { asciiOnly: true } },
      chunkFileNames: '[name].js',
    })
    return {
      ...Object.fromEntries(output.map(({ fileName, code }) => [fileName, code])),
      'package.json': '{ "type": "commonjs" }\n',
      'reasons.md': read('docs/reasons.md'),
      ...integrations(),
      'THIRD-PARTY-NOTICES.txt': notices(output.flatMap(({ moduleIds }) => moduleIds)),
    }
  },

  library() {
    const entry = { filePath: 'src/library.ts', output: { noBanner: true, exportReferencedTypes: false } }
    return {
      'index.js': "export { PlanProbeError, probePlans } from '../cli/library.js'\n",
      'index.d.ts': generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' })[0],
    }
  },
}

const only = process.argv[2]
rmSync(join('dist', only ?? ''), { recursive: true, force: true })

for (const folder of only ? [only] : Object.keys(BUILDS)) {
  for (const [name, text] of Object.entries(await BUILDS[folder]())) {
    const file = join('dist', folder, name)
    mkdirSync(dirname(file), { recursive: true })
    // Git would turn a dependency's CRLF into LF, and the bundle would never look fresh.
    writeFileSync(file, text.replaceAll('\r\n', '\n'), { mode: text.startsWith('#!') ? 0o755 : undefined })
  }
}

/** With these, dist/cli is also a GSD capability and a Claude Code plugin, which carry the CLI. */
function integrations() {
  const { version } = JSON.parse(read('package.json'))
  const capability = JSON.parse(read('integrations/gsd/capability.json'))
  capability.contributions[0].fragment = { inline: read('integrations/gsd/planner.md') }
  return {
    'capability.json': json({ ...capability, version }),
    'router.cjs': read('integrations/gsd/router.cjs'),
    '.claude-plugin/plugin.json': json({ ...JSON.parse(read('integrations/claude-code/plugin.json')), version }),
    'hooks/hooks.json': read('integrations/claude-code/hooks.json'),
    'opencode-plugin.mjs': read('integrations/opencode/plugin.mjs'),
  }
}

/** ncc's own --license misses the packages that are in a split chunk. */
function notices(sources) {
  const folders = sources
    .flatMap((source) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(source?.replaceAll('\\', '/')) ?? [])
    .filter((folder) => !folder.endsWith('@vercel/ncc'))
  const texts = [...new Set([...new Set(folders)].map(notice))].sort()
  return `This bundle holds code from the packages below.\n\n${texts.join('\n\n')}\n`
}

function notice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file))
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').trim())
  if (texts.length === 0) {
    texts.push(`By ${author?.name ?? author ?? 'its authors'}. The package ships no licence file.`)
  }
  return [`${'='.repeat(80)}\n${name} ${version} (${license ?? 'no licence declared'})`, ...texts].join('\n\n')
}
