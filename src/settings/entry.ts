import { quote } from '../basics/text.js'

/** One value of a setting, as a user gave it. */
export interface Entry {
  value: string
  /** The flag, the input or the line of the file, worded as the subject of an error message. */
  where: string
  /** It is from the settings file, which whoever opens a pull request can write. */
  fromFile?: true
  /** It is a pattern of the workflow, which may climb from the checkout to the workspace. */
  mayClimb?: true
}

/** A map's entries are `name=value` or `name: value`. */
export type Shape = 'one' | 'list' | 'map'

/** Key -> its values. A key that is not given is left out. */
export type Given = ReadonlyMap<string, Entry[]>

/** A setting or a call that the user got wrong. The message names it, and what is allowed. */
export class InvalidSetting extends Error {}

export function invalid({ where, value }: Entry, allowed: string): InvalidSetting {
  return new InvalidSetting(`${where} cannot be ${quote(value)}. Allowed: ${allowed}.`)
}

export function oneOf<T extends string>(entry: Entry, allowed: readonly T[]): T {
  const known = allowed.find((candidate) => candidate === entry.value.toLowerCase())
  if (known === undefined) throw invalid(entry, allowed.join(', '))
  return known
}

/** The values in a text that holds one a line. */
export function linesOf(entry: Entry, shape: Shape): Entry[] {
  const lines = shape === 'one' ? [entry.value] : entry.value.split('\n').filter((line) => !/^\s*#/.test(line))
  return lines.map((line) => ({ ...entry, value: line.trim() })).filter(({ value }) => value !== '')
}
