import type { Citation } from '../../basics/citations.js'
import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCall } from '../ground/ground.js'
import type { Span } from '../shell/word.js'
import type { Arguments, Rejection } from '../tools/types.js'
import { isOutputJudged } from './checks.js'
import { type RuleSubject, readAround, settledCalls } from './rule.js'

/** Most plans that edit a manifest only add a dependency. Only one with these words may rewrite a script. */
const MAY_REWRITE_SCRIPTS = /\bscripts?\b(?!\/)|\bmigrat/i

type Rejected = Rejection & { word: Span; related?: Citation[] }

const CODES = { drops: 'argument_dropped', idles: 'checks_nothing/idle' } as const

/** The tool is known to refuse a word, or to pass over it. Those words are on its row: an unknown flag is never a fault. */
export function* faultyArguments(command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  for (const call of settledCalls(command, context, MAY_REWRITE_SCRIPTS)) {
    if (call.flow.expects === 'failure' && !call.flow.loss) continue
    for (const { word, why, instead, related } of rejectionsOf(call, context)) {
      // What a script's own text wastes is not the plan's doing.
      if ((instead === 'drops' && word.source.via) || (instead === 'idles' && isOutputJudged(call, command))) continue
      yield { at: word, related, ...fault(instead ? CODES[instead] : 'invalid_arguments', { call, word, why }) }
    }
  }
}

export function* rejectionsOf(call: GroundedCall, context: CommandContext): Generator<Rejected> {
  const { program, tool, args, project } = call
  const planSays = (text: string): boolean => context.repo.prose.planHas(context.work.plan, text)
  for (const rejection of new Set([...(tool.rejects ?? []), ...(args.usage.rejects ?? [])])) {
    const { of, when, excuse } = rejection
    const word = typeof of === 'string' ? findFlag(of, args) : of(args, program)
    // `npx vitest@3` is not the version that the project declares.
    if (!word || (when && call.word.value.includes('@'))) continue
    const read = when && readAround(project, context, (folder) => when(folder, args, planSays), excuse)
    if (!when || read) yield { ...rejection, word, related: read?.related }
  }
}

function findFlag(flags: string, { options }: Arguments): Span | undefined {
  const names = flags.split(' ')
  for (const { name, word, value } of options) {
    if (names.includes(name)) return word
    if (value && names.includes(`${name}=${value.value}`)) {
      return value.source === word.source ? { ...word, end: value.end } : word
    }
  }
  return undefined
}
