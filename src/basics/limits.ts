const KIB = 1024
const MIB = 1024 * KIB

/** Far more than any real plan. */
export const MAX_PLAN_BYTES = 5 * MIB
export const MAX_MANIFEST_BYTES = 2 * MIB
export const MAX_COMMAND_BYTES = 64 * KIB
export const MAX_COMMAND_DEPTH = 100

/** The longest path that macOS allows. Without a limit, a long chain of `cd` would take quadratic time. */
export const MAX_PATH_LENGTH = 1024

/** Work that is done for each ancestor of a path stops here, which keeps it linear. */
export const MAX_PATH_DEPTH = 64

export function formatBytes(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`
}

/** The probe could not look. The message completes a sentence about the thing: "is over the 5 MiB limit". */
export class Unreadable extends Error {}

/** Something that could not be looked at. */
export interface Problem {
  file: string | null
  line: number | null
  message: string
}

export function generalProblem(message: string): Problem {
  return { file: null, line: null, message }
}

/** The result of `look`, or the `Unreadable` that it threw. */
export function attempt<T>(look: () => T): T | Unreadable {
  try {
    return look()
  } catch (error) {
    if (error instanceof Unreadable) return error
    throw error
  }
}

export class Oversized extends Unreadable {
  constructor(limit: number) {
    super(`is over the ${formatBytes(limit)} limit`)
  }
}
