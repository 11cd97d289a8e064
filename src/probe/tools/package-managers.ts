// npm and its relatives.
import { dig, entriesOf, stringsOf } from '../basics/collections.js'
import type { Word } from '../shell/word.js'
import { parseJsonWithComments } from './jsonc.js'
import { npmMembers, packageJson, pnpmMembers } from './package-json.js'
import type { Arguments, Folder, Script, Tools, Usage } from './types.js'
import { always, runsProgram, unlessOperand } from './usages.js'

const other: Usage = {}
const usually = (): 'usually' => 'usually'
const initializes: Usage = { effect: 'anything', flagsEnd: 'here' }
const installs: Usage = { needsManifest: unlessOperand(/./), effect: 'manifest' }

function script(word: Word | undefined, { words }: Arguments, mayBeBinary = false): Script[] {
  if (!word || /^\/|#/.test(word.value)) return []
  return [{ word, mayBeBinary, optional: words.some(({ value }) => value === '--if-present') }]
}

const first = ({ operands, doubtful }: Arguments): Word | undefined => (doubtful ? undefined : operands[0])
const namedScript = (args: Arguments): Script[] => script(args.subcommand, args)
const firstScript = (args: Arguments): Script[] => script(first(args), args)
const scriptOrBinary = (args: Arguments): Script[] => script(first(args), args, true)
/** bun also runs files, and programs on the PATH: only a script needs a manifest. */
const bunScript = (args: Arguments): Script[] => (unlessOperand(/[./]/)(args) ? scriptOrBinary(args) : [])

const startsServer = (script: string, folder: Folder): boolean => script === 'start' && folder.has('server.js')

/** The tasks that bring in others, in the same package or one that it depends on. */
function readGroupTasks(text: string): Set<string> {
  const config = parseJsonWithComments(text)
  const tasks = entriesOf(dig(config, 'tasks') ?? dig(config, 'pipeline'))
  const groups = tasks.filter(([, task]) => stringsOf(dig(task, 'dependsOn')).length > 0)
  return new Set(groups.map(([name]) => name.replace(/^.*#/, '')))
}

export const packageManagers: Tools = {
  npm: {
    core: true,
    blocks: true,
    manifest: packageJson,
    environment: /\bnpm_config_(?:prefix|workspace)/i,
    selectors: { manifest: packageJson, members: npmMembers, path: /./, folders: true },
    runsUnlisted: (script, folder) => script === 'env' || script === 'restart' || startsServer(script, folder),
    flags: {
      prefix: '--prefix -C',
      selector: '-w --workspace',
      recursive: '--workspaces -ws --ws',
      standalone: '-g --global -v --version -h --help',
      switch: '-s --silent -q --quiet -y --yes --if-present --ignore-scripts --json --offline --legacy-peer-deps',
      value: '--loglevel --omit --include --registry --cache --package',
      elsewhere: '-c --call',
    },
    commands: {
      'run run-script': { needsManifest: always, pinned: true, scripts: firstScript },
      'test start stop': { needsManifest: always, pinned: true, scripts: namedScript },
      't tst ci clean-install': { needsManifest: always, pinned: true },
      'install i add': { needsManifest: unlessOperand(/./), pinned: true, project: 'created' },
      'init create': { effect: 'anything', project: 'ignored' },
      'ls list audit outdated pack pkg': {},
      'cache config get help info ping prefix root search view whoami': { project: 'ignored' },
      'exec x': { ...runsProgram, project: 'optional' },
    },
    project: 'optional',
  },

  pnpm: {
    core: true,
    blocks: true,
    manifest: { ...packageJson, standIns: ['package.yaml', 'package.json5', 'pnpm-workspace.yaml'] },
    selectors: {
      manifest: packageJson,
      members: pnpmMembers,
      searchesBelow: true,
      path: /^\./,
      version: /(?<=.)@[^/]*$/,
      unscoped: true,
      folders: true,
    },
    runsUnlisted: (script, folder) => script === 'restart' || startsServer(script, folder),
    flags: {
      directory: '-C --dir --prefix',
      selector: '-F --filter --filter-prod',
      recursive: '-r --recursive -w --workspace-root --parallel',
      standalone: '-g --global -v --version -h --help',
      switch: '-s --silent --if-present --stream --fail-if-no-match --frozen-lockfile --offline --aggregate-output',
      value: '--loglevel --reporter --workspace-concurrency',
    },
    commands: {
      'run run-script': { needsManifest: always, pinned: true, scripts: firstScript, flagsEnd: 'operand' },
      'test start': { needsManifest: always, pinned: true, scripts: namedScript, flagsEnd: 'here' },
      'install i': installs,
      add: { effect: 'manifest' },
      'init create': initializes,
      exec: { ...runsProgram, needsManifest: usually },
      dlx: runsProgram,
      ['approve-builds audit bin cache config c dedupe deploy doctor env fetch get help import info install-test it ' +
      'licenses link ln list ls ll m multi outdated pack patch patch-commit pkg prefix prune publish rb rebuild recursive ' +
      'remove rm root self-update set setup store t tst un uninstall unlink up update upgrade version view why']: other,
    },
    needsManifest: usually,
    pinned: true,
    scripts: scriptOrBinary,
    flagsEnd: 'operand',
  },

  yarn: {
    core: true,
    blocks: true,
    manifest: packageJson,
    selectors: { manifest: packageJson, members: npmMembers },
    // A script with a colon in its name may be any workspace's.
    runsUnlisted: (script, folder, workspace) =>
      script === 'env' ||
      startsServer(script, folder) ||
      (script.includes(':') && workspace().some(({ scripts }) => scripts.has(script))),
    flags: {
      directory: '--cwd',
      selector: 'workspace',
      recursive: '-T --top-level',
      standalone: '-v --version -h --help',
      switch: '-s --silent --offline --frozen-lockfile --immutable --non-interactive',
    },
    commands: {
      run: { needsManifest: always, scripts: scriptOrBinary, flagsEnd: 'operand' },
      add: { effect: 'manifest' },
      'init create': initializes,
      'exec dlx': runsProgram,
      ['audit bin cache check config constraints dedupe explain global help import info install licenses link list ' +
      'node npm outdated pack patch plugin publish rebuild remove set unlink up upgrade version versions why ' +
      'workspaces']: { flagsEnd: 'operand' },
    },
    needsManifest: usually,
    scripts: scriptOrBinary,
    flagsEnd: 'operand',
  },

  bun: {
    core: true,
    blocks: true,
    manifest: packageJson,
    selectors: { manifest: packageJson, members: npmMembers, searchesBelow: true, path: /^\./ },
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
      run: { scripts: bunScript, flagsEnd: 'operand' },
      'install i': installs,
      add: { effect: 'manifest' },
      'init create': initializes,
      x: runsProgram,
      'audit build exec info link outdated patch pm publish remove repl rm test unlink update upgrade why': {
        flagsEnd: 'operand',
      },
    },
    scripts: bunScript,
    flagsEnd: 'operand',
  },

  'npx bunx pnpx': {
    core: true,
    blocks: true,
    flags: {
      switch: '-y --yes --no --bun -q --quiet --silent --offline --prefer-offline',
      value: '-p --package --prefix',
      elsewhere: '-c --call -w --workspace',
      standalone: '--workspaces -ws',
    },
    ...runsProgram,
  },

  corepack: { core: true, blocks: true, ...runsProgram },

  turbo: {
    core: true,
    selectors: {
      manifest: packageJson,
      members: (folder) => [...npmMembers(folder), ...pnpmMembers(folder)],
      searchesBelow: true,
      path: /^\./,
    },
    // A task may only depend on others, and then needs no script.
    runsUnlisted: (task, folder) =>
      folder.upward().some((above) => above.read('turbo.json', readGroupTasks)?.has(task)),
    flags: {
      selector: '-F --filter',
      switch: '--continue --parallel --only',
      value: '--concurrency --output-logs --log-order --env-mode --cache-dir',
      'opaque-directory': '--cwd',
    },
    commands: { 'run watch': { scripts: firstScript }, 'ls prune query boundaries gen generate daemon info': other },
    scripts: firstScript,
  },
}
