import type { Citation } from '../../basics/citations.js'
import type { Reason } from '../contract/reasons.js'
import type { PlacedFault } from '../faults/fault.js'
import { type CommandContext, lookAt } from '../ground/command-context.js'
import type { GroundedCall, GroundedCommand } from '../ground/ground.js'
import type { Directory, Followed } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { fileNeed } from '../promises/needs.js'
import type { Folder } from '../tools/types.js'
import type { Search } from './searches.js'

/** A command that resolves may still verify nothing. A rule says so, and leaves the row's status and target alone. */
export type Rule = (command: RuleSubject, context: CommandContext) => Iterable<PlacedFault>

export interface RuleSubject extends GroundedCommand {
  written: PlanCommand
  searches: readonly Search[]
  /** The reasons that grounding and the rules before this one have given. */
  found: ReadonlySet<Reason>
}

/** The calls that are meant to succeed, but for those in a script that earlier work may rewrite. `prose` narrows that work. */
export function settledCalls({ calls }: GroundedCommand, context: CommandContext, prose?: RegExp): GroundedCall[] {
  const { promises, work } = context
  const among = prose ? promises.saying(prose) : promises
  const isRewritten = ({ owner: { file } }: Followed): boolean =>
    among.promiser(fileNeed(file, file), work) !== undefined
  return calls.filter(({ flow, through }) => !flow.negated && !through.some(isRewritten))
}

/**
 * What the files around a call say, and where. Undefined if the answer is no, if it is not known where the call runs, or
 * if earlier work may change one of those files.
 */
export function readAround<T>(
  directory: Directory | undefined,
  context: CommandContext,
  look: (folder: Folder) => T | false | undefined,
  prose?: RegExp,
): { found: T; related: Citation[] } | undefined {
  if (!directory || directory.promised) return undefined
  const { found, related, promiser } = lookAt(directory.real, context, look, prose)
  return found && !promiser() ? { found, related } : undefined
}
