// The ways in which a command allows for a folder that is not there.
//
// What becomes of the status afterwards is none of them: `cd gone && npm test || true` passes, having checked nothing.
import type { Flow } from './flow.js'
import { mayPass, readsStatus } from './futures.js'
import { type Call, exits, exitsWithSuccess, isFile, onlySucceeds, programOf } from './steps.js'

/**
 * - `handled`: the `cd` has a handler of its own, as in `cd a || exit 0`.
 * - `muted`: its errors are hidden and the work goes on, as in `cd a 2>/dev/null; npm test`.
 * - `asked`: the command passes without the folder. That only counts if all that it runs there `isIdle`.
 */
export type Allowance = 'handled' | 'muted' | 'asked'

export function allowanceFor(cd: Call, { ifFailed, following, rescue, mayFail }: Flow): Allowance | undefined {
  if (!mayPass(ifFailed)) return undefined
  if (following?.operator === '||' && (!exits(following.step) || exitsWithSuccess(following.step))) return 'handled'
  const hidesErrors = cd.muted && cd.outputs.some(({ value }) => /^(?:\/dev\/null|nul|\$null)$/i.test(value))
  if (hidesErrors && (!following || rescue.secondTry)) return 'muted'
  return mayFail || ifFailed === 'pass' || readsStatus(ifFailed) ? 'asked' : undefined
}

/** `-f`, `-d` and their like. `-n` and `-z` are about a text. */
export const FILE_TEST = /^-[a-mo-yA-Z]$/

/** The call prints, ends the command, or keeps or tests a status. It does the same in any folder. */
export function isIdle(call: Call): boolean {
  if (call.outputs.some(isFile)) return false
  if (/^(?:test|\[)$/.test(programOf(call))) return !call.words.some(({ value }) => FILE_TEST.test(value))
  return onlySucceeds(call) || /^(?:|false|exit)$/.test(programOf(call))
}
