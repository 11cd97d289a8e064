// What grounding gives back.
import type { Form } from '../command/claims.js'
import type { Fault } from '../faults/fault.js'
import type { Work } from '../promises/promises.js'
import type { Package } from '../repo/packages.js'
import type { Word } from '../shell/word.js'
import type { Script } from '../tools/types.js'

/** A directory that a command has reached. */
export interface Directory {
  /** As the shell would print it. */
  path: string
  /** With links resolved. */
  real: string
  /** The word that led here; none at the project root. */
  word?: Word
  form?: Form
  /** Where the command would be had it started at the repository root, if that is another place. */
  alternative?: string | undefined
  /** It was reached from an alias or the git top level, not from the project root. */
  anchored: boolean
  /** It does not exist yet: this is the promised directory that it is, or lies below. */
  promised?: { path: string; by: Work }
}

export type Result = Fault | { result: 'ok' } | { result: 'not_applicable' } | { result: 'pending_creation'; by: Work }

/** The result of one claim. */
export type Outcome = Result & {
  kind: TargetKind | 'syntax'
  form: Form
  word: Word
  target: string | null
  manifest?: string | undefined
  script?: string | undefined
}

/** What was held against the checkout. */
export const TARGET_KINDS = ['directory', 'manifest', 'package', 'file'] as const
export type TargetKind = (typeof TARGET_KINDS)[number]

export interface Grounded {
  outcome?: Outcome | undefined
  /** Where the command goes on; nowhere, when the claim did not resolve. */
  directory?: Directory | undefined
  /** The package script that the call runs, if its text is known. */
  follows?: Followed | undefined
  runs?: ToolRun | undefined
}

/** The word that turned out to name a tool and no script, and where that tool runs. */
export interface ToolRun {
  script: Script
  directory: Directory
}

export interface Followed {
  script: Script
  text: string
  /** The package that has it. */
  owner: Package
}

export const OK: Result = { result: 'ok' }
/** Nothing can be said, and that is not worth a warning. */
export const UNCHECKED: Result = { result: 'not_applicable' }
export const pending = (by: Work): Result => ({ result: 'pending_creation', by })

export function isFault(outcome: Outcome): outcome is Outcome & Fault {
  return 'code' in outcome
}
