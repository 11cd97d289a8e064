// Node, and the tools that a project installs with it.
import type { Word } from '../shell/word.js'
import { jsRunners } from './js-runners.js'
import { droppedIn } from './package-json.js'
import type { Tools, Usage } from './types.js'
import { typescript } from './typescript.js'
import { checksOneFile, programFile, runsProgram, runsTests, testsFiles, withoutFirstDashes } from './usages.js'

const nodeTests: Usage = runsTests(/[._-]test\.[cm]?[jt]s$|(?:^|\/)test\/[^/]*\.[cm]?[jt]s$/)

/** The package, or the file in it, that names the tool: `vitest/vitest.mjs`, `typescript/bin/tsc`, `@playwright/test/cli.js`. */
const IN_NODE_MODULES =
  /(?:^|\/)node_modules\/(?:@(playwright)\/test\/cli|(playwright)\/cli|(?:[\w@.-]+\/){1,4}([\w-]+))(?:\.[cm]?js)?$/

function installedTool([file, ...words]: Word[]): Word[] {
  const [, ...names] = IN_NODE_MODULES.exec(file?.path ?? '') ?? []
  const name = names.find(Boolean) ?? ''
  return file && isInstalledTool(name) ? [{ ...file, path: name }, ...words] : []
}

const MAY_FAIL = /\b(?:throw|exit|exitCode|reject|abort)\b|(?<!console\.)\bassert\b/

export const node: Tools = {
  node: {
    core: true,
    flags: {
      switch:
        '-c --check --watch --enable-source-maps --experimental-strip-types --experimental-vm-modules --test-only',
      value: '-r --require --import --loader --env-file -C --conditions --test-name-pattern --test-reporter',
      elsewhere: '-e --eval -p --print -pe --run',
    },
    commands: { '--test': nodeTests, inspect: {} },
    files: { ...programFile, suffixes: ['.js', '.json', '.node'] },
    wraps: installedTool,
    opens: /\b(?:(?:readFileSync|readdirSync|statSync)\(\s*["']|require\(\s*["'](?=\.\/))([\w@.][\w@./-]*)["']/g,
    onlyPrints: ({ flags }) =>
      flags.get('elsewhere')?.find(({ value }) => value.includes('console.assert(') && !MAY_FAIL.test(value)),
    rejects: [checksOneFile('-c --check')],
  },
}

/** Those that a package manager runs by name, as in `pnpm vitest`. */
export const installedTools: Tools = {
  ...jsRunners,
  ...typescript,
  'cross-env': { blocks: true, ...runsProgram },
  // Node's takes `--`, and Python's `run`.
  dotenv: {
    flags: { switch: '-o --override', value: '-e -f -v --file' },
    commands: { run: runsProgram },
    wraps: withoutFirstDashes,
  },

  tsx: {
    flags: { value: '--tsconfig --env-file -r --require --import', elsewhere: '-e --eval -p --print' },
    commands: { '--test': nodeTests, watch: {} },
    files: { ...programFile, suffixes: ['.ts', '.tsx', '.js'], only: /(?<!\.[cm]?js)$/ },
  },

  eslint: {
    flags: {
      switch: '--fix --quiet --cache',
      value: '-c --config --ext -f --format --max-warnings --rule --ignore-pattern',
      standalone: '--no-error-on-unmatched-pattern --stdin --print-config',
    },
    ...testsFiles,
  },
  biome: {
    flags: { switch: '--write --fix --unsafe --error-on-warnings', standalone: '--no-errors-on-unmatched' },
    commands: { 'check lint format ci': testsFiles },
  },
  prettier: {
    flags: { switch: '-c --check -w --write -l --list-different', standalone: '--no-error-on-unmatched-pattern' },
    ...testsFiles,
  },

  next: {
    commands: {
      build: { verifies: true },
      lint: { verifies: true, rejects: [{ of: (args) => args.subcommand, ...droppedIn('next', 16) }] },
    },
  },
  'vite astro nuxt': { commands: { build: { verifies: true } } },
  'mocha svelte-check': { verifies: true },
}

export function isInstalledTool(name: string): boolean {
  return Object.keys(installedTools).some((names) => names.split(' ').includes(name))
}
