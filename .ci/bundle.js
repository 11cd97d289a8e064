// Rebuilds dist/ from nothing: one bundle for each entry point, with the licences of all that went into it.
// With an entry's name, rebuilds that one alone.
import ncc from '@vercel/ncc'
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

// Most of a CLI run is its start-up, which is shorter for minified CommonJS.
const OPTIONS = { action: {}, cli: { esm: false, minify: true } }

const only = process.argv[2]
rmSync(join('dist', only ?? ''), { recursive: true, force: true })

for (const entry of only ? [only] : Object.keys(OPTIONS)) {
  const { code, assets, stats } = await ncc(resolve('src', entry, 'index.ts'), {
    cache: false,
    quiet: true,
    ...OPTIONS[entry],
  })
  const files = {
    ...assets,
    'package.json': { source: `{ "type": "${OPTIONS[entry].esm === false ? 'commonjs' : 'module'}" }\n` },
    'index.js': { source: code, permissions: code.startsWith('#!') ? 0o755 : undefined },
    'THIRD-PARTY-NOTICES.txt': { source: notices(stats.compilation.modules) },
  }
  for (const [name, { source, permissions }] of Object.entries(files)) {
    const file = join('dist', entry, name)
    mkdirSync(dirname(file), { recursive: true })
    // Git would turn a dependency's CRLF into LF, and the bundle would never look fresh.
    writeFileSync(file, source.toString().replaceAll('\r\n', '\n'), { mode: permissions })
  }
}

/** ncc's own --license misses the packages that are in a split chunk. */
function notices(modules) {
  const folders = [...modules]
    .flatMap((module) => module.modules ?? module)
    .flatMap(({ resource }) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(resource?.replaceAll('\\', '/')) ?? [])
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
