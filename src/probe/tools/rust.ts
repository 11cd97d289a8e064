import { parse as parseToml } from 'smol-toml'
import { firstMatch } from '../../basics/citations.js'
import { dig, entriesOf, stringsOf } from '../../basics/collections.js'
import type { Arguments, Folder, Manifest, ManifestKind, Option, Tool, Tools, Usage } from './types.js'
import { PYTEST_X, always, hasOption, scaffolds } from './usages.js'

const NAME = 'Cargo.toml'
const cargoToml: ManifestKind = { names: [NAME], parents: 'ok', read: readCrate }

interface Crate extends Manifest {
  /** Cargo runs it alone: it is a package, and no workspace whose default members are others. */
  isSingle: boolean
  hasUsualLibrary: boolean
  features: Set<string>
  /** `test:name`, for each target that the manifest lists. */
  targets: Set<string>
}

/** A kind of target -> the folder in which cargo finds them by itself. */
const TARGET_FOLDERS: Record<string, string> = { test: 'tests', example: 'examples', bench: 'benches', bin: 'src/bin' }

function readCrate(text: string): Crate {
  const data = parseToml(text)
  const name = dig(data, 'package', 'name')
  const tables = [data, data.workspace, ...entriesOf(data.target).map(([, table]) => table)]
    .flatMap(entriesOf)
    .filter(([key]) => /dependencies$/i.test(key))
  const entries = tables.flatMap(([, table]) => entriesOf(table))
  return {
    name: typeof name === 'string' ? name : undefined,
    scripts: new Map(),
    complete: false,
    dependencies: new Map(entries.map(([key, entry]) => [crateOf(key, entry), ''])),
    isSingle: data.package !== undefined && dig(data, 'workspace', 'default-members') === undefined,
    hasUsualLibrary: dig(data, 'lib', 'path') === undefined,
    // An optional dependency is a feature too.
    features: new Set(['default', ...[...entriesOf(data.features), ...entries].map(([key]) => key)]),
    targets: new Set(
      Object.keys(TARGET_FOLDERS).flatMap((kind) =>
        [data[kind]].flat().map((target) => `${kind}:${String(dig(target, 'name'))}`),
      ),
    ),
  }
}

/** `key = { package = "other" }` renames a dependency, and `-p` wants its real name. */
function crateOf(key: string, entry: unknown): string {
  return stringsOf([dig(entry, 'package')])[0] ?? key
}

function impliedFiles(args: Arguments, folder: Folder): ReturnType<NonNullable<Tool['implies']>> {
  const { options, usage, flags } = args
  const asked = options.filter(({ name }) => /^--(?:lib|test|example|bench|bin)$/.test(name))
  const isOnePackage = usage.needsManifest && !flags.has('recursive')
  const crate = asked.length > 0 && isOnePackage ? folder.read(NAME, readCrate) : undefined
  if (!crate?.isSingle) return []
  folder.cite(NAME, 'does not list that target')
  return asked.flatMap(({ name, word, value }) => {
    if (name === '--lib') {
      return crate.hasUsualLibrary && !hasOption(args, '--all-targets')
        ? { flag: word, name, paths: ['src/lib.rs'] }
        : []
    }
    const [kind, target] = [name.slice(2), value?.value ?? '']
    if (!value || !/^\w[\w-]*$/.test(target) || crate.targets.has(`${kind}:${target}`)) return []
    const stem = `${TARGET_FOLDERS[kind] ?? ''}/${target}`
    const main = kind === 'bin' && target === crate.name ? ['src/main.rs'] : []
    return { flag: value, name: `${name} ${target}`, paths: [...main, `${stem}.rs`, `${stem}/main.rs`] }
  })
}

const namesFeatures = ({ name }: Option): boolean => name === '--features' || name === '-F'

/** Whether the call names a feature that the package lacks. `dep/feature` and variables are not judged. */
function lacksFeature(folder: Folder, { options, usage, flags }: Arguments): boolean {
  const homes = folder.upward().filter((at) => at.has(NAME))
  homes[0]?.cite(NAME, "is the package's manifest", firstMatch(/^\[features\]/m))
  const [own, ...above] = homes.map((home) => home.read(NAME, readCrate))
  if (!usage.needsManifest || !own?.isSingle) return false
  // Up to edition 2018, a feature is that of the package where cargo runs, whichever one is selected.
  const crates = flags.has('selector') ? [own, ...above] : [own]
  const values = options.filter(namesFeatures).flatMap(({ value }) => (value && !value.expands ? value.value : []))
  const names = values.flatMap((value) => value.split(/[\s,]/)).filter((name) => /^\w[\w-]*$/.test(name))
  return names.some((name) => !crates.some((crate) => crate?.features.has(name)))
}

const testing: Usage = {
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
    implies: impliedFiles,
    rejects: [
      {
        of: ({ options }) => options.find(namesFeatures)?.value,
        why: 'the package does not have each of the features that the command names',
        when: lacksFeature,
      },
    ],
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
      'test t bench': testing,
      'build b check c': { needsManifest: always, verifies: true },
      nextest: { verifies: true },
      // From the first operand on, the words are the program's. After an unknown flag, no one can say.
      'run r': { needsManifest: ({ doubtful }) => !doubtful, flagsEnd: 'operand' },
      'doc d fix clean metadata tree fetch package': { needsManifest: always },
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
