// What a user may set. src/settings/ reads and validates it.
import type { Level, Reason } from './reasons.js'

export const CHECKS = ['core', 'extended'] as const
export type Checks = (typeof CHECKS)[number]

export const SCOPES = ['changed', 'affected', 'new', 'all'] as const

export const SETTINGS_FILE = '.plan-probe.yml'
/** Each counts in any letter case. */
export const SETTINGS_FILES = [SETTINGS_FILE, '.plan-probe.yaml']

export function isSettingsFile(path: string): boolean {
  return SETTINGS_FILES.includes(path.toLowerCase())
}

export interface Settings {
  checks: Checks
  scope: (typeof SCOPES)[number]
  /** Globs for the plans. None means the standard names. */
  plans: readonly string[]
  /** Where commands start, when not at the folder that holds the plan's `.planning`. */
  projectRoot: string | undefined
  /** Prefixes that mean the repository root. */
  rootAliases: readonly string[]
  ignore: readonly Reason[]
  severity: Partial<Record<Reason, Level>>
}

/** A setting's key in the file: `project-root` for `projectRoot`. */
export type KeyOf<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KeyOf<Rest>}`
  : ''
