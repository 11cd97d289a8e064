// Whether a command allows for a path that is not there. docs/checks.md has the three ways.
//
// What becomes of the status afterwards is none of them: `cd gone && npm test || true` passes, having checked nothing.
import { type Flow, hasOwnHandler } from './flow.js'
import { type Future, type Route, forksIn, mayPass, reach } from './futures.js'
import {
  type Call,
  type Status,
  callsIn,
  changesDirectory,
  isIdle,
  mentionsStatus,
  programOf,
  reportsFailure,
} from './steps.js'
import { rangeOf } from './word.js'

/**
 * - `guarded`: a test for the path keeps the step from running, as in `test -d a || exit 0; cd a`.
 * - `asked`: it does no work in the folder, as in `cd a && exit 1 || true`.
 * - `handled`: it does something else instead, as in `cd a && x || cd b`.
 * - `muted`: it hides the error and goes on, as in `cd a 2>/dev/null; npm test`.
 */
export type Allowance = 'guarded' | 'asked' | 'handled' | 'muted'

/** What a missing path means to the calls of one command. */
export interface Absence {
  /** The call that misses it. */
  step: Call
  /** The earlier tests for it, each with the status that it then has, if that is known. */
  tests: ReadonlyMap<Call, Status | undefined>
  /** The calls that fail without it, the step among them. */
  needing: ReadonlySet<Call>
  /** The calls that name another folder. */
  leaving: ReadonlySet<Call>
}

/** What is known of a whole command. */
export interface Analysed {
  /** What may happen from its start. */
  start: Future
  /** The same with every call in it, which is only worked out after a miss. */
  withEveryStep: () => Future
  flows: ReadonlyMap<Call, Flow>
  /** Each call -> the `cd` that has led to where it runs. */
  entries: ReadonlyMap<Call, Call>
}

/** Undefined for a fault. */
export function allowanceFor(absence: Absence, command: Analysed): Allowance | undefined {
  const { step, tests, needing, leaving } = absence
  if (tests.size > 0 && isNeverReached(absence, command)) return 'guarded'

  const flow = command.flows.get(step)
  if (!flow || !mayPass(flow.ifFailed)) return undefined
  const withoutIt: Route = ({ call }) => call && (needing.has(call) ? 'failed' : tests.get(call))
  const { ok, failed } = forksIn(reach(command.withEveryStep())).find(({ call }) => call === step) ?? {}
  if (!ok || !failed || !reach(failed, withoutIt).has('pass')) return undefined

  const isCd = changesDirectory(step)
  const work = callsOn(reach(ok)).filter((call) => !isIdle(call))
  // `(cd a); npm test` makes no use of the answer, so the work was meant to be done there.
  const usesAnswer = work.length === 0 || ok !== failed || pipesErrors(step, flow)
  if (isCd && usesAnswer && !work.some((call) => command.entries.get(call) === step)) return 'asked'
  if (!mayPass(ok)) return undefined

  const secondTries = callsOnlyAfter(failed, ok, withoutIt).filter(
    (call) => doesMoreThanPrint(call) && !needing.has(call),
  )
  const isAtOnce = flow.following ? hasOwnHandler(flow) : !reach(ok).has(failed)
  if (isAtOnce && (isCd || secondTries.length > 0)) return 'handled'
  if (secondTries.some((call) => leaving.has(call))) return 'handled'
  return isCd && hidesErrors(step) && (!flow.following || secondTries.length > 0) ? 'muted' : undefined
}

/** Whether the tests' answers take the command past the step, to a pass. */
function isNeverReached({ step, tests }: Absence, { withEveryStep, flows }: Analysed): boolean {
  const upToStep = (statusOf: (call?: Call) => Status | undefined): Set<Future> =>
    reach(withEveryStep(), ({ call }) => (call === step ? 'stop' : statusOf(call)))
  const getsToStep = (way: Set<Future>): boolean => callsOn(way).includes(step)
  const answerOf = (call?: Call): Status | undefined => call && tests.get(call)
  const ifGone = upToStep(answerOf)
  if (!getsToStep(ifGone)) return ifGone.has('pass')

  // A variable that is set after only one of the answers may carry it to any later step.
  const ifThere = upToStep((call) => answerOf(call) && (answerOf(call) === 'ok' ? 'failed' : 'ok'))
  const assignmentsOn = (way: Set<Future>): Set<Call> =>
    new Set(callsOn(way).filter((call) => call.assigns !== undefined && rangeOf(call).end <= rangeOf(step).start))
  const [setIfGone, setIfThere] = [assignmentsOn(ifGone), assignmentsOn(ifThere)]
  const differs = (call: Call): boolean => setIfGone.has(call) !== setIfThere.has(call)
  if (getsToStep(ifThere) && [...setIfGone, ...setIfThere].some(differs)) return true

  // These get an answer by a way that is not followed: a pipe, `$(…)`, `$?` or a loop. So each status is tried.
  const readers = new Set([...tests.keys()].flatMap((test) => flows.get(test)?.output.readers ?? []).flatMap(callsIn))
  const hears = (call?: Call): boolean =>
    !call || readers.has(call) || mentionsStatus(call) || (tests.has(call) && !answerOf(call))
  const guessing = (status: Status): Set<Future> => upToStep((call) => (hears(call) ? status : answerOf(call)))
  return ifGone.has('pass') && ([...setIfGone].some(hears) || ![guessing('ok'), guessing('failed')].every(getsToStep))
}

/** The calls that a failure leads to before it joins the way on which all goes well, and that may lead to a pass. */
function callsOnlyAfter(failed: Future, ok: Future, route: Route): Call[] {
  const usualWay = reach(ok, (fork) => (mayPass(fork.ok) ? 'ok' : 'failed'))
  const detour = forksIn(reach(failed, (fork) => (usualWay.has(fork) ? 'stop' : route(fork))))
  return callsOn(detour.filter((fork) => !usualWay.has(fork) && mayPass(fork.ok)))
}

function callsOn(way: Iterable<Future>): Call[] {
  return forksIn(way).flatMap(({ call }) => call ?? [])
}

function doesMoreThanPrint(call: Call): boolean {
  return !isIdle(call) && !reportsFailure(call) && !/^(?:echo|printf|cat|tee|head|tail)$/.test(programOf(call))
}

function hidesErrors({ muted, outputs }: Call): boolean {
  return muted && outputs.some(({ value }) => /^(?:\/dev\/null|nul|\$null)$/i.test(value))
}

/** `cd` prints nothing but its error, so a pipe from it is there to read that. */
function pipesErrors({ muted }: Call, { output }: Flow): boolean {
  return muted && output.pipedTo.length > 0
}
