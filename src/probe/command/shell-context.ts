// What the shell around a call says about it.
import {
  type Call,
  type Group,
  type List,
  type Step,
  exits,
  exitsWithSuccess,
  programOf,
  someCall,
} from '../shell/steps.js'
import { changesDirectory } from './cd.js'
import type { Obstacle } from './claims.js'

export interface ShellContext {
  /** It is inside a subshell, a block or a wrapper. */
  nested: boolean
  /** It is seen through a wrapper, which only `checks: extended` does. */
  wrapped: boolean
  /** It may not run, or is expected to fail. */
  obstacle: Obstacle | undefined
  /** A later `|| exit 0` forgives its failure. */
  forgiven: boolean
  negated: boolean

  /** Other work takes over if it fails. */
  hasFallback: boolean
  /** That work is a second try, and no report of the failure. */
  hasSecondTry: boolean
  /** It runs only if other work has failed, so the command may never need its files. */
  isFallback: boolean
}

export const TOP_LEVEL: ShellContext = {
  nested: false,
  wrapped: false,
  obstacle: undefined,
  forgiven: false,
  negated: false,
  hasFallback: false,
  hasSecondTry: false,
  isFallback: false,
}

const SCOPES: Record<Group['scope'], Partial<ShellContext>> = {
  sequence: {},
  pipeline: {},
  background: {},
  block: { nested: true },
  subshell: { nested: true },
  backticks: { nested: true, obstacle: 'backticks' },
  branch: { nested: true, obstacle: 'branch' },
  loop: { nested: true, obstacle: 'loop' },
  function: { nested: true, obstacle: 'function' },
  negation: { nested: true, obstacle: 'handled', negated: true },
}

/** What follows `||` without doing the work in another way. */
const NO_WORK: ReadonlySet<string | undefined> = new Set([undefined, 'true', 'false', ':', 'echo', 'printf', 'exit'])
/** Programs that are run for their answer, and may well say no. */
const QUESTIONS: ReadonlySet<string | undefined> = new Set(
  'test [ command which type false ls stat grep egrep rg diff cmp'.split(' '),
)

export function inGroup({ scope }: Group, outer: ShellContext): ShellContext {
  return { ...outer, ...SCOPES[scope] }
}

/** The context of each step of a list. */
export function inList(
  { items }: List,
  outer: ShellContext,
): (item: List['items'][number], index: number) => ShellContext {
  const lastAlternative = (test: (call: Call) => boolean): number =>
    items.findLastIndex(({ operator, step }) => operator === '||' && !exits(step) && someCall(step, test))
  const lastMove = lastAlternative(changesDirectory)
  const lastFallback = lastAlternative((call) => !NO_WORK.has(programOf(call)))
  const lastTry = lastAlternative(
    (call) => !NO_WORK.has(programOf(call)) && !/fail|die|err|return/i.test(programOf(call) ?? ''),
  )
  const lastPardon = items.findLastIndex(({ operator, step }) => operator === '||' && exitsWithSuccess(step))

  return ({ operator, step }, index) => {
    const next = items[index + 1]
    const rescued =
      step.kind === 'call' &&
      changesDirectory(step) &&
      next?.operator === '||' &&
      (!exits(next.step) || exitsWithSuccess(next.step))
    // In `test -f old && exit 1`, the absence is what is wanted.
    const wantsNo =
      next?.operator === '&&' && exits(next.step) && !someCall(step, (call) => !QUESTIONS.has(programOf(call)))
    return {
      ...outer,
      obstacle: operator === '||' ? 'branch' : rescued || index < lastMove ? 'handled' : outer.obstacle,
      forgiven: outer.forgiven || index < lastPardon,
      negated: outer.negated || wantsNo,
      hasFallback: outer.hasFallback || index < lastFallback,
      hasSecondTry: outer.hasSecondTry || index < lastTry,
      isFallback: outer.isFallback || operator === '||',
    }
  }
}

export function asks(step: Step): boolean {
  return someCall(step, (call) => QUESTIONS.has(programOf(call)))
}

export function needsItsFiles({ negated, isFallback }: ShellContext): boolean {
  return !negated && !isFallback
}
