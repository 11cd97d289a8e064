// Where each call's exit status and output go: the one answer to "must this step succeed?".
//
// The text is read from its end. Each step is given two futures: what follows if it succeeds, and what follows if it
// fails. From those it makes the future that starts with itself, and hands that to the step before it.
//
//                          if it succeeds   if it fails   so
//     lint && test         ...........................................................................
//       test               pass             fail          It must succeed. Its own future is a fork, T.
//       lint               T                fail          It must succeed too.
//     lint; test           ...........................................................................
//       lint               T                T             The very same future: its status is lost.
//     grep -q x && exit 1 || true   ..................................................................
//       grep               fail             pass          It must fail.
import {
  type Flow,
  type Loss,
  MAX_READERS,
  PLAIN_FLOW,
  TERMINAL,
  outputOfGroup,
  pipedInto,
  sharedWith,
  withHandler,
} from './flow.js'
import { type Future, failureMayHelp, fork } from './futures.js'
import { type Options, optionsOf, withFlags } from './options.js'
import type { Parsed } from './parse.js'
import { isPowerShell } from './powershell.js'
import {
  type Call,
  type Group,
  type Item,
  type List,
  READS_PIPE_STATUS,
  READS_STATUS,
  type Step,
  asks,
  callsIn,
  changesDirectory,
  exits,
  exitsWithSuccess,
  firstCall,
  isFile,
  mentionsStatus,
  onlySucceeds,
  printsFailure,
  programOf,
  statusTestedBy,
} from './steps.js'
import type { Word } from './word.js'

/** What follows a step. If its status makes no difference, `loss` says where that status went. */
export interface Next {
  ok: Future
  failed: Future
  loss?: Loss | undefined
}

export interface Scope extends Pick<Flow, 'following' | 'isFallback' | 'rescue' | 'output'> {
  /** What follows an `exit`. */
  exit: Next
  /** It stands after `!`. */
  isInverted: boolean
  /** Its author seems to want it to fail: its success leads to an `exit`, or to a printed FAIL. */
  mayWantNo: boolean
  /** It is a condition, or stands after `!` or before `&&` or `||`. There `set -e` does not stop. */
  isTested: boolean
  /** What follows may make good its failure, in a way that the futures do not show. */
  isForgiving: boolean
  /** It is off the main path: in a handler or a branch. */
  mayNotRun: boolean
  /** What follows is not known, as in a loop, a function or a background job. */
  isOpaque: boolean
}

export const END: Next = { ok: 'pass', failed: 'fail' }

export const unknown = (): Next => ({ ok: { because: 'out-of-sight' }, failed: { because: 'out-of-sight' } })
const statusIsRead = (mustBeZero = false): Next => ({
  ok: { because: 'status-is-read' },
  failed: { because: 'status-is-read', mustBeZero },
})
export const either = (future: Future, loss?: Loss): Next => ({ ok: future, failed: future, loss })
const lossOf = ({ ok, failed, loss }: Next): Loss | undefined => (ok === failed && ok !== 'fail' ? loss : undefined)

/** The call that runs a text, as `bash -c` and `npm run` do, and the flags that it gives that shell. */
export interface Runner {
  flow: Flow
  flags: readonly Word[]
}

/** Whether a call leaves nothing behind but its status. Any other may write a result to a file, or exit. */
type Harmless = (call: Call) => boolean

/** Adds each call's flow, and returns the future that starts with the text. */
export function addFlows(flows: Map<Call, Flow>, parsed: Parsed, harmless: Harmless, runner?: Runner): Future {
  const { steps, source, error } = parsed
  const outer = runner?.flow
  // With a syntax error it is not known what follows.
  const isForeign = error !== undefined || isPowerShell(source.text)
  const isTrapped = hasTrap(source.text)
  const isOpaque = isForeign || isTrapped || (outer !== undefined && outer.expects !== 'success')
  const known = outer?.loss ? either('pass', outer.loss) : END
  const end = isOpaque ? unknown() : known

  const options = optionsOf(steps, withFlags(runner?.flags ?? []))
  const start = new Analysis(source.text, options, harmless, flows).sequence(steps, end, {
    ...scopeOf(end, outer),
    isForgiving: isTrapped || outer?.mayFail === true,
    isOpaque,
    output: outputOfGroup(steps, outer?.output ?? TERMINAL),
  })
  return start.ok
}

