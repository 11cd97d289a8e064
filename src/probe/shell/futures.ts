// What may happen from some point of a command on, as a tree of decisions. `status.ts` builds it.
import type { Call, Status } from './steps.js'

/** The command's end, or something that is still to run. Two futures are the same only if they are one object. */
export type Future = 'pass' | 'fail' | Fork | Unknown

/** A step whose status is not known in advance, and what follows either way. */
interface Fork {
  ok: Future
  failed: Future
  call?: Call | undefined
  mayPass: boolean
}

/** Nothing is known of what follows: it depends on `$?`, or it is out of the analysis's sight. */
interface Unknown {
  because: 'status-is-read' | 'out-of-sight'
  /** The status is read only to fail the command unless it is 0, as in `test $? -eq 0`. */
  mustBeZero?: boolean
}

export function fork(ok: Future, failed: Future, call?: Call): Future {
  return { ok, failed, call, mayPass: mayPass(ok) || mayPass(failed) }
}

/** False if it is certain that every way from here fails the command. */
export function mayPass(future: Future): boolean {
  if (typeof future === 'string') return future === 'pass'
  return isFork(future) ? future.mayPass : !future.mustBeZero
}

export function readsStatus(future: Future): future is Unknown {
  return typeof future === 'object' && 'because' in future && future.because === 'status-is-read'
}

function isFork(future: Future): future is Fork {
  return typeof future === 'object' && 'ok' in future
}

/** The way to take at a fork. Undefined for both. */
export type Route = (fork: Fork) => Status | 'stop' | undefined

/** All that may follow from `start`, and that itself. What is out of sight may pass. */
export function reach(start: Future, route?: Route): Set<Future> {
  const reached = new Set([start])
  for (const future of reached) {
    if (isFork(future)) {
      const way = route?.(future)
      if (way !== 'stop') reached.add(future[way ?? 'ok']).add(future[way ?? 'failed'])
    } else if (mayPass(future)) reached.add('pass')
  }
  return reached
}

export function forksIn(futures: Iterable<Future>): Fork[] {
  return [...futures].filter(isFork)
}

/** Whether some way leads to anything but a pass, if the calls that `cannotFail` all succeed. */
export function canFail(start: Future, cannotFail: (call: Call) => boolean): boolean {
  const reached = reach(start, ({ call }) => (call && cannotFail(call) ? 'ok' : undefined))
  return [...reached].some((future) => future !== 'pass' && !isFork(future))
}

/** A longer way is not followed, and is taken to fail. */
const MAX_FOLLOWED = 64

/**
 * Whether a step's failure may spare the command a failure that its success would lead to. So it is in
 * `test -f old && exit 1 || true`, and not in `test -f a && npm test || true`, where both ways end alike.
 */
export function failureMayHelp(ok: Future, failed: Future): boolean {
  if (failed === 'fail' || ok === failed) return false
  if (readsStatus(failed)) return !failed.mustBeZero

  // What runs in any case after the failure. If the success gets there too, the two have joined.
  const joins = new Set<Future>([failed])
  for (const future of joins) {
    if (isFork(future) && future.ok === future.failed && joins.size < MAX_FOLLOWED) joins.add(future.ok)
  }
  const reached = new Set([ok])
  for (const future of reached) {
    if (joins.has(future)) continue
    if (future === 'fail' || readsStatus(future) || reached.size > MAX_FOLLOWED) return true
    if (isFork(future)) reached.add(future.ok).add(future.failed)
  }
  return false
}
