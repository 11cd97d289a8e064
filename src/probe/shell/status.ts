// Where each call's exit status and output go.
//
// The text is read from its end. Each step is given what follows if it succeeds, and what follows if it fails. Where the
// two are the very same, its status makes no difference to the command's.
import type { Parsed } from './parse.js'
import { type Call, type List, type Step, callsIn, firstCall, onlySucceeds, programOf } from './steps.js'

export interface Flow {
  /** Why its status makes no difference. Not given inside a loop or a condition. */
  loss: Loss | undefined
  /** What the command needs of it. Where its status is lost, what the author seems to want. */
  expects: 'success' | 'failure' | 'either'
  /** The later steps of its pipe, as far as anyone asks. */
  pipedTo: readonly Step[]

  /** The call that takes its output, through `$(…)`. */
  capturedBy: Call | undefined
  /** `pipefail` holds, so its failure is that of its pipe. */
  failsPipe: boolean
}

export interface Loss {
  to: 'pipe' | 'handler' | 'later'
  /** The call whose status takes its place. */
  call: Call
  /** What becomes of the pipe's own status. */
  outer?: Loss | undefined
}

/** The command's end, or steps whose result is not known. Only its identity matters. */
type Future = 'pass' | 'fail' | object

/** What follows a success and a failure. */
interface Next {
  ok: Future
  failed: Future
  loss?: Loss | undefined
}

interface Scope extends Pick<Flow, 'pipedTo' | 'capturedBy'> {
  /** What follows an `exit`. */
  exit: Next
  negated: boolean
  /** In a loop, a condition, a function or a background job. */
  isOpaque: boolean
}