/** Such a trap may change the status of any step. */
export function hasTrap(text: string): boolean {
  return /\btrap\s/.test(text) && /\bERR\b|\bexit\b/.test(text)
}

/** The scope of a whole text, which the call with the flow `outer` runs. */
export function scopeOf(exit: Next, outer = PLAIN_FLOW): Scope {
  const { negated: isInverted, following, isFallback, rescue, output } = outer
  const inherited = { isInverted, following, isFallback, rescue, output, mayNotRun: !outer.isDecisive }
  return { ...inherited, exit, mayWantNo: false, isTested: false, isForgiving: false, isOpaque: false }
}

/**
 * Each method takes what follows a step, and returns the same for the step before it. The two futures that it returns
 * differ only if the step looks at the status before it, as `exit` and `$?` do.
 */
export class Analysis {
  protected readonly keepsEveryCall: boolean = false
  private readonly readsStatus: boolean
  private readonly readsPipeStatus: boolean

  constructor(
    text: string,
    private readonly options: Map<Step, Options>,
    private readonly harmless: Harmless,
    private readonly flows: Map<Call, Flow>,
  ) {
    this.readsStatus = READS_STATUS.test(text)
    this.readsPipeStatus = READS_PIPE_STATUS.test(text)
  }

  sequence(steps: readonly Step[], next: Next, scope: Scope): Next {
    // After `a && exit 0`, the rest is what happens if `a` fails.
    const shortCut = steps.findIndex(exitsOnSuccess)
    const fallback = shortCut < 0 ? scope : { ...scope, isFallback: true, mayNotRun: true }
    return steps.reduceRight((after, step, index) => {
      const own = index > shortCut ? fallback : scope
      return this.step(step, after, index === steps.length - 1 ? own : { ...own, following: undefined })
    }, next)
  }

  protected step(step: Step, next: Next, scope: Scope): Next {
    if (step.kind === 'call') return this.call(step, this.withErrexit(step, next, scope), scope)
    if (step.kind === 'list') return this.list(step, next, scope)
    const { steps, redirections } = step
    if (redirections) this.call(redirections, unknown(), scope)
    if (redirections?.redirected) scope = { ...scope, output: sharedWith([redirections], scope.output) }
    switch (step.scope) {
      case 'sequence':
      case 'block':
        return this.sequence(steps, next, scope)
      case 'subshell':
      case 'backticks': {
        const exit = this.withErrexit(step, next, scope)
        return this.sequence(steps, exit, { ...scope, exit })
      }
      case 'negation': {
        const swapped = { ...next, ok: next.failed, failed: next.ok }
        return this.sequence(steps, swapped, { ...scope, isInverted: !scope.isInverted, isTested: true })
      }
      case 'pipeline':
        return this.pipeline(step, this.withErrexit(step, next, scope), scope)
      case 'if':
        return this.conditional(step, next, scope)
      default:
        return this.unfollowed(step, next, scope)
    }
  }

  /** A loop, a function, a `case` or a background job. */
  protected unfollowed(group: Group, next: Next, scope: Scope): Next {
    const inside = { ...scope, exit: unknown(), isOpaque: true, output: sharedWith([], scope.output) }
    for (const part of group.steps) this.step(part, unknown(), inside)
    const call = firstCall(group)
    if (this.readsStatus) return statusIsRead()
    if (!call) return unknown()
    const mayExit = callsIn(group).some((each) => programOf(each) === 'exit' || this.options.get(each)?.errexit)
    return either(fork(next.ok, mayExit ? fork(next.failed, scope.exit.failed) : next.failed), { to: 'later', call })
  }

  /** Under `set -e`, a failure ends the shell. */
  private withErrexit(step: Step, next: Next, { exit, isTested }: Scope): Next {
    const errexit = this.options.get(step)?.errexit
    if (!errexit || isTested) return next
    const isKnown = errexit === true || next.failed === exit.failed
    return { ok: next.ok, failed: isKnown ? exit.failed : fork(next.failed, exit.failed), loss: exit.loss ?? next.loss }
  }

