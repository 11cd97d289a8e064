// What is there today, and will be gone when the command runs.
import { baseName } from '../../basics/paths.js'
import { type Fault, fault } from '../faults/fault.js'
import type { Thing } from '../faults/target-messages.js'
import { keyOfDeletion } from '../promises/needs.js'
import type { CommandContext } from './command-context.js'

/** A fault if an earlier plan deletes the file, and neither other work nor the command writes it again. */
export function deletedEarlier(
  file: string,
  thing: Thing,
  program: string,
  context: CommandContext,
): Fault | undefined {
  const { promises, effects, work } = context
  const deleter = promises.deleterOf(file, work)
  if (!deleter || effects.mayCreate(file, file, 'file')) return undefined
  const related = promises.cite([keyOfDeletion(file)], deleter, 'lists it in files_deleted')
  return { related, ...fault('path_missing/deleted', { thing, program, plan: baseName(deleter.file) }) }
}
