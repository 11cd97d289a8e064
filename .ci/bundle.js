// Rebuilds dist/ from nothing, with the licences of all that went into it. With a folder's name, rebuilds that alone.
import ncc from '@vercel/ncc'
import { generateDtsBundle } from 'dts-bundle-generator'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { rolldown } from 'rolldown'
import license from 'rollup-plugin-license'
import { STAMP, hashOfSources } from './sources.js'

const read = (file) => readFileSync(file, 'utf8')
const json = (data) => `${JSON.stringify(data, null, 2)}\n`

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
    // Their builds for Node are CommonJS, from which nothing unused can be dropped.
    const alias = {
      yaml: resolve('node_modules/yaml/browser/index.js'),
      'jsonc-parser': resolve('node_modules/jsonc-parser/lib/esm/main.js'),
    }
    const bundle = await rolldown({ input, platform: 'node', resolve: { alias } })
    const { output } = await bundle.generate({
      format: 'cjs',
      strict: true,
      exports: 'named',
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

if (!only) writeFileSync(STAMP, hashOfSources())

/** With these, dist/cli is also a GSD capability and a Claude Code plugin, which carry the CLI. */
function integrations() {
  const { version } = JSON.parse(read('package.json'))
  const capability = JSON.parse(read('integrations/gsd/capability.json'))
  for (const each of capability.contributions) each.fragment = { inline: read(`integrations/gsd/${each.into}.md`) }
  return {
    'capability.json': json({ ...capability, version }),
    'gsd/checker.md': read('integrations/gsd/checker.md'),
    'gsd/planner.md': read('integrations/gsd/planner.md'),
    'router.cjs': read('integrations/gsd/router.cjs'),
    '.claude-plugin/plugin.json': json({ ...JSON.parse(read('integrations/claude-code/plugin.json')), version }),
    'hooks/hooks.json': read('integrations/claude-code/hooks.json'),
    'opencode-plugin.mjs': read('integrations/opencode/plugin.mjs'),
  }
}

/** The licences of the packages that these modules are from. ncc's own --license misses those in a split chunk. */
function notices(moduleIds) {
  let packages = []
  const plugin = license({ thirdParty: { multipleVersions: true, output: (found) => (packages = found) } })
  const files = moduleIds.filter((id) => id && existsSync(id) && !/@vercel[\\/]ncc/.test(id))
  // It is a plugin for a bundler, so it is handed the modules as one chunk.
  plugin.renderChunk('', { modules: Object.fromEntries(files.map((file) => [file, { renderedLength: 1 }])) })
  plugin.generateBundle()
  const texts = packages.map((each) => each.text()).sort()
  return `This bundle holds code from the packages below.\n\n${texts.join(`\n\n${'='.repeat(80)}\n\n`)}\n`
}
