// What grounding gives back.
import type { Form, TargetKind } from '../contract/report.js'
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

export interface Grounded {
  outcome: Outcome
  /** Where the command goes on. Undefined if the claim leads nowhere, or did not resolve. */
  directory?: Directory | undefined
  /** What a package manager's call runs, if that is known. */
  next?: Followed | ToolRun | undefined
}

/** The word that turned out to name a tool and no script, and where that tool runs. */
export interface ToolRun {
  kind: 'tool'
  script: Script
  directory: Directory
}

/** A package script whose text is known. */
export interface Followed {
  kind: 'script'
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