const END: Next = { ok: 'pass', failed: 'fail' }
const READS_STATUS = /\$\{?(?:\?|PIPESTATUS)/i
const MAX_PIPED_TO = 8
const unknown = (): Next => ({ ok: {}, failed: {} })
const either = (future: Future, loss?: Loss): Next => ({ ok: future, failed: future, loss })

/** `texts` come outermost first. A call that is not `harmless` may note a result, or exit. */
export function flowsOf(texts: readonly Parsed[], harmless: (call: Call) => boolean): Map<Call, Flow> {
  const flows = new Map<Call, Flow>()
  for (const text of texts) {
    const outer = text.runBy && flows.get(text.runBy)
    // With a syntax error, it is not known what follows.
    const isPlain = !text.error && (!outer || (outer.expects === 'success' && !outer.capturedBy))
    const next = !isPlain ? unknown() : outer?.loss ? either('pass', outer.loss) : END
    const scope = {
      exit: next,
      negated: false,
      isOpaque: !isPlain,
      pipedTo: [],
      capturedBy: undefined,
    }
    new Analysis(text, harmless, flows).sequence(text.steps, next, scope)
  }
  return flows
}

class Analysis {
  private readonly pipefail: boolean
  private readonly errexit: boolean
  private readonly readsStatus: boolean

  constructor(
    { steps, source, runBy }: Parsed,
    private readonly harmless: (call: Call) => boolean,
    private readonly flows: Map<Call, Flow>,
  ) {
    // The shell's options are not followed: one that is set anywhere counts everywhere.
    const setters = [
      runBy ?? [],
      steps.flatMap(callsIn).filter((call) => /^set(?:opt)?$/.test(programOf(call) ?? '')),
    ].flat()
    const options = setters.flatMap(({ words }) => words.map(({ value }) => value))
    this.pipefail = options.includes('pipefail') || /PIPESTATUS/i.test(source.text)
    this.errexit = options.some((option) => option === 'errexit' || (/^-[a-z]+$/i.test(option) && option.includes('e')))
    this.readsStatus = READS_STATUS.test(source.text)
  }

  /** Each of these gives what follows on entering the step, by the status that came before it. */
  sequence(steps: readonly Step[], next: Next, scope: Scope): Next {
    return steps.reduceRight((after, step, index) => {
      const entry = this.step(step, after, scope)
      return this.errexit && index > 0 && entry !== after ? { ok: entry.ok, failed: scope.exit.failed } : entry
    }, next)
  }

  private step(step: Step, next: Next, scope: Scope): Next {
    if (step.kind === 'call') return this.call(step, next, scope)
    if (step.kind === 'list') return this.list(step, next, scope)
    switch (step.scope) {
      case 'sequence':
      case 'block':
        return this.sequence(step.steps, next, scope)
      case 'subshell':
      case 'backticks':
        return this.sequence(step.steps, next, { ...scope, exit: next })
      case 'negation':
        return this.sequence(
          step.steps,
          { ...next, ok: next.failed, failed: next.ok },
          { ...scope, negated: !scope.negated },
        )
      case 'pipeline':
        return this.pipeline(step.steps, next, scope)
      default: {
        for (const part of step.steps) this.step(part, unknown(), { ...scope, exit: unknown(), isOpaque: true })
        const call = firstCall(step)
        return this.readsStatus || !call ? unknown() : either({}, { to: 'later', call })
      }
    }
  }

  private list({ items }: List, next: Next, scope: Scope): Next {
    return items.reduceRight((after, { operator, step }): Next => {
      const entry = this.step(step, after, scope)
      if (operator === undefined) return entry
      const call = firstCall(step)
      const loss = after.ok === after.failed ? after.loss : call && { to: 'handler' as const, call }
      return operator === '&&'
        ? { ok: entry.ok, failed: after.failed, loss }
        : { ok: after.ok, failed: entry.failed, loss }
    }, next)
  }

  private pipeline(steps: readonly Step[], next: Next, scope: Scope): Next {
    const outer = next.ok === next.failed ? next.loss : undefined
    const last = steps.at(-1)
    const call = last && firstCall(last)
    let after = next
    let readsStatus = false
    for (const [index, step] of [...steps.entries()].reverse()) {
      const pipedTo = [...steps.slice(index + 1, index + 1 + MAX_PIPED_TO), ...scope.pipedTo].slice(0, MAX_PIPED_TO)
      const entry = this.step(step, after, { ...scope, exit: after, pipedTo })
      // Each step of a pipe sees the status from before the pipe.
      readsStatus ||= entry.ok !== entry.failed
      if (!this.pipefail) after = step === last ? either(entry.ok, call && { to: 'pipe', call, outer }) : after
      else after = outer ? either(entry.ok, outer) : { ok: entry.ok, failed: next.failed }
    }
    return readsStatus || !call ? unknown() : either(after.ok, { to: 'later', call })
  }

  private call(call: Call, next: Next, scope: Scope): Next {
    // The redirections of a group.
    if (call.words.length === 0 && call.assigns === undefined) return next
    const { pipedTo, capturedBy, negated, isOpaque } = scope
    const loss = next.ok === next.failed && next.ok !== 'fail' && !isOpaque ? next.loss : undefined
    const expects = expectation(next, loss !== undefined, negated)
    this.flows.set(call, { loss, expects, pipedTo, capturedBy, failsPipe: this.pipefail })
    for (const step of call.substitutions) {
      this.step(step, END, { exit: END, negated: false, isOpaque, pipedTo: [], capturedBy: call })
    }

    const status = call.words[1]?.value ?? '$?'
    if (programOf(call) === 'exit' && status === '$?') return scope.exit
    // Printing a status does not pass it on.
    const onlyPrints = onlySucceeds(call) && pipedTo.length === 0
    if (!onlyPrints && this.readsStatus && READS_STATUS.test(call.source.text.slice(call.pos, call.end))) {
      return unknown()
    }
    return either(this.futureOf(call, next, scope, status), { to: 'later', call })
  }

  private futureOf(call: Call, next: Next, { exit }: Scope, status: string): Future {
    if (programOf(call) === 'exit') return status === '0' ? exit.ok : /^\d+$/.test(status) ? exit.failed : {}
    if (programOf(call) === 'false') return next.failed
    return onlySucceeds(call) || (next.ok === next.failed && this.harmless(call)) ? next.ok : {}
  }
}

function expectation({ ok, failed }: Next, isLost: boolean, negated: boolean): Flow['expects'] {
  if (isLost) return negated ? 'failure' : 'success'
  if ((ok === 'fail') === (failed === 'fail')) return 'either'
  return failed === 'fail' ? 'success' : 'failure'
}
