// npm and its relatives.
import { dig, entriesOf, stringsOf } from '../../basics/collections.js'
import { parseJsonWithComments } from '../../basics/text.js'
import { isInstalledTool } from './javascript.js'
import { inVersions, majorsOf, npmMembers, packageJson, pnpmMembers, readPackage } from './package-json.js'
import { firstScript, namedScript, passing, scriptOrBinary } from './package-scripts.js'
import type { FlagFolder, Folder, Rejection, Role, Tools, Usage } from './types.js'
import { PYTEST_X, always, programFile, runsProgram, runsTests, unlessOperand, withoutFirstDashes } from './usages.js'

const pinned = (): FlagFolder => 'pinned'
const runsScript: Usage = { needsManifest: always, flagFolder: pinned }
const usually = (): 'usually' => 'usually'
const initializes: Usage = { effect: 'anything', flagsEnd: 'here' }
const installs: Usage = { needsManifest: unlessOperand(/./), effect: 'manifest' }

/** bun also runs files, and programs on the PATH: only a script needs a manifest. */
const bunRun: Usage = {
  scripts: (args) => (unlessOperand(/[./]/)(args) ? scriptOrBinary(passing.bun)(args) : []),
  files: { ...programFile, only: /\.[cm]?[jt]sx?$/ },
}

const NPM_LACKS =
  /:|^(?:build|check|compile|coverage|dev|e2e|format|generate|jest|lint|preview|tsc|type-?check|validate|verify|vitest)$/

/** Flags that test runners and linters have, and package managers do not. */
const RUNNER_FLAGS: ReadonlySet<string> = new Set(
  (
    '--run --coverage --watchAll --runInBand --passWithNoTests --testNamePattern --testPathPattern --testPathPatterns ' +
    '--grep -t --noEmit --max-warnings --browsers'
  ).split(' '),
)