  private list(list: List, next: Next, outer: Scope): Next {
    const { items } = list
    const asked = onlyAsked(list)
    // `set -e` stops only for the last step of a list. In `set -e; a && b; c`, a failure of `a` skips `b` and goes on to
    // `c`, just as if both had passed. To show that the status of `a` is lost, `b` is left out of its futures.
    const last = items.at(-1)?.step
    const mayStop = last?.kind === 'call' && this.options.get(last)?.errexit === true
    const passesOverLast = mayStop && next.ok === next.failed && this.harmless(last)

    let after = next
    let ofLast = next.ok
    let { rescue } = outer
    let following: Item | undefined
    for (const item of items.toReversed()) {
      const { operator, step } = item
      const isHandler = operator === '||'
      const scope = {
        ...outer,
        rescue,
        following: following ?? outer.following,
        isTested: outer.isTested || following !== undefined,
        isForgiving: outer.isForgiving || step === asked,
        isFallback: outer.isFallback || isHandler,
        mayNotRun: outer.mayNotRun || isHandler,
        mayWantNo: outer.mayWantNo || (following?.operator === '&&' && showsNoIsWanted(following.step, after)),
      }
      const entry = this.step(step, after, scope)
      if (step === last) ofLast = entry.ok
      const call = firstCall(step)
      const loss = after.ok === after.failed ? after.loss : call && { to: 'handler' as const, call }

      if (operator === undefined) after = entry
      else if (isHandler) after = { ok: after.ok, failed: entry.failed, loss }
      else after = { ok: passesOverLast && step === last ? after.ok : entry.ok, failed: after.failed, loss }
      if (isHandler) rescue = withHandler(step, rescue)
      following = item
    }
    return passesOverLast && after.ok === after.failed ? either(fork(after.ok, ofLast), after.loss) : after
  }

  /** The steps are each condition and its branch, and then perhaps the `else`. */
  private conditional(group: Group, next: Next, scope: Scope): Next {
    const inBranch = { ...scope, mayNotRun: true }
    const rest = [...group.steps]
    const last = rest.length % 2 === 1 ? rest.pop() : undefined
    let otherwise = last ? this.step(last, next, inBranch) : either(next.ok)
    for (let branch = rest.pop(), test = rest.pop(); branch && test; branch = rest.pop(), test = rest.pop()) {
      const { ok } = this.step(branch, next, inBranch)
      const tested = {
        ...(rest.length > 0 ? inBranch : scope),
        isTested: true,
        mayWantNo: printsFailure(branch),
      }
      // An `if` that says nothing of a failure may only be choosing what to do.
      const call = [branch, last ?? []].flat().filter(printsFailure).map(firstCall)[0]
      otherwise = this.step(test, { ok, failed: otherwise.failed, loss: call && { to: 'printed', call } }, tested)
    }
    return otherwise
  }

  private pipeline(pipe: Group, next: Next, scope: Scope): Next {
    const { steps } = pipe
    const last = steps.at(-1)
    const call = (last && firstCall(last)) ?? firstCall(pipe)
    if (!call) return unknown()
    // PIPESTATUS may pass on any step's status.
    const pipefail = this.readsPipeStatus ? 'unknown' : this.options.get(pipe)?.pipefail
    const pipeEnd = scope.output.pipeEnd ?? { call, loss: lossOf(next) }

    let after = next
    let looksBack = false
    const isForgiving = scope.isForgiving || this.readsPipeStatus
    for (const [index, step] of [...steps.entries()].reverse()) {
      const later = steps.slice(index + 1, index + 1 + MAX_READERS)
      const output =
        step === last ? scope.output : outputOfGroup([step], { ...pipedInto(later, scope.output), pipeEnd })
      const entry = this.step(step, after, { ...scope, exit: after, output, isForgiving })
      // Each step of a pipe sees the status from before the pipe.
      looksBack ||= entry.ok !== entry.failed
      if (pipefail && next.ok === next.failed) after = either(entry.ok, next.loss)
      else if (pipefail) after = { ok: entry.ok, failed: pipefail === true ? next.failed : fork(entry.ok, next.failed) }
      else if (step === last || this.keepsEveryCall) after = either(entry.ok, { to: 'pipe', call })
    }
    return looksBack ? statusIsRead() : either(after.ok, { to: 'later', call })
  }

