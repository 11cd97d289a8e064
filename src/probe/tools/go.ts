import type { Word } from '../shell/word.js'
import { MAX_PATTERN } from './grep-pattern.js'
import type { Arguments, FileRule, Tool, Tools } from './types.js'
import { always, hasOption, programFile, scaffolds, unlessOperand } from './usages.js'

/** Named files, versioned modules and the standard library build without a module. */
const needsModule = unlessOperand(/\.go$|@|^[a-z][a-z\d]*(?:\/|\.{3}|$)/)

const packages: FileRule = { match: 'path', only: /^\.\.?\/|\.go$/, locator: /\/[^/]{0,200}\.{3}.*/s }

export const go: Tool = {
  core: true,
  blocks: true,
  manifest: { names: ['go.mod', 'go.work'], parents: 'ok' },
  companions: { 'go.mod': 'go.sum' },
  environment: /\b(?:GO111MODULE=(?!on\b)|GOWORK=(?!off\b)|GOFLAGS=\S*modfile)/,
  flags: {
    directory: '-C --C',
    standalone: '-h -help --help',
    elsewhere: '-modfile --modfile -args',
    switch: '-v -x -race -short -cover -json',
    value: '-run -count -timeout -tags -o -bench -ldflags -coverprofile -coverpkg -skip -p -parallel',
  },
  commands: {
    build: { needsManifest: needsModule, verifies: true, files: packages, effect: 'compiles' },
    'test vet': { needsManifest: needsModule, verifies: true, files: packages },
    'install generate fmt': { needsManifest: needsModule, files: packages },
    run: { needsManifest: needsModule, files: { ...packages, ...programFile } },
    list: { needsManifest: (args) => args.options.length === 0 && needsModule(args), flagsEnd: 'operand' },
    'mod work': { commands: { 'tidy verify vendor graph': { needsManifest: always }, init: scaffolds } },
  },
  flagsEnd: 'operand',
}

export const gofmt: Tool = { effect: 'nothing', flags: { switch: '-l -s -w -d -e', value: '-r' } }

export const golang: Tools = { go, gofmt }

export const GO_TEST = '_test.go'

export function readTestNames(text: string): string[] {
  return text.match(/(?<=^func )(?:Test|Example|Fuzz)[^\s([]*/gm) ?? []
}

export interface TestRun {
  word: Word
  /** Its alternatives, with `*` for any text. */
  patterns: string[]
  packages: { path: string; isRecursive: boolean }[]
}

const RUNS_NONE = /^\^?(?:none|x+)\$?$/i
/** After a slash come the names of subtests. */
const LITERAL_NAME = /^(\^?)(\w+)(\$?)(?:\/[\w/^$]*)?$/
const FOLDER = /^(\.(?:\/[\w-][\w.-]{0,200})*)(\/\.{3}|\/)?$/

/** `go test -run`, if its packages are folders and it names tests literally. */
export function readTestRun(args: Arguments): TestRun | undefined {
  const { subcommand, options, operands, unplaced, flags } = args
  const word = options.findLast(({ name }) => name === '-run')?.value
  if (subcommand?.value !== 'test' || !word || word.value.length > MAX_PATTERN || RUNS_NONE.test(word.value)) {
    return undefined
  }
  if (unplaced.length > 0 || flags.has('elsewhere') || hasOption(args, '-bench -fuzz -list -c')) return undefined
  const names = word.value.split('|').map((alternative) => LITERAL_NAME.exec(alternative))
  const folders = (operands.length > 0 ? operands.map(({ path }) => path) : ['.']).map((path) => FOLDER.exec(path))
  if (names.includes(null) || folders.some((match) => !match || match[1]?.includes('...'))) return undefined

  const patterns = names.map((match) => `${match?.[1] ? '' : '*'}${match?.[2] ?? ''}${match?.[3] ? '' : '*'}`)
  const packages = folders.map((match) => ({ path: match?.[1] ?? '.', isRecursive: match?.[2] === '/...' }))
  return { word, patterns, packages }
}
