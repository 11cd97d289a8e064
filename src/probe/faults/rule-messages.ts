// What the rules say: what the command does, never what to write instead.
import { quote } from '../basics/text.js'
import { type Span, spelling } from '../shell/word.js'
import type { Script } from '../tools/types.js'
import { TSCONFIG } from '../tools/typescript.js'
import { type Thing, describe } from './target-messages.js'

/** A program, and the package scripts that lead to it. */
export interface Caller {
  program: string
  through: readonly { script: Script }[]
}

/** The subject of a sentence: `vitest` or `vitest, which the script "test" runs,`. */
function nameOf({ program, through }: Caller): string {
  const script = through.at(-1)?.script.word.value
  return script === undefined ? program : `${program}, which the script ${quote(script)} runs,`
}

const IDLE = 'This comment silences nothing:'

export const RULE_MESSAGES = {
  invalid_arguments: (a: { call: Caller; word: Span; why: string }) =>
    `${nameOf(a.call)} stops with an error at ${quote(spelling(a.word))}: ${a.why}.`,

  'checks_nothing/references': (a: { call: Caller }) =>
    `${nameOf(a.call)} checks no file and passes whatever the code is: its configuration has "files": [] and only references, which are not followed without -b.`,
  'checks_nothing/no-file': (a: { call: Caller; thing: Thing }) =>
    `${describe(a.thing)} is not in the checkout and no earlier work declares it, so ${a.call.program} searches nothing there, and "!" turns its error into a pass.`,

  'config_conflict/tsconfig': (a: { call: Caller; word: Span }) =>
    `${nameOf(a.call)} ignores ${TSCONFIG} when it is given a source file such as ${quote(spelling(a.word))}, so it reports errors in correct code, or from version 6 refuses to run.`,
  'config_conflict/floor': (a: { call: Caller; floor: number }) =>
    `${nameOf(a.call)} runs only the named tests, but the project's configuration demands ${a.floor}% coverage of the whole, so it can fail though every test passes.`,

  failure_hidden: (a: { call: Caller; by: string; isPipe: boolean }) =>
    `If ${nameOf(a.call)} fails, the command can still pass: ${a.isPipe ? 'without pipefail, the status of a pipe is that of' : 'the status is that of the last'} ${quote(a.by)}.`,

  no_check: () => 'The command only prints or succeeds, so it passes whether or not the work is done.',

  absolute_path: (a: { word: Span }) =>
    `${quote(spelling(a.word))} names one checkout on one machine: in a worktree the command verifies that checkout and not its own, and elsewhere it cannot run.`,

  'unused_ignore/no-reason': () => `${IDLE} it names no reason.`,
  'unused_ignore/no-why': () => `${IDLE} it does not say why, after a colon.`,
  'unused_ignore/unknown': (a: { name: string }) => `${IDLE} ${quote(a.name)} is no reason that plan-probe gives.`,
  'unused_ignore/stray': () => `${IDLE} no command follows it in its task.`,
  unused_ignore: (a: { names: string[] }) => `${IDLE} the next command has no ${a.names.join(' or ')} finding.`,
}