  protected call(call: Call, next: Next, scope: Scope): Next {
    const { isInverted, mayWantNo, isFallback, following, rescue } = scope
    const loss = scope.isOpaque ? undefined : lossOf(next)
    const needed = scope.isOpaque ? undefined : neededStatus(next)
    const guessed = isInverted === mayWantNo ? 'success' : 'failure'
    const expects = needed ?? (loss ? guessed : 'either')
    const negated = expects !== 'success' && (isInverted || ((mayWantNo || expects === 'failure') && asks(call)))
    const output = call.redirected ? sharedWith([call], scope.output) : scope.output
    const isDecisive = needed !== undefined && !scope.mayNotRun
    const mayFail = isFailureAllowedFor(next, scope)
    this.flows.set(call, {
      expects,
      isDecisive,
      loss,
      negated,
      mayFail,
      ifFailed: next.failed,
      isFallback,
      following,
      rescue,
      output,
    })

    for (const step of call.substitutions) {
      const captured = { ...TERMINAL, capturedBy: call, readers: [call], isCaptured: true }
      // A test or a variable may well be content with no output.
      const isForgiving = mayFail || asks(call) || call.assigns !== undefined
      const inside = { isInverted: negated, mayWantNo: false, isForgiving, following: undefined, output: captured }
      this.step(step, unknown(), { ...scope, ...inside })
    }

    const fixed = this.fixedBy(call, next, scope)
    if (fixed === scope.exit) return scope.exit
    // Printing a status does not pass it on.
    const onlyPrints = onlySucceeds(call) && !output.pipeEnd && !output.isCaptured
    if (this.readsStatus && !onlyPrints && mentionsStatus(call)) {
      return statusIsRead(next.failed === 'fail' && statusTestedBy(call) === 'ok')
    }
    return either(fixed?.ok ?? this.futureOf(call, next, scope), { to: 'later', call })
  }

  /** For `exit` and `false`, which are no fork. A bare `exit` passes the status on, and gives `scope.exit` itself. */
  protected fixedBy(call: Call, next: Next, { exit }: Scope): Next | undefined {
    if (programOf(call) !== 'exit') return programOf(call) === 'false' ? either(next.failed) : undefined
    const status = call.words[1]?.value ?? '$?'
    if (status === '$?') return exit
    if (status === '0') return either(exit.ok)
    return either(/^\d+$/.test(status) ? exit.failed : fork(exit.ok, exit.failed))
  }

  private futureOf(call: Call, next: Next, { output }: Scope): Future {
    // What a group prints into a file may be read later.
    const isKept = output.readers.some((reader) => reader.kind === 'call' && reader.outputs.some(isFile))
    if (onlySucceeds(call)) return isKept ? fork(next.ok, next.ok) : next.ok
    const isHarmless = (): boolean => this.harmless(call) || (next.ok === 'pass' && changesDirectory(call))
    // A call that changes nothing, and whose status is lost, might as well not be there.
    return next.ok === next.failed && isHarmless() ? next.ok : fork(next.ok, next.failed, call)
  }
}

function isFailureAllowedFor({ ok, failed }: Next, scope: Scope): boolean {
  if (failed === 'fail') return false
  return scope.isForgiving || scope.isInverted !== scope.mayWantNo || failureMayHelp(ok, failed)
}

/** The question in `test -f a && echo there || echo gone`, where neither answer is called a failure. */
function onlyAsked({ items }: List): Step | undefined {
  const [question, yes, no] = items.slice(-3)
  if (!question || yes?.operator !== '&&' || no?.operator !== '||') return undefined
  const onlyPrints = (step: Step): boolean => callsIn(step).every(onlySucceeds) && !printsFailure(step)
  const isQuestion = callsIn(question.step).every((call) => asks(call) || changesDirectory(call))
  return isQuestion && onlyPrints(yes.step) && onlyPrints(no.step) ? question.step : undefined
}

function neededStatus({ ok, failed }: Next): 'success' | 'failure' | undefined {
  if ((ok === 'fail') === (failed === 'fail')) return undefined
  return failed === 'fail' ? 'success' : 'failure'
}

/** As in `test -f old && exit 1`. `step` is what a success leads to, and `next` what follows on entering it. */
function showsNoIsWanted(step: Step, next: Next): boolean {
  return next.ok === 'fail' || (next.failed !== 'fail' && (exits(step) || printsFailure(step)))
}

function exitsOnSuccess(step: Step): boolean {
  return step.kind === 'list' && step.items.some((item) => item.operator === '&&' && exitsWithSuccess(item.step))
}
