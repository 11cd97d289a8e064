// The pieces that many rows are made of.
import type { Word } from '../shell/word.js'
import type { Arguments, FileRule, Rejection, Script, Usage } from './types.js'

export const always = (): boolean => true

/** The manifest is needed, unless an operand matches or may match. */
export function unlessOperand(pattern: RegExp): (args: Arguments) => boolean {
  return ({ operands, unplaced }) =>
    ![...operands, ...unplaced].some(({ value, expands }) => expands || pattern.test(value))
}

export const runsProgram: Usage = { wraps: 0 }
export const scaffolds: Usage = { effect: 'anything' }

export const paths: FileRule = { match: 'path' }
export const firstPath: FileRule = { match: 'path', firstOnly: true }
export const programFile: FileRule = { ...firstPath, runs: true }
/** For a runner that takes `file:12`. */
export const pathsWithLines: FileRule = { match: 'path', locator: /(?::\d+){1,9}$|(?<=\.rb)\[[\d:,]+\]$/ }

export const testsFiles: Usage = { verifies: true, files: paths }

/** Each operand is a target, but for a variable or a flag's number. */
export function targets({ operands }: Arguments): Script[] {
  const words = operands.filter(({ value }) => !/=|^\d+$/.test(value))
  return words.map((word) => ({ word, advisory: true }))
}

export const PYTEST_X: Rejection = { of: '-x', why: "that is pytest's flag to stop at the first failure" }

export function hasOption({ options }: Arguments, names: string): boolean {
  const wanted = names.split(' ')
  return options.some(({ name }) => wanted.includes(name))
}

export function withoutFirstDashes(words: Word[]): Word[] {
  const dashes = words.findIndex(({ value }) => value === '--')
  return words.filter((_, index) => index !== dashes)
}

/** With one of `flags`, an interpreter checks the syntax of its program. Any further file is that program's argument. */
export function checksOneFile(flags: string): Rejection {
  return {
    of: (args) =>
      hasOption(args, flags) && args.usage.files && /\.\w+$/.test(args.rest[1]?.value ?? '') ? args.rest[1] : undefined,
    instead: 'drops',
    why: 'it checks the syntax of its first file alone',
  }
}

/** A runner that takes paths, and with none runs the files that match `tests`. */
export function runsTests(tests: RegExp, rule = paths): Usage {
  return { verifies: true, files: { ...rule, tests } }
}
