// What the rules say: what the command does, never what to write instead.
import { quote } from '../../basics/text.js'
import type { Loss } from '../shell/flow.js'
import { type Span, spelling } from '../shell/word.js'
import type { Dialect } from '../tools/grep-pattern.js'
import type { Script } from '../tools/types.js'
import { TSCONFIG } from '../tools/typescript.js'
import { type Thing, describe } from './target-messages.js'

/** A program, and the package scripts that lead to it. */
export interface Caller {
  program: string
  through: readonly { script: Script; owner: { file: string } }[]
}

/** The subject of a sentence: `vitest` or `vitest, which the script "test" runs,`. */
function nameOf({ program, through }: Caller): string {
  const script = through.at(-1)?.script.word.value
  return script === undefined ? program : `${program}, which the script ${quote(script)} runs,`
}

const LOSSES: Record<Loss['to'], (by: string) => string> = {
  pipe: (by) => `without pipefail, the status of a pipe is that of ${by}`,
  handler: (by) => `${by} then runs, and its status takes the place of the failure`,
  printed: () => 'the "if" then only prints that, and does not exit with a failure',
  later: () => 'a later step runs either way, and only the status of the last one counts',
}

const NEVER = {
  quiet: 'with -q it prints nothing, so the grep that it is piped to can never match',
  twice: 'with no match it prints 0 and fails, so "echo 0" prints a second 0, and two lines do not compare as zero',
  empty: 'with no match it prints nothing at all, which does not compare as zero',
  zero: 'with no match it prints the 0 that the comment expects, and exits with 1',
  several: 'for a folder or several files it prints a count for each, which does not compare as one number',
  pipefail: 'with no match it prints 0 and fails, and under pipefail that fails the pipe',
}

const BARS: Record<Dialect, string> = {
  basic: 'a basic pattern, where "|"',
  extended: 'an extended pattern, where "\\|"',
  perl: 'a Perl pattern, where "\\|"',
  ripgrep: 'a pattern in which "\\|"',
  fixed: 'a fixed string, where "\\|"',
}

const COUNTS_ON_STATUS = 'The <fails_when> names the exit status, but'
const IDLE = 'This comment silences nothing:'

