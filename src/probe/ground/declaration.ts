// A declaration that does not count -> what a finding says of it, and the places that show it.
import { firstMatch } from '../../basics/citations.js'
import { baseName } from '../../basics/paths.js'
import type { Evidence, Fault } from '../faults/fault.js'
import type { Declaration } from '../faults/target-messages.js'
import { phaseNumber, phaseOf } from '../plan/layout.js'
import type { Work } from '../promises/promises.js'
import type { CommandContext } from './command-context.js'
import type { Miss } from './miss.js'

const NOTES = {
  'too-late': { declares: 'declares it, too late' },
  'same-wave': { declares: 'declares it, in the same wave' },
  'left-over': { declares: 'declares it, and was not executed', shows: "shows that plan's phase to be finished" },
  done: { declares: 'declares it, and is done', shows: 'shows that plan to be done' },
  superseded: { declares: 'declares it, and is superseded', shows: 'says that it is superseded' },
}

interface Described extends Pick<Fault, 'unread'> {
  /** Undefined if no plan declares it. */
  declaration?: Declaration
  related: Evidence[]
}

export function declarationOf({ need, answer: lookUp }: Miss, { repo, promises, work }: CommandContext): Described {
  const answer = lookUp()
  const unread = promises.unreadBefore(work.plan)
  if (answer.is === 'undeclared' || answer.is === 'promised') {
    if (!unread) return { related: [] }
    const name = baseName(unread.file)
    const related = [{ file: unread.file, note: 'could not be read' }]
    return { declaration: { why: 'unreadable', by: name, shownBy: name }, related, unread }
  }

  const why = 'why' in answer ? answer.why : 'too-late'
  const { plan } = answer.by
  const { shownBy } = repo.states.of(plan.file)
  const notes = NOTES[why]
  const related: Evidence[] = promises.cite(need, plan, notes.declares)
  if ('shows' in notes) related.push({ file: shownBy, note: notes.shows, find: firstMatch(/^status\b/im) })
  return { declaration: { why, by: nameOf(answer.by, work), shownBy: baseName(shownBy) }, related, unread }
}

function nameOf({ plan, task }: Work, own: Work): string {
  if (plan === own.plan && task) return task.name ? `"${task.name}"` : `task ${task.index + 1}`
  const phase = phaseOf(plan.file)
  const number = phase === phaseOf(own.plan.file) ? undefined : phaseNumber(baseName(phase))
  return number && !phase.includes('/quick/') ? `${baseName(plan.file)} of phase ${number.text}` : baseName(plan.file)
}
