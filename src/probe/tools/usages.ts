// The pieces that many rows are made of.
import type { Arguments, FileRule, Usage } from './types.js'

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
