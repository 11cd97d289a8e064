import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCall } from '../ground/ground.js'
import { coverageFloor, pytest } from '../tools/pytest.js'
import { hasConfig, sourceFiles, tsc } from '../tools/typescript.js'
import { type RuleSubject, readAround, settledCalls } from './rule.js'

/** The command and the project's configuration work against each other, so it can fail on correct work. */
export function* configConflict(command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  for (const call of settledCalls(command, context)) {
    // From version 6, tsc refuses the call.
    if (call.tool === tsc && !command.found.has('invalid_arguments')) yield* ignoredConfiguration(call, context)
    if (call.tool === pytest && !command.texts.some(({ source }) => pytest.environment?.test(source.text))) {
      yield* floorOnASubset(call, context)
    }
  }
}

function* ignoredConfiguration(call: GroundedCall, context: CommandContext): Generator<PlacedFault> {
  const { options, subcommand } = call.args
  const [at] = sourceFiles(call.args)
  const hasOwnOptions =
    subcommand !== undefined || options.some(({ name }) => name !== '--noEmit' && name !== '--pretty')
  const read = at && !hasOwnOptions && readAround(call.directory, context, hasConfig)
  if (read) yield { at, related: read.related, ...fault('config_conflict/tsconfig', { call, word: at }) }
}

function* floorOnASubset(call: GroundedCall, context: CommandContext): Generator<PlacedFault> {
  const at = call.args.operands.find(({ value }) => /\.py(?:$|::)/.test(value))
  const floor = at && readAround(call.directory, context, (folder) => coverageFloor(call.args, folder))
  if (floor) yield { at, related: floor.related, ...fault('config_conflict/floor', { call, floor: floor.found }) }
}
