import { parse as parseToml } from 'smol-toml'
import { dig, entriesOf, stringsOf } from '../basics/collections.js'
import type { Manifest, ManifestKind, Tools, Usage } from './types.js'
import { PYTEST_X, always, scaffolds } from './usages.js'

const cargoToml: ManifestKind = { names: ['Cargo.toml'], parents: 'ok', read: readCrate }

function readCrate(text: string): Manifest & { hasUsualLibrary: boolean } {
  const data = parseToml(text)
  const name = dig(data, 'package', 'name')
  const tables = [data, data.workspace, ...entriesOf(data.target).map(([, table]) => table)]
    .flatMap(entriesOf)
    .filter(([key]) => /dependencies$/i.test(key))
  const libraryIsElsewhere = dig(data, 'lib', 'path') ?? dig(data, 'workspace', 'default-members')
  return {
    name: typeof name === 'string' ? name : undefined,
    scripts: new Map(),
    complete: false,
    dependencies: new Map(
      tables.flatMap(([, table]) => entriesOf(table)).map(([key, entry]) => [crateOf(key, entry), '']),
    ),
    hasUsualLibrary: data.package !== undefined && !libraryIsElsewhere,
  }
}

/** `key = { package = "other" }` renames a dependency, and `-p` wants its real name. */
function crateOf(key: string, entry: unknown): string {
  return stringsOf([dig(entry, 'package')])[0] ?? key
}

const runsTests: Usage = {
  needsManifest: always,
  verifies: true,
  rejects: [
    {
      of: ({ operands }) => operands.filter(({ expands }) => !expands)[1],
      why: 'it takes one test filter before `--`, and this is a second',
    },
    {
      of: '--nocapture --test-threads --ignored --exact',
      why: 'that is a flag of the test binary, and stands before `--`',
    },
    PYTEST_X,
  ],
}

export const rust: Tools = {
  cargo: {
    core: true,
    blocks: true,
    clusters: true,
    manifest: cargoToml,
    companions: { 'Cargo.toml': 'Cargo.lock' },
    selectors: { manifest: cargoToml, version: /[@:].*/, dependencies: true },
    implies: ({ options, usage, flags }, folder) => {
      const flag = options.find(({ name }) => name === '--lib')?.word
      const needed =
        flag && usage.needsManifest && !flags.has('recursive') && folder.read('Cargo.toml', readCrate)?.hasUsualLibrary
      return needed ? [{ flag, name: '--lib', paths: ['src/lib.rs'] }] : []
    },
    flags: {
      manifest: '--manifest-path',
      selector: '-p --package',
      recursive: '--workspace --all',
      standalone: '-V --version -h --help --explain --list',
      switch:
        '-q --quiet -v --verbose --locked --offline --frozen --release --all-features --all-targets --doc --lib --tests --bins --check',
      value: '-F --features --test --bin --example --bench --target --profile -j --exclude --color --config -Z',
      'opaque-directory': '-C',
    },
    commands: {
      'test t bench': runsTests,
      'build b check c': { needsManifest: always, verifies: true },
      nextest: { verifies: true },
      'run r doc d fix clean metadata tree fetch package': {
        needsManifest: always,
      },
      // They hand what follows `--` to a program that may only print its version.
      'clippy fmt': {
        verifies: true,
        needsManifest: ({ words }) =>
          !words.some(({ value }) => /^(?:-V|--version|-h|--help|--explain|help)$/.test(value)),
      },
      'init new': scaffolds,
    },
    flagsEnd: 'operand',
  },
}
