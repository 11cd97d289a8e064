// Node, and the compilers and test runners around it.
import type { FileRule, Tools } from './types.js'
import { paths, programFile, scaffolds } from './usages.js'

const filters: FileRule = { match: 'filter', locator: /(?::\d+){1,2}$/ }

export const javascript: Tools = {
  node: {
    core: true,
    flags: {
      switch:
        '-c --check --watch --enable-source-maps --experimental-strip-types --experimental-vm-modules --test-only',
      value: '-r --require --import --loader --env-file -C --conditions --test-name-pattern --test-reporter',
      elsewhere: '-e --eval -p --print -pe --run',
    },
    commands: { '--test': { files: paths }, inspect: {} },
    files: { ...programFile, suffixes: ['.js', '.json', '.node'] },
  },

  tsc: {
    flags: { file: '-p --project', switch: '--noEmit' },
    flagFiles: { match: 'path', inside: 'tsconfig.json' },
  },

  vitest: {
    core: true,
    flags: {
      switch: '--run --coverage --watch --globals --typecheck',
      value: '-t --testNamePattern --reporter -c --config --project --environment --pool --bail --exclude',
      elsewhere: '-r --root --dir',
      standalone: '--passWithNoTests',
    },
    commands: { 'run watch dev bench list': { files: filters }, related: {}, init: scaffolds },
    files: filters,
  },

  jest: {
    flags: {
      switch: '-i --runInBand --ci --coverage --silent --verbose --forceExit --detectOpenHandles --runTestsByPath',
      value: '-t --testNamePattern -c --config --env -w --maxWorkers --testTimeout',
      elsewhere: '--rootDir --roots --projects --selectProjects --testPathIgnorePatterns --reporters',
      standalone: '--passWithNoTests',
    },
    files: { ...filters, match: 'absolute-filter' },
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