const readLockfile = (text: string): { isVersion1: boolean } => ({ isVersion1: /^# yarn lockfile v1$/m.test(text) })

function usesYarn1(folder: Folder): boolean {
  const { highest } = majorsOf('yarn', folder)
  if (!Number.isNaN(highest)) return highest === 1
  return folder.upward().some((above) => above.read('yarn.lock', readLockfile)?.isVersion1)
}

const startsServer = (script: string, folder: Folder): boolean => script === 'start' && folder.has('server.js')

/** A tool's name with no `exec`, after a selector or a detached directory flag, in a package that has no such script. */
function binaryAfter(role: Role, from: number, upTo: number): Omit<Rejection, 'why'> {
  const versions = inVersions('pnpm', { from, upTo })
  return {
    of({ subcommand, doubtful, options, flags, operands: [word] }) {
      const flag = options.find((option) => option.role === role)
      const isPlain = role === 'selector' || (!flags.has('selector') && !flag?.word.value.includes('='))
      return flag && isPlain && !subcommand && !doubtful && isInstalledTool(word?.value ?? '') ? word : undefined
    },
    when: (folder, args, planSays) =>
      folder.read('package.json', readPackage)?.scripts.has(args.operands[0]?.value ?? '') === false &&
      versions.when(folder, args, planSays),
    excuse: new RegExp(String.raw`\bscripts\b(?!/)|${versions.excuse.source}`, 'i'),
  }
}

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
    companions: { 'package.json': 'package-lock.json pnpm-lock.yaml yarn.lock bun.lock bun.lockb' },
    environment: /\bnpm_config_(?:prefix|workspace)/i,
    selectors: { manifest: packageJson, members: npmMembers, path: /./, folders: true, all: '--workspaces -ws --ws' },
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
      'run run-script': { ...runsScript, scripts: firstScript(passing.npm) },
      'test start stop': { ...runsScript, scripts: namedScript(passing.npm) },
      't tst ci clean-install': runsScript,
      'install i add': {
        needsManifest: unlessOperand(/./),
        flagFolder: ({ operands }) => (operands.length > 0 ? 'created' : 'pinned'),
      },
      'init create': { effect: 'anything', flagFolder: () => 'ignored' },
      'ls list audit outdated pack pkg': { flagFolder: pinned },
      'cache config get help info ping prefix root search view whoami': { flagFolder: () => 'ignored' },
      // npm takes the first `--` for its own, also after the program's name.
      'exec x': { wraps: withoutFirstDashes, flagFolder: () => 'optional' },
    },
    flagFolder: () => 'optional',
    rejects: [
      {
        of: ({ subcommand, operands: [word], doubtful }) =>
          !subcommand && !doubtful && NPM_LACKS.test(word?.value ?? '') ? word : undefined,
        why: 'it has no such command, and does not look for a script of that name',
      },
      {
        of: ({ usage, options }) =>
          usage.scripts ? options.find(({ name }) => RUNNER_FLAGS.has(name))?.word : undefined,
        instead: 'drops',
        why: 'it keeps a flag that stands before "--" for itself, so the script never gets it',
      },
    ],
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
      version: /(?<=.)@[^/@]*$/,
      unscoped: true,
      all: '-r --recursive',
      folders: true,
    },
    flagFolder: pinned,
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
      'run run-script': { ...runsScript, scripts: firstScript(passing.pnpm), flagsEnd: 'operand' },
      test: {
        ...runsScript,
        scripts: namedScript(passing.pnpmTest),
        flagsEnd: 'here',
        rejects: [
          {
            of: ({ rest: [first] }) =>
              first?.value.startsWith('--') && RUNNER_FLAGS.has(first.value.replace(/=.*/s, '')) ? first : undefined,
            why: 'version 9, which the project declares, reads a flag after "test" as its own',
            ...inVersions('pnpm', { from: 9, upTo: 9 }),
          },
        ],
      },
      start: { ...runsScript, scripts: namedScript(passing.pnpm), flagsEnd: 'here' },
      'install i': installs,
      add: { effect: 'manifest' },
      'init create': initializes,
      exec: { ...runsProgram, needsManifest: usually },
      dlx: runsProgram,
      ['approve-builds audit bin cache config c dedupe deploy doctor env fetch get help import info install-test it ' +
      'licenses link ln list ls ll m multi outdated pack patch patch-commit pkg prefix prune publish rb rebuild recursive ' +
      'remove rm root self-update set setup store t tst un uninstall unlink up update upgrade version view why']: {},
    },
    needsManifest: usually,
    scripts: scriptOrBinary(passing.pnpm),
    rejects: [
      {
        ...binaryAfter('selector', 9, 9),
        instead: 'idles',
        why: 'on version 9, which the project declares, it only looks for a script of that name',
      },
      {
        ...binaryAfter('selector', 10, 10),
        why: 'on version 10, which the project declares, it only looks for a script of that name',
      },
      {
        ...binaryAfter('directory', 9, 11),
        why: 'up to version 11 it runs no binary after -C or --dir, and the project declares such a version',
      },
    ],
    flagsEnd: 'operand',
  },

  yarn: {
    core: true,
    blocks: true,
    manifest: packageJson,
    selectors: { manifest: packageJson, members: npmMembers, rootScript: '-T --top-level' },
    // From version 2, a script with a colon in its name may be any workspace's.
    runsUnlisted: (script, folder, isInWorkspace) =>
      script === 'env' ||
      startsServer(script, folder) ||
      (script.includes(':') && !usesYarn1(folder) && isInWorkspace()),
    flags: {
      directory: '--cwd',
      selector: 'workspace',
      recursive: '-T --top-level',
      standalone: '-v --version -h --help',
      switch: '-s --silent --offline --frozen-lockfile --immutable --non-interactive',
    },
    commands: {
      run: { needsManifest: always, scripts: scriptOrBinary(passing.yarn), flagsEnd: 'operand' },
      add: { effect: 'manifest' },
      'init create': initializes,
      'exec dlx': runsProgram,
      ['audit bin cache check config constraints dedupe explain global help import info install licenses link list ' +
      'node npm outdated pack patch plugin publish rebuild remove set unlink up upgrade version versions why ' +
      'workspaces']: { flagsEnd: 'operand' },
    },
    needsManifest: usually,
    scripts: scriptOrBinary(passing.yarn),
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
      switch: '-b --bun --silent --if-present --watch --hot --smol --coverage --bail --frozen-lockfile',
      value: '--env-file --elide-lines --preload -r -t --test-name-pattern --timeout',
      elsewhere: '-e --eval -p --print',
    },
    commands: {
      run: bunRun,
      test: { ...runsTests(/[._](?:test|spec)\.[cm]?[jt]sx?$/, { match: 'filter' }), rejects: [PYTEST_X] },
      'install i': installs,
      add: { effect: 'manifest' },
      'init create': initializes,
      x: runsProgram,
      'audit build exec info link outdated patch pm publish remove repl rm unlink update upgrade why': {
        flagsEnd: 'operand',
      },
    },
    ...bunRun,
    rejects: [
      {
        of: ({ words: [first, , third] }) => (first?.value === '--cwd' && third?.value === 'run' ? third : undefined),
        instead: 'idles',
        why: 'in the version that the project declares, it only prints its usage when --cwd comes first',
        when: (folder) => /^1\.[1-4]\./.test(majorsOf('bun', folder).range ?? ''),
        excuse: inVersions('bun', {}).excuse,
      },
    ],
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
    commands: {
      'run watch': { scripts: firstScript(passing.turbo) },
      'ls prune query boundaries gen generate daemon info': {},
    },
    scripts: firstScript(passing.turbo),
  },
}
