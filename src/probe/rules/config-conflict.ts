import { quote } from '../basics/text.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCall } from '../ground/ground.js'
import { spelling } from '../shell/word.js'
import { coverageFloor, pytest } from '../tools/pytest.js'
import { TSCONFIG, sourceFiles, tsc } from '../tools/typescript.js'
import { type Rule, type RuleFinding, nameOf, readAround, settledCalls } from './rule.js'

/** The command and the project's configuration work against each other, so it can fail on correct work. */
export const configConflict: Rule = {
  reason: 'config_conflict',
  *check(command, context) {
    for (const call of settledCalls(command, context)) {
      if (call.tool === tsc) yield* ignoredConfiguration(call, context)
      if (call.tool === pytest) yield* floorOnASubset(call, context)
    }
  },
}

function* ignoredConfiguration(call: GroundedCall, context: CommandContext): Generator<RuleFinding> {
  const { options, subcommand } = call.args
  const [at] = sourceFiles(call.args)
  const hasOwnOptions =
    subcommand !== undefined || options.some(({ name }) => name !== '--noEmit' && name !== '--pretty')
  if (!at || hasOwnOptions || !readAround(call, context, (folder) => folder.has(TSCONFIG))) return
  const effect = 'it reports errors in correct code, or from version 6 refuses to run'
  yield {
    at,
    message: `${nameOf(call)} ignores ${TSCONFIG} when it is given a source file such as ${quote(spelling(at))}, so ${effect}.`,
  }
}

function* floorOnASubset(call: GroundedCall, context: CommandContext): Generator<RuleFinding> {
  const at = call.args.operands.find(({ value }) => /\.py(?:$|::)/.test(value))
  const floor = at && readAround(call, context, (folder) => coverageFloor(call.args, folder))
  if (!at || !floor) return
  const effect = 'so it can fail though every test passes'
  yield {
    at,
    message: `${nameOf(call)} runs only the named tests, but the project's configuration demands ${floor}% coverage of the whole, ${effect}.`,
  }
}
