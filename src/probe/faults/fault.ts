// A fault is a code with typed arguments. Its text is made from those, and nothing ever compares texts.
import type { Citation } from '../../basics/citations.js'
import type { Problem } from '../../basics/limits.js'
import type { Position } from '../../basics/text.js'
import type { Reason } from '../contract/reasons.js'
import type { Related } from '../contract/report.js'
import type { Need } from '../promises/needs.js'
import type { Span } from '../shell/word.js'
import { type Caller, RULE_MESSAGES } from './rule-messages.js'
import { type Absence, TARGET_MESSAGES } from './target-messages.js'

/** A code is its reason, and after a slash the variant. */
const MESSAGES = { ...TARGET_MESSAGES, ...RULE_MESSAGES } satisfies Partial<
  Record<Reason | `${Reason}/${string}`, (args: never) => string>
>
type Code = keyof typeof MESSAGES

/** A place in a file, which is known or has yet to be looked for; or a place in the command. */
export type Evidence = Related | Citation | { at: Span; note: string }

export interface Fault {
  /** Its reason. It is called `result` so that a fault fits into the `Result` union, beside `ok`. */
  result: Reason
  code: Code
  /** The arguments of its message. `word` tells two faults at one place apart, as two missing scripts. */
  args: object & { word?: Span; call?: Caller; executed?: Absence['executed'] }
  /** The other places that make it true. */
  related?: readonly Evidence[] | undefined
  /** The setting under which the probe could look further. */
  checkableWith?: 'checks' | 'root-aliases' | undefined
  /** A rule's fault that rests on something missing, which a plan that is not written yet may still make. */
  isAbsence?: true
  /** A file that would have settled it, and could not be read. */
  unread?: Problem | undefined
  /** Only a plan that was left over in a finished phase declares its target. */
  isUnkept?: boolean
  /** For a `stale_target`: the blocker that it is if a change brings its plan, and its target was never there. */
  ifNeverThere?: (Sighting & { fault: Fault }) | undefined
}

/** What would show that a missing target was there once. */
export interface Sighting {
  /** A declaration of it. */
  need: Need
  /** Or a commit that has this kind of thing at one of these paths. */
  kind: 'directory' | 'file'
  paths: readonly string[]
}

/** A fault, and where in the plan it is. */
export interface PlacedFault extends Fault {
  /** Shell text, or other text of the plan. */
  at: Span | (Position & { text: string })
  target?: string | null
}

export function fault<C extends Code>(code: C, ...[args]: Parameters<(typeof MESSAGES)[C]>): Fault {
  return { result: code.replace(/\/.*/, '') as Reason, code, args: args ?? {} }
}

export function messageFor({ code, args }: Fault): string {
  return MESSAGES[code](args as never)
}