export const RULE_MESSAGES = {
  invalid_arguments: (a: { call: Caller; word: Span; why: string }) =>
    `${nameOf(a.call)} stops with an error at ${quote(spelling(a.word))}: ${a.why}.`,

  argument_dropped: (a: { call: Caller; word: Span; why: string }) =>
    `${nameOf(a.call)} passes over ${quote(spelling(a.word))}: ${a.why}.`,

  'checks_nothing/references': (a: { call: Caller }) =>
    `${nameOf(a.call)} checks no file and passes whatever the code is: its configuration has "files": [] and only references, which are not followed without -b.`,
  'checks_nothing/no-check': (a: { call: Caller }) =>
    `${nameOf(a.call)} checks no type and builds nothing, since noCheck and noEmit are both on. No type error can fail it.`,
  'checks_nothing/no-file': (a: { call: Caller; thing: Thing }) =>
    `${describe(a.thing)} is not in the checkout, so ${a.call.program} searches nothing there, and the command takes its error for "no match".`,
  'checks_nothing/folder': (a: { call: Caller; thing: Thing }) =>
    `${describe(a.thing)} is a folder, which ${a.call.program} does not search without -r, and the command takes its error for "no match".`,
  'checks_nothing/no-input': (a: { call: Caller; thing: Thing; reader: string }) =>
    `${describe(a.thing)} is not in the checkout, so ${a.reader} gives ${a.call.program} nothing from it, and the command takes that for "no match".`,
  'checks_nothing/rejected': (a: { call: Caller; word: Span; why: string }) =>
    `${a.call.program} stops with an error at ${quote(spelling(a.word))}: ${a.why}. The command takes that error for "no match", so it passes whatever the file holds.`,
  'checks_nothing/inverted': (a: { call: Caller }) =>
    `With -q and -v, ${a.call.program} passes as soon as any one line lacks the pattern, so it also passes when other lines have it.`,
  'checks_nothing/unlisted': (a: { call: Caller }) =>
    `With -q, -L does not turn the status of ${a.call.program} round: it passes when the file has the pattern, so it does not show an absence.`,
  'checks_nothing/quiet-pipe': (a: { call: Caller }) =>
    `With -q, ${a.call.program} prints nothing, so the rest of its pipe gives the same result whatever it finds.`,
  'checks_nothing/idle': (a: { call: Caller; word: Span; why: string }) =>
    `${nameOf(a.call)} runs nothing at ${quote(spelling(a.word))}, and passes: ${a.why}.`,
  'checks_nothing/phony': (a: { call: Caller; word: Span }) =>
    `The target ${quote(spelling(a.word))} is only named in .PHONY and has no rule, so ${nameOf(a.call)} does nothing, and passes.`,
  'checks_nothing/gofmt': (a: { call: Caller }) =>
    `${nameOf(a.call)} only lists the files that are not formatted, and passes even when it lists some.`,
  'checks_nothing/go-run': (a: { call: Caller; word: Span }) =>
    `No test in these packages has a name that matches ${quote(spelling(a.word))}, so ${nameOf(a.call)} runs none, and passes.`,

  'cannot_pass/never': (a: { call: Caller; why: keyof typeof NEVER }) =>
    `This check of ${a.call.program} fails on correct work too: ${NEVER[a.why]}.`,
  'cannot_pass/dictated': (a: { call: Caller; text: string; file: string }) =>
    `This check forbids ${quote(a.text)} in ${quote(a.file)}, but the task's own <action> dictates a comment with that text for that file. It fails if the work is done as written.`,

  pattern_dialect: (a: { call: Caller; word: Span; dialect: Dialect }) =>
    `${a.call.program} reads ${quote(spelling(a.word))} as ${BARS[a.dialect]} is literal text and no alternation. So it looks for the whole, and not for each part.`,

  'config_conflict/tsconfig': (a: { call: Caller; word: Span }) =>
    `${nameOf(a.call)} ignores ${TSCONFIG} when it is given a source file such as ${quote(spelling(a.word))}, so it reports errors in correct code, or from version 6 refuses to run.`,
  'config_conflict/floor': (a: { call: Caller; floor: number }) =>
    `${nameOf(a.call)} runs only the named tests, but the project's configuration demands ${a.floor}% coverage of the whole, so it can fail though every test passes.`,

  failure_hidden: (a: { call: Caller; to: Loss['to']; by: string }) =>
    `If ${nameOf(a.call)} fails, the command can still pass: ${LOSSES[a.to](quote(a.by))}.`,
  'failure_hidden/printed': (a: { call: Caller }) =>
    `${nameOf(a.call)} only prints its verdict here, and exits with 0 whichever it is.`,
  'failure_hidden/whole': (a: { programs: string[]; by: string }) =>
    `No step can fail this command: if ${a.programs.slice(0, 5).join(' or ')} fails, ${LOSSES.handler(quote(a.by))}.`,

  fails_when_unreachable: (a: { call: Caller; to: Loss['to']; by: string }) =>
    `${COUNTS_ON_STATUS} if ${nameOf(a.call)} fails, the command can still exit with 0: ${LOSSES[a.to](quote(a.by))}.`,
  'fails_when_unreachable/printed': (a: { call: Caller }) =>
    `${COUNTS_ON_STATUS} ${nameOf(a.call)} only prints its verdict here, and exits with 0 whichever it is.`,
  'fails_when_unreachable/always': () => `${COUNTS_ON_STATUS} the command always exits with 0.`,

  no_check: () => 'The command only prints or succeeds, so it passes whether or not the work is done.',

  absolute_path: (a: { word: Span }) =>
    `${quote(spelling(a.word))} names one checkout on one machine: in a worktree the command verifies that checkout and not its own, and elsewhere it cannot run.`,

  'unused_ignore/no-reason': () => `${IDLE} it names no reason.`,
  'unused_ignore/no-why': () => `${IDLE} it does not say why, after a colon.`,
  'unused_ignore/unknown': (a: { name: string }) => `${IDLE} ${quote(a.name)} is no reason that plan-probe gives.`,
  'unused_ignore/stray': () => `${IDLE} no command follows it in its task.`,
  unused_ignore: (a: { names: string[] }) => `${IDLE} the next command has no ${a.names.join(' or ')} finding.`,
}
