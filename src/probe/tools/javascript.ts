// Node, and the test runners and linters around it.
import { needsAtLeast } from './package-json.js'
import type { Arguments, FileRule, Tools } from './types.js'
import { PYTEST_X, programFile, scaffolds, testsFiles } from './usages.js'

const filters: FileRule = { match: 'filter', locator: /(?::\d+){1,2}$/ }
const JEST_ONLY =
  '--runInBand -i --testPathPattern --testPathPatterns --runTestsByPath --watchAll --no-watchAll --forceExit --detectOpenHandles --ci --verbose'

/** jest lets an unknown flag through if its value is attached. */
const detached = (names: string) => (args: Arguments) =>
  args.options.find(({ word }) => names.split(' ').includes(word.value))?.word

export const javascript: Tools = {
  node: {
    core: true,
    flags: {
      switch:
        '-c --check --watch --enable-source-maps --experimental-strip-types --experimental-vm-modules --test-only',
      value: '-r --require --import --loader --env-file -C --conditions --test-name-pattern --test-reporter',
      elsewhere: '-e --eval -p --print -pe --run',
    },
    commands: { '--test': testsFiles, inspect: {} },
    files: { ...programFile, suffixes: ['.js', '.json', '.node'] },
  },

  tsx: {
    flags: { value: '--tsconfig --env-file -r --require --import', elsewhere: '-e --eval -p --print' },
    commands: { '--test': testsFiles, watch: {} },
    files: { ...programFile, suffixes: ['.ts', '.tsx', '.js'], only: /(?<!\.[cm]?js)$/ },
  },

  vitest: {
    core: true,
    verifies: true,
    flags: {
      switch: '--run --coverage --watch --globals --typecheck',
      value: '-t --testNamePattern --reporter -c --config --project --environment --pool --bail --exclude',
      elsewhere: '-r --root --dir',
      standalone: '--passWithNoTests',
    },
    commands: { 'run watch dev bench list': { files: filters }, related: {}, init: scaffolds },
    files: filters,
    rejects: [
      PYTEST_X,
      { of: JEST_ONLY, why: "that is one of jest's flags" },
      { of: '--grep -g -k -q --quiet --filter --timeout --include', why: 'it has no such flag' },
      {
        of: '--reporter=basic --minWorkers',
        why: 'version 4, which the project declares, dropped it',
        when: needsAtLeast('vitest', 4),
      },
    ],
  },

  jest: {
    verifies: true,
    flags: {
      switch: '-i --runInBand --ci --coverage --silent --verbose --forceExit --detectOpenHandles --runTestsByPath',
      value: '-t --testNamePattern -c --config --env -w --maxWorkers --testTimeout',
      elsewhere: '--rootDir --roots --projects --selectProjects --testPathIgnorePatterns --reporters',
      standalone: '--passWithNoTests',
    },
    files: { ...filters, match: 'absolute-filter' },
    rejects: [
      PYTEST_X,
      { of: detached('--run --grep --reporter --timeout -k -q'), why: 'it has no such flag' },
      {
        of: '--testPathPattern',
        why: 'version 30, which the project declares, dropped it',
        when: needsAtLeast('jest', 30),
      },
    ],
  },

  playwright: {
    flags: {
      switch: '--headed --list -x --quiet --forbid-only --fully-parallel',
      value: '-g --grep --grep-invert -c --config --reporter -j --workers --retries --timeout',
      standalone: '--pass-with-no-tests',
    },
    commands: {
      test: {
        verifies: true,
        files: filters,
        rejects: [{ of: '--run --runInBand --testPathPattern', why: 'it has no such flag' }],
      },
    },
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
      lint: {
        verifies: true,
        rejects: [
          {
            of: (args) => args.subcommand,
            why: 'version 16, which the project declares, dropped that command',
            when: needsAtLeast('next', 16),
          },
        ],
      },
    },
  },
  'vite astro nuxt': { commands: { build: { verifies: true } } },
  'mocha svelte-check': { verifies: true },
}
