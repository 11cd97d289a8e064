import type { FileRule, Manifest, Tool, Tools, Usage } from './types.js'

const packageJson: Manifest = { names: ['package.json'], parents: 'inherited' }
const runsProgram: Usage = { wraps: 0 }
const scaffolds: Usage = { effect: 'anything', stopsHere: true }
const namedScript: Usage = { needsManifest: true, script: 'named' }
const other: Usage = {}
const filters: FileRule = { match: 'filter', locator: /(?::\d+){1,2}$/ }

const npx: Tool = {
  flags: {
    switch: '-y --yes --no --bun -q --quiet --silent --offline --prefer-offline',
    value: '-p --package --prefix',
    elsewhere: '-c --call -w --workspace',
    standalone: '--workspaces -ws',
  },
  ...runsProgram,
}

export const javascript: Tools = {
  npm: {
    core: true,
    manifest: { ...packageJson, flagPins: true },
    selectors: 'npm',
    builtinScripts: { start: 'server.js', env: null, restart: null },
    flags: {
      project: '--prefix -C',
      selector: '-w --workspace',
      recursive: '--workspaces -ws --ws',
      standalone: '-g --global -v --version -h --help',
      switch: '-s --silent -q --quiet -y --yes --if-present --ignore-scripts --json --offline --legacy-peer-deps',
      value: '--loglevel --omit --include --registry --cache --package',
      elsewhere: '-c --call',
    },
    commands: {
      'run run-script': { needsManifest: true, script: 'operand' },
      'test start stop': namedScript,
      't tst': { needsManifest: true },
      'ci clean-install': { needsManifest: true },
      'install i add': { needsManifest: true, unless: /./, createsDirectory: true },
      'init create': { effect: 'anything', ignoresProject: true },
      'cache config get help info ping prefix root search view whoami': { ignoresProject: true },
      'exec x': runsProgram,
    },
  },

  pnpm: {
    manifest: {
      ...packageJson,
      names: ['package.json', 'package.yaml', 'package.json5', 'pnpm-workspace.yaml'],
      flagPins: true,
    },
    selectors: 'pnpm',
    searchesBelow: true,
    builtinScripts: { start: 'server.js', restart: null },
    flags: {
      directory: '-C --dir --prefix',
      selector: '-F --filter --filter-prod',
      recursive: '-r --recursive -w --workspace-root --parallel',
      standalone: '-g --global -v --version -h --help',
      switch: '-s --silent --if-present --stream --fail-if-no-match --frozen-lockfile --offline --aggregate-output',
      value: '--loglevel --reporter --workspace-concurrency',
    },
    commands: {
      'run run-script': { needsManifest: true, script: 'operand', stopsAtOperand: true },
      'test start': { ...namedScript, stopsHere: true },
      'install i': { needsManifest: true, unless: /./, effect: 'manifest' },
      add: { effect: 'manifest' },
      'init create': scaffolds,
      exec: { ...runsProgram, needsManifest: true },
      dlx: runsProgram,
      ['approve-builds audit bin cache config c dedupe deploy doctor env fetch help import info install-test it ' +
      'licenses link ln list ls ll m multi outdated pack patch patch-commit pkg prune publish rb rebuild recursive ' +
      'remove rm root self-update setup store t tst un uninstall unlink up update upgrade version view why']: other,
    },
    needsManifest: true,
    script: 'operand-or-binary',
    stopsAtOperand: true,
  },

  yarn: {
    manifest: packageJson,
    selectors: 'yarn',
    builtinScripts: { start: 'server.js', env: null },
    sharesScripts: true,
    flags: {
      directory: '--cwd',
      recursive: '-T --top-level',
      standalone: '-v --version -h --help',
      switch: '-s --silent --offline --frozen-lockfile --immutable --non-interactive',
    },
    commands: {
      run: { needsManifest: true, script: 'operand-or-binary', stopsAtOperand: true },
      workspace: { selects: true },
      add: { effect: 'manifest' },
      'init create': scaffolds,
      'exec dlx': runsProgram,
      ['audit bin cache check config constraints dedupe explain global help import info install licenses link list ' +
      'node npm outdated pack patch plugin publish rebuild remove set unlink up upgrade version versions why ' +
      'workspaces']: { stopsAtOperand: true },
    },
    needsManifest: true,
    script: 'operand-or-binary',
    stopsAtOperand: true,
  },

  bun: {
    manifest: packageJson,
    selectors: 'bun',
    flags: {
      directory: '--cwd',
      selector: '-F --filter',
      recursive: '--workspaces',
      standalone: '-v --version -h --help --revision',
      switch: '-b --bun --silent --if-present --watch --hot --smol --frozen-lockfile',
      value: '--env-file --elide-lines --preload -r',
      elsewhere: '-e --eval -p --print',
    },
    commands: {
      // bun also runs files, and programs on the PATH: only a script needs a manifest.
      run: { script: 'operand-or-binary', unless: /[./]/, stopsAtOperand: true },
      'install i': { needsManifest: true, unless: /./, effect: 'manifest' },
      add: { effect: 'manifest' },
      'init create': scaffolds,
      x: runsProgram,
      'audit build exec info link outdated patch pm publish remove repl rm test unlink update upgrade why': {
        stopsAtOperand: true,
      },
    },
    script: 'operand-or-binary',
    unless: /[./]/,
    stopsAtOperand: true,
  },

  'npx bunx pnpx': npx,
  corepack: runsProgram,

  turbo: {
    selectors: 'turbo',
    flags: {
      selector: '-F --filter',
      switch: '--continue --parallel --only',
      value: '--concurrency --output-logs --log-order --env-mode --cache-dir',
      'opaque-directory': '--cwd',
    },
    commands: { 'run watch': { script: 'operand' }, 'ls prune query boundaries gen generate daemon info': other },
    script: 'operand',
  },

  node: {
    flags: {
      switch:
        '-c --check --watch --enable-source-maps --experimental-strip-types --experimental-vm-modules --test-only',
      value: '-r --require --import --loader --env-file -C --conditions --test-name-pattern --test-reporter',
      elsewhere: '-e --eval -p --print -pe --run',
    },
    commands: { '--test': { files: { match: 'path' } }, inspect: other },
    files: { match: 'path', firstOnly: true, suffixes: ['.js', '.json', '.node'] },
  },

  tsc: {
    flags: { file: '-p --project', switch: '--noEmit' },
    flagFiles: { match: 'path', inside: 'tsconfig.json' },
  },

  vitest: {
    flags: {
      switch: '--run --coverage --watch --globals --typecheck',
      value: '-t --testNamePattern --reporter -c --config --project --environment --pool --bail --exclude',
      elsewhere: '-r --root --dir',
      standalone: '--passWithNoTests',
    },
    commands: { 'run watch dev bench list': { files: filters }, related: other, init: scaffolds },
    files: filters,
  },

  jest: {
    flags: {
      switch: '-i --runInBand --ci --coverage --silent --verbose --forceExit --detectOpenHandles --runTestsByPath',
      value: '-t --testNamePattern -c --config --env -w --maxWorkers --testTimeout',
      elsewhere: '--rootDir --roots --projects --selectProjects --testPathIgnorePatterns --reporters',
      standalone: '--passWithNoTests',
    },
    files: filters,
  },

  playwright: {
    flags: {
      switch: '--headed --list -x --quiet --forbid-only --fully-parallel',
      value: '-g --grep --grep-invert -c --config --reporter -j --workers --retries --timeout',
      standalone: '--pass-with-no-tests',
    },
    commands: { test: { files: filters } },
  },
}
