import { REASON_NAMES, type Reason } from './reasons.js'
import { isRootAlias } from './repo/aliases.js'

export const CHECKS = ['core', 'extended'] as const
export type Checks = (typeof CHECKS)[number]

export interface Settings {
  checks: Checks
  /** Globs for the plans. None means the standard names. */
  plans: readonly string[]
  /** Where commands start, when not at the folder that holds the plan's `.planning`. */
  projectRoot?: string
  /** Prefixes that mean the repository root. */
  rootAliases: readonly string[]
  ignore: readonly Reason[]
}

/** A setting that the user got wrong. The message names it, and what is allowed. */
export class InvalidSetting extends Error {}

export function oneOf<T extends string>(name: string, value: string, allowed: readonly T[]): T {
  const known = allowed.find((candidate) => candidate === value)
  if (known === undefined) throw new InvalidSetting(`${name} cannot be "${value}". Allowed: ${allowed.join(', ')}.`)
  return known
}

export function reasonsIn(name: string, lists: readonly string[]): Reason[] {
  return lists.flatMap((list) => list.match(/[^\s,]+/g) ?? []).map((reason) => oneOf(name, reason, REASON_NAMES))
}

export function rootAlias(name: string, prefix: string): string {
  if (isRootAlias(prefix)) return prefix
  const allowed = String.raw`an absolute or home path, such as /Users/*/shop, D:\work\shop or ~/shop`
  throw new InvalidSetting(`${name} cannot be "${prefix}". Allowed: ${allowed}.`)
}
