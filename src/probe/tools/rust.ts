import { parse as parseToml } from 'smol-toml'
import { dig, entriesOf } from '../basics/collections.js'
import type { Manifest, ManifestKind, Tools } from './types.js'
import { always, scaffolds } from './usages.js'

const cargoToml: ManifestKind = { names: ['Cargo.toml'], parents: 'ok', read: readCrate }

function readCrate(text: string): Manifest {
  const data = parseToml(text)
  const name = dig(data, 'package', 'name')
  const tables = [data, data.workspace].flatMap(entriesOf).filter(([key]) => /dependencies$/i.test(key))
  const libraryIsElsewhere = dig(data, 'lib', 'path') ?? dig(data, 'workspace', 'default-members')
  return {
    name: typeof name === 'string' ? name : undefined,
    scripts: new Map(),
    complete: false,
    dependencies: new Map(tables.flatMap(([, table]) => entriesOf(table)).map(([key]) => [key, ''])),
    library: data.package && !libraryIsElsewhere ? 'src/lib.rs' : undefined,
  }
}

export const rust: Tools = {
  cargo: {
    core: true,
    blocks: true,
    clusters: true,
    manifest: cargoToml,
    selectors: { manifest: cargoToml, version: /[@:].*/, dependencies: true },
    flags: {
      manifest: '--manifest-path',
      selector: '-p --package',
      recursive: '--workspace --all',
      library: '--lib',
      standalone: '-V --version -h --help --explain --list',
      switch: '-q --quiet -v --verbose --locked --offline --frozen --release --all-features --all-targets',
      value: '-F --features --test --bin --example --bench --target --profile -j --exclude --color --config -Z',
      'opaque-directory': '-C',
    },
    commands: {
      'build b check c test t run r bench doc d fix clean metadata tree fetch package': {
        needsManifest: always,
      },
      // They hand what follows `--` to a program that may only print its version.
      'clippy fmt': {
        needsManifest: ({ words }) =>
          !words.some(({ value }) => /^(?:-V|--version|-h|--help|--explain|help)$/.test(value)),
      },
      'init new': scaffolds,
    },
    flagsEnd: 'operand',
  },
}
