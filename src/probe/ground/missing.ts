// Why something that is missing may be fine all the same, and what is said of it if it is not.
import { firstOf } from '../../basics/collections.js'
import { quote } from '../../basics/text.js'
import { type Evidence, type Fault, type Sighting, fault } from '../faults/fault.js'
import type { Absence, Thing } from '../faults/target-messages.js'
import { isExecuted } from '../repo/states.js'
import type { CommandContext } from './command-context.js'
import { declarationOf } from './declaration.js'
import { EXCUSES } from './excuses.js'
import { type Missing, missOf, needFromRepositoryRoot } from './miss.js'
import type { Directory, Result } from './outcome.js'

export type Unexcused = Absence &
  Pick<Fault, 'unread'> & { result: 'missing'; related: Evidence[]; sighting: () => Sighting }
export type Explained = Result | Unexcused

export function explain(missing: Missing, context: CommandContext): Explained {
  const { repo, work } = context
  repo.budget.spend('absence')
  const miss = missOf(missing, context)
  const excuse = firstOf(EXCUSES, (excuseFor) => excuseFor(miss, context))
  if (excuse) return excuse

  const { declaration, related, unread } = declarationOf(miss, context)
  return {
    result: 'missing',
    cause: miss.absent[0]?.cause ?? 'absent',
    declaration,
    executed: isExecuted(repo.states.of(work.plan.file)) ? 'earlier' : undefined,
    alreadyIn: miss.repeatsTheWay ? miss.way?.from.path : undefined,
    related: [...entryTo(miss.way?.from), ...related],
    unread,
    sighting: () => ({
      need: [...miss.need, ...needFromRepositoryRoot(miss, context)],
      kind: miss.kind === 'directory' ? 'directory' : 'file',
      paths: [...miss.paths, ...miss.alternatives, ...miss.absent.map(({ real }) => real)],
    }),
  }
}

/** The `cd` or `pushd` by which the command came to be there. */
export function entryTo(directory: Directory | undefined): Evidence[] {
  const { word, form, path = '.' } = directory ?? {}
  return word && path !== '.' && (form === 'cd' || form === 'pushd')
    ? [{ at: word, note: `enters ${quote(path)}` }]
    : []
}

/** What would be a blocker is only a record in a plan that was already executed. */
export function blockerOrStale(thing: Thing, why: Unexcused, blocker: (absence: Absence) => Fault): Fault {
  if (!why.executed) return { unread: why.unread, ...blocker(why) }
  const ifNeverThere = { ...why.sighting(), fault: blocker(why) }
  return { ifNeverThere, unread: why.unread, ...fault('stale_target', { thing, ...why }) }
}
