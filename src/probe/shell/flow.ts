// What the shell makes of one call: where its exit status and its output go. `status.ts` works it out.
import { type Future, mayPass } from './futures.js'
import {
  type Call,
  type Item,
  type Step,
  callsIn,
  exits,
  exitsWithSuccess,
  printersIn,
  programOf,
  reportsFailure,
} from './steps.js'

export interface Flow {
  /** The status that the command needs of it. Where that status is lost, the one that the author seems to want. */
  expects: 'success' | 'failure' | 'either'
  /** `expects` is certain: the call is on the command's main path, and the opposite status fails the command. */
  isDecisive: boolean
  /** Where its status is lost. Undefined if it counts, and wherever that is not certain, as in a loop. */
  loss: Loss | undefined
  /** The command wants a "no" from it, so the files that it names may well be absent. */
  negated: boolean
  /**
   * The command allows for its failure, and may even pass because of it: a success leads to `exit 1`, its status is
   * read, or both answers are only printed. Not so for `npm test || true`, which is still meant to run and succeed.
   */
  mayFail: boolean
  /** What follows if it fails. */
  ifFailed: Future
  /** It runs only if other work has failed. */
  isFallback: boolean
  /** The `&&` or `||` that its status meets first, and the step after that. */
  following: Item | undefined
  rescue: Rescue
  output: Output
}

export interface Loss {
  to: 'pipe' | 'handler' | 'later' | 'printed'
  /** The call whose status takes its place. */
  call: Call
}

/** What the handlers further on, each after a `||`, do about a failure. */
interface Rescue {
  /** One exits with 0. */
  forgiven: boolean
  /** One does more than print or exit. */
  hasFallback: boolean
  /** One tries the work in another way, rather than reporting the failure. */
  secondTry: boolean
}

export interface Output {
  /** The later steps of its own pipe, which get its output and no other. */
  pipedTo: readonly Step[]
  /** The call that then takes it through `$(…)`, unless a loop or a group's pipe lies between. */
  capturedBy: Call | undefined
  /** All that may see it: its own pipe, and the pipes, redirections and captures of the groups around it. */
  readers: readonly Step[]
  /** It is somewhere inside a `$(…)`. */
  isCaptured: boolean
  /** The last step of the outermost pipe, and what becomes of that step's status. */
  pipeEnd: { call: Call; loss: Loss | undefined } | undefined
}

export const NO_RESCUE: Rescue = { forgiven: false, hasFallback: false, secondTry: false }
/** Programs that only print or exit, and so are no fallback when they follow `||`. */
const NO_WORK: ReadonlySet<string> = new Set(['', 'true', 'false', ':', 'echo', 'printf', 'exit'])

export function withHandler(handler: Step, later: Rescue): Rescue {
  const work = exits(handler) ? [] : callsIn(handler).filter((call) => !NO_WORK.has(programOf(call)))
  return {
    forgiven: later.forgiven || exitsWithSuccess(handler),
    hasFallback: later.hasFallback || work.length > 0,
    secondTry: later.secondTry || work.some((call) => !reportsFailure(call)),
  }
}

/** A `||` follows at once, and the command may pass from there: `cd a || exit 0`, and not `cd a || exit 1`. */
export function hasOwnHandler({ following, ifFailed }: Flow): boolean {
  return (
    following?.operator === '||' && mayPass(ifFailed) && (!exits(following.step) || exitsWithSuccess(following.step))
  )
}

export const TERMINAL: Output = {
  pipedTo: [],
  capturedBy: undefined,
  readers: [],
  isCaptured: false,
  pipeEnd: undefined,
}

/** The flow of each call in `a && b`: it must succeed, and nothing stands by to handle its failure. */
export const PLAIN_FLOW: Flow = {
  expects: 'success',
  isDecisive: true,
  loss: undefined,
  negated: false,
  mayFail: false,
  ifFailed: 'fail',
  isFallback: false,
  following: undefined,
  rescue: NO_RESCUE,
  output: TERMINAL,
}

/** No rule looks further down a pipe. */
export const MAX_READERS = 8

export function pipedInto(steps: readonly Step[], output: Output): Output {
  const ahead = (later: readonly Step[]): Step[] => [...steps, ...later].slice(0, MAX_READERS)
  return { ...output, pipedTo: ahead(output.pipedTo), readers: ahead(output.readers) }
}

/** For output that is redirected or mixed with others', so that no pipe or capture is its own. */
export function sharedWith(readers: readonly Step[], output: Output): Output {
  return { ...pipedInto(readers, output), pipedTo: [], capturedBy: undefined }
}

/** A group's pipe is a call's own only if nothing else in the group prints. */
export function outputOfGroup(steps: readonly Step[], output: Output): Output {
  return output === TERMINAL || steps.flatMap(printersIn).length <= 1 ? output : sharedWith([], output)
}
