import type { Tools } from './types.js'

export const builders: Tools = {
  'make gmake': {
    clusters: true,
    directoriesAdd: true,
    manifest: { names: ['Makefile', 'makefile', 'GNUmakefile'], parents: 'never' },
    environment: /\bMAKEFILES=/,
    flags: {
      directory: '-C --directory',
      elsewhere: '-f --file --makefile -E --eval',
      standalone: '-v --version -h --help',
      switch: '-B -e -i -j -k -n -q -r -s -t -w --silent --dry-run --keep-going',
      value: '-I -o -W',
    },
    needsManifest: true,
  },

  cargo: {
    clusters: true,
    manifest: { names: ['Cargo.toml'], parents: 'ok' },
    selectors: 'cargo',
    flags: {
      manifest: '--manifest-path',
      selector: '-p --package',
      recursive: '--workspace --all',
      library: '--lib',
      standalone: '-V --version -h --help',
      switch: '-q --quiet -v --verbose --locked --offline --frozen --release --all-features --all-targets',
      value: '-F --features --test --bin --example --bench --target --profile -j --exclude --color --config -Z',
      'opaque-directory': '-C',
    },
    commands: {
      'build b check c test t run r bench clippy doc d fmt fix clean metadata tree fetch package': {
        needsManifest: true,
      },
      'init new': { effect: 'anything' },
    },
    stopsAtOperand: true,
  },

  go: {
    manifest: { names: ['go.mod', 'go.work'], parents: 'ok' },
    environment: /\bGO111MODULE=(?!on\b)/,
    flags: {
      directory: '-C',
      switch: '-v -x -race -short -cover -json',
      value: '-run -count -timeout -tags -o -bench -ldflags -coverprofile',
    },
    commands: {
      // Named files, versioned modules and the standard library build without a module.
      'build test vet run list install generate fmt': {
        needsManifest: true,
        unless: /\.go$|@|^[a-z]+(?:\/[a-z\d]+)*$/,
        stopsAtOperand: true,
      },
      'mod work': { commands: { 'tidy verify vendor graph': { needsManifest: true }, init: { effect: 'anything' } } },
    },
    stopsAtOperand: true,
  },

  mvn: {
    clusters: true,
    manifest: { names: ['pom.xml'], parents: 'never' },
    manifestFile: /\.(?:xml|pom)$/,
    flags: {
      manifest: '-f --file',
      standalone: '-v --version -h --help',
      switch: '-q -B -o -U -X -e -N -V -C -am -amd -fae -ff -fn -ntp --quiet --batch-mode --offline',
      value: '-D -P -T -s -pl -rf --projects --settings',
    },
    commands: {
      'clean validate compile test-compile test package integration-test verify install site deploy': {
        needsManifest: true,
      },
      'archetype:generate': { effect: 'anything' },
    },
  },

  dotnet: {
    flags: {
      file: '--project',
      switch: '--nologo',
      value: '--filter -c --configuration -f --framework -v --verbosity -l --logger -o --output -r --runtime',
    },
    flagFiles: { match: 'path' },
    commands: {
      'test build restore publish clean pack': { files: { match: 'path', firstOnly: true } },
      run: {},
      new: { effect: 'anything' },
    },
    stopsAtOperand: true,
  },

  flutter: {
    unverified: true,
    flags: { switch: '--coverage --update-goldens', value: '--name --plain-name -t --tags -r --reporter -d' },
    commands: { test: { files: { match: 'path' } }, create: { effect: 'anything' } },
  },

  // They may write a Makefile where they run.
  'cmake emcmake qmake premake5 configure autogen.sh bootstrap perl': { effect: 'manifest' },
}
