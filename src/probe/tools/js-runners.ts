// The test runners of JavaScript.
import { firstOf } from '../../basics/collections.js'
import type { Word } from '../shell/word.js'
import { droppedIn, inVersions } from './package-json.js'
import type { Arguments, FileRule, Reach, Tools } from './types.js'
import { PYTEST_X, hasOption, scaffolds } from './usages.js'

const JS_TESTS = /\.(?:test|spec)\.[cm]?[jt]sx?$/
const JEST_ONLY =
  '--runInBand -i --testPathPattern --testPathPatterns --runTestsByPath --watchAll --no-watchAll --forceExit --detectOpenHandles --ci --verbose'

/** A flag such as `--coverage` may take `false`. */
const filters: FileRule = { match: 'filter', locator: /(?::\d+){1,2}$/, only: /^(?!true$|false$)/, tests: JS_TESTS }

/** A configuration is code, so it is only searched for the keys that choose tests. */
function readReach(text: string): Reach {
  const own = text.replace(/\b(?:coverage|optimizeDeps|deps)["']?\s*:\s*\{[^}]{0,2000}/g, '')
  const values = (keys: RegExp): string[] => Array.from(own.matchAll(keys), ([, value = '']) => value)
  const names = values(/\b(?:include|includeSource|testMatch|testRegex)["']?\s*:\s*(\[[^\]]{0,1000}|\S[^\n]{0,200})/g)
  const folders = values(/\b(?:testDir|dir|root|projects)["']?\s*:\s*(\[[^\]]{0,1000}|\S[^\n]{0,200})/g)
  const globs = names.flatMap((list) => list.match(/["'`][^"'`\s]{1,200}["'`]/g) ?? '')
  const otherFolders = [...names, ...folders].some((value) => /(?<!\.)\.\.(?!\.)/.test(value))
  return { anyName: globs.some((glob) => !/test|spec/.test(glob)), otherFolders }
}

function givenConfig({ options }: Arguments): string | undefined {
  return options.findLast(({ name }) => name === '-c' || name === '--config')?.value?.path
}

function usualNames(stems: string[]): string[] {
  return stems.flatMap((stem) =>
    ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs', 'json'].map((ending) => `${stem}.config.${ending}`),
  )
}

function configuredIn(...stems: string[]): NonNullable<FileRule['reach']> {
  const usual = usualNames(stems)
  return (args, folder) => {
    const given = givenConfig(args)
    // Paths in a configuration start at its own folder.
    if (given?.replace(/^\.\//, '').includes('/')) return { anyName: true, otherFolders: true }
    return firstOf(given === undefined ? usual : [given], (name) => folder.read(name, readReach)) ?? {}
  }
}

/** jest lets an unknown flag through if its value is attached. */
const detached = (names: string) => (args: Arguments) =>
  args.options.find(({ word }) => names.split(' ').includes(word.value))?.word

/** The first word after `--`, which vitest drops. A dropped `--run` does not count if it runs only once anyway. */
function afterDashes(args: Arguments): Word | undefined {
  const dashes = args.words.findIndex(({ value }) => value === '--')
  const runsOnce = args.subcommand?.value === 'run' || hasOption(args, '--run')
  return dashes < 0 ? undefined : args.words.slice(dashes + 1).find(({ value }) => !(runsOnce && value === '--run'))
}

const droppedInVitest4 = droppedIn('vitest', 4)
const vitestFilters: FileRule = { ...filters, reach: configuredIn('vitest', 'vite') }

export const jsRunners: Tools = {
  vitest: {
    core: true,
    verifies: true,
    flags: {
      switch: '--run --coverage --watch --globals --typecheck --passWithNoTests',
      value: '-t --testNamePattern --reporter -c --config --project --environment --pool --bail --exclude',
      elsewhere: '-r --root --dir --workspace',
    },
    commands: { 'run watch dev bench list': { files: vitestFilters }, related: {}, init: scaffolds },
    files: vitestFilters,
    rejects: [
      PYTEST_X,
      { of: JEST_ONLY, why: "that is one of jest's flags" },
      { of: '--grep -g -k -q --quiet --filter --timeout --include', why: 'it has no such flag' },
      {
        of: ({ options }) => options.filter(({ name }) => name === '--run')[1]?.word,
        why: 'it has been given that flag once already',
      },
      { of: '--reporter=basic --minWorkers', ...droppedInVitest4 },
      {
        of: ({ options }) => options.find(({ name }) => /^--poolOptions(?:\.|$)/.test(name))?.word,
        ...droppedInVitest4,
      },
      {
        of: afterDashes,
        instead: 'drops',
        why: 'it is given "--" before that word, and reads no filter or flag after it',
      },
    ],
  },

  jest: {
    verifies: true,
    flags: {
      switch:
        '-i --runInBand --ci --coverage --silent --verbose --forceExit --detectOpenHandles --runTestsByPath --passWithNoTests',
      value: '-t --testNamePattern -c --config --env -w --maxWorkers --testTimeout',
      elsewhere:
        '--rootDir --roots --projects --selectProjects --testPathIgnorePatterns --reporters --findRelatedTests --testMatch --testRegex',
    },
    files: {
      ...filters,
      match: 'absolute-filter',
      reach: configuredIn('jest'),
      tests: /\.(?:test|spec)\.[cm]?[jt]sx?$|(?:^|\/)__tests__(?:\/|$)/,
    },
    rejects: [
      PYTEST_X,
      { of: detached('--run --grep --reporter --timeout -k -q'), why: 'it has no such flag' },
      { of: '--testPathPattern', ...droppedIn('jest', 30) },
      {
        of: detached('--testPathPatterns'),
        why: 'that flag came with version 30, and the project declares an older one',
        ...inVersions('jest', { upTo: 29 }),
      },
      {
        of: ({ words }) => words.find(({ value }) => value.startsWith('--testPathPatterns=')),
        instead: 'drops',
        why: 'that flag came with version 30 and the project declares an older one, so every test runs',
        ...inVersions('jest', { upTo: 29 }),
      },
    ],
  },

  playwright: {
    flags: {
      switch: '--headed --list -x --quiet --forbid-only --fully-parallel --pass-with-no-tests',
      value: '-g --grep --grep-invert -c --config --reporter -j --workers --retries --timeout',
    },
    commands: {
      test: {
        verifies: true,
        files: { ...filters, reach: configuredIn('playwright') },
        rejects: [{ of: '--run --runInBand --testPathPattern', why: 'it has no such flag' }],
      },
    },
  },
}
