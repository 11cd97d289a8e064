// Whether a command allows for a path that is not there. docs/checks.md has the three ways.
//
// What becomes of the status afterwards is none of them: `cd gone && npm test || true` passes, having checked nothing.
import { type Flow, hasOwnHandler } from './flow.js'
import { type Fork, type Future, type Route, forksIn, mayPass, reach } from './futures.js'
import { type Call, callsIn, changesDirectory, isIdle, mentionsStatus, programOf, reportsFailure } from './steps.js'

/**
 * - `guarded`: a test for the path keeps the step from running, as in `test -d a || exit 0; cd a`.
 * - `asked`: it does no work in the folder, as in `cd a && exit 1 || true`.
 * - `handled`: it does something else instead, as in `cd a && x || cd b`.
 * - `muted`: it hides the error and goes on, as in `cd a 2>/dev/null; npm test`.
 */
export type Allowance = 'guarded' | 'asked' | 'handled' | 'muted'

/** `unclear`: the path decides it, but it is not known which way. */
export type Answer = 'ok' | 'failed' | 'unclear'

/** What a missing path means to the calls of one command. */
export interface Absence {
  /** The call that misses it. */
  step: Call
  /** The earlier tests for it, each with the status that it then has. */
  tests: ReadonlyMap<Call, Answer>
  /** The calls that fail without it, the step among them. */
  needing: ReadonlySet<Call>
  /** The calls that name another folder. */
  leaving: ReadonlySet<Call>
}

export interface Command {
  /** With every call in it, as `every-step.ts` builds it. */
  start: Future
  flows: ReadonlyMap<Call, Flow>
  /** Each call -> the `cd` that has led to where it runs. */
  entries: ReadonlyMap<Call, Call>
}

/** Undefined for a fault. */
export function allowanceFor(absence: Absence, command: Command): Allowance | undefined {
  const { step, tests, needing, leaving } = absence
  const answered: Route = ({ call }) => call && (needing.has(call) ? 'failed' : known(tests.get(call)))
  if (tests.size > 0 && isNeverReached(absence, command, answered)) return 'guarded'

  const flow = command.flows.get(step)
  const { ok, failed } = forksIn(reach(command.start)).find(({ call }) => call === step) ?? {}
  if (!flow || !ok || !failed || !reach(failed, answered).has('pass')) return undefined

  const isCd = changesDirectory(step)
  const ifThere = reach(ok)
  const work = callsOf(forksIn(ifThere)).filter((call) => !isIdle(call))
  const worksThere = work.some((call) => command.entries.get(call) === step)
  // In `(cd a); npm test` the answer is not used, so the work was meant to be done there.
  if (isCd && !worksThere && (work.length === 0 || ok !== failed || isErrorRead(step, flow))) return 'asked'
  if (!mayPass(ok)) return undefined

  // What runs only after a failure: up to where that joins the way on which all goes well.
  const usualWay = reach(ok, (fork) => (mayPass(fork.ok) ? 'ok' : 'failed'))
  const onlyThen = forksIn(reach(failed, (fork) => (usualWay.has(fork) ? 'stop' : answered(fork))))
  const instead = callsOf(onlyThen.filter((fork) => !usualWay.has(fork) && mayPass(fork.ok)))
  const secondTries = instead.filter((call) => doesMoreThanPrint(call) && !needing.has(call))
  if (secondTries.some((call) => leaving.has(call))) return 'handled'

  const isAtOnce = flow.following ? hasOwnHandler(flow) : !ifThere.has(failed)
  if (isAtOnce && (isCd || secondTries.length > 0)) return 'handled'
  return isCd && hidesErrors(step) && (!flow.following || secondTries.length > 0) ? 'muted' : undefined
}

/** Whether the tests' answers take the command past the step, to a pass. */
function isNeverReached({ step, tests }: Absence, { start, flows }: Command, answered: Route): boolean {
  const upToStep = (route: Route): Set<Future> => reach(start, (fork) => (fork.call === step ? 'stop' : route(fork)))
  const ifGone = upToStep(answered)
  if (!ifGone.has('pass')) return false

  // These get an answer by a way that is not followed: a pipe, `$(…)`, `$?` or a loop. So both statuses are tried.
  const readers = new Set([...tests.keys()].flatMap((test) => flows.get(test)?.output.readers ?? []).flatMap(callsIn))
  const hears = (call: Call): boolean => readers.has(call) || mentionsStatus(call) || tests.get(call) === 'unclear'
  const guessing = (guess: 'ok' | 'failed'): Set<Future> =>
    upToStep((fork) => (!fork.call || hears(fork.call) ? guess : answered(fork)))
  const getsToStep = (way: Set<Future>): boolean => callsOf(forksIn(way)).includes(step)
  if (!getsToStep(guessing('ok')) || !getsToStep(guessing('failed'))) return true

  // A variable may carry the answer to any later step.
  const ifThere = upToStep((fork) => (fork.call && tests.has(fork.call) ? opposite(answered(fork)) : answered(fork)))
  const holdsAnswer = (fork: Fork): boolean =>
    fork.call?.assigns !== undefined && (hears(fork.call) || ifGone.has(fork) !== ifThere.has(fork))
  return getsToStep(ifThere) && forksIn([...ifGone, ...ifThere]).some(holdsAnswer)
}

const callsOf = (forks: Fork[]): Call[] => forks.flatMap(({ call }) => call ?? [])
const known = (answer: Answer | undefined): ReturnType<Route> => (answer === 'unclear' ? undefined : answer)
const opposite = (status: ReturnType<Route>): ReturnType<Route> => status && (status === 'ok' ? 'failed' : 'ok')

function doesMoreThanPrint(call: Call): boolean {
  return !isIdle(call) && !reportsFailure(call) && !/^(?:echo|printf|cat|tee|head|tail)$/.test(programOf(call))
}

function hidesErrors({ muted, outputs }: Call): boolean {
  return muted && outputs.some(({ value }) => /^(?:\/dev\/null|nul|\$null)$/i.test(value))
}

/** `cd` prints nothing but its error, so a pipe from it is there to read that. */
function isErrorRead({ muted }: Call, { output }: Flow): boolean {
  return muted && output.pipedTo.length > 0
}
