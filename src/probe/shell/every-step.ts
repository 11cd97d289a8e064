// The futures of a command with every call in them. `status.ts` keeps only those that matter to the exit status.
import type { Flow } from './flow.js'
import { type Future, fork } from './futures.js'
import { optionsOf, withFlags } from './options.js'
import type { Parsed } from './parse.js'
import { Analysis, END, type Next, type Scope, either, hasTrap, scopeOf, unknown } from './status.js'
import { type Call, type Group, onlySucceeds, programOf, statusTestedBy } from './steps.js'
import type { Word } from './word.js'

/** A text, and the flags of the shell that runs it. */
export interface ShellText {
  parsed: Parsed
  flags: readonly Word[]
}

/** `shells` has the text that each call of `bash -c` runs. */
export function everyStep(text: ShellText, shells: ReadonlyMap<Call, ShellText>, next = END): Future {
  const { steps, source } = text.parsed
  const end = hasTrap(source.text) ? either(fork(next.ok, next.failed)) : next
  return new EveryStep(text, shells).sequence(steps, end, scopeOf(end)).ok
}

class EveryStep extends Analysis {
  protected override readonly keepsEveryCall = true

  constructor(
    { parsed, flags }: ShellText,
    private readonly shells: ReadonlyMap<Call, ShellText>,
  ) {
    super(parsed.source.text, optionsOf(parsed.steps, withFlags(flags)), () => false, new Map<Call, Flow>())
  }

  protected override call(call: Call, next: Next, scope: Scope): Next {
    const shell = this.shells.get(call)
    const own = shell ? either(everyStep(shell, this.shells, next)) : this.kept(call, next, scope)
    return call.substitutions.reduceRight((after, step) => this.step(step, after, scope), own)
  }

  private kept(call: Call, next: Next, scope: Scope): Next {
    const leadingTo = (future: Future): Future => fork(future, future, call)
    const tested = statusTestedBy(call)
    if (tested) return tested === 'ok' ? next : { ok: next.failed, failed: next.ok }
    // An assignment has the status of its substitution.
    if (call.assigns !== undefined && call.substitutions.length > 0) {
      return { ok: leadingTo(next.ok), failed: leadingTo(next.failed) }
    }
    if (call.assigns !== undefined || onlySucceeds(call)) return either(leadingTo(next.ok))
    if (/^(?:continue|break|return)$/.test(programOf(call))) return unknown()
    const fixed = this.fixedBy(call, next, scope)
    if (fixed === scope.exit) return scope.exit
    return either(fixed ? leadingTo(fixed.ok) : fork(next.ok, next.failed, call))
  }

  /** Each part of a loop, a function or a `case` may run or not. */
  protected override unfollowed({ steps }: Group, next: Next, scope: Scope): Next {
    const end = either(fork(next.ok, next.failed))
    return steps.reduceRight((after, step) => either(fork(this.step(step, after, scope).ok, after.ok)), end)
  }
}
