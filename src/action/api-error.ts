// Why a request failed, and the cure that fits.
import { dig } from '../basics/collections.js'
import { messageOf } from './log.js'

/** `outage`: a 5xx or no answer. After that or a `garbled` answer, a write may have landed all the same. */
type Kind =
  'bad-token' | 'personal-token' | 'refused' | 'not-found' | 'unprocessable' | 'rate-limit' | 'outage' | 'garbled'

/** What GitHub asks for when a secondary rate limit names no time. */
const DEFAULT_RATE_LIMIT_MS = 60_000

export class ApiError extends Error {
  constructor(
    message: string,
    readonly kind: Kind,
    readonly retryAfterMs?: number,
  ) {
    super(message)
  }

  /** The cause and the cure. `permission` is the one that the request needs. */
  explain(permission: string): string {
    const cures: Record<Kind, string> = {
      'bad-token': 'The `github-token` input is empty, expired or revoked: leave it at its default.',
      'personal-token': 'A personal token cannot do this: leave the `github-token` input at its default.',
      refused: `Give the job \`${permission}\`.`,
      'not-found': `Check that the job has \`${permission}\`, and that the commit still exists.`,
      unprocessable: 'GitHub could not process the request. A re-run may help.',
      'rate-limit': 'Re-run the job once the rate limit has reset.',
      outage: 'Re-run the job once GitHub has recovered.',
      garbled: 'Re-run the job, and if it happens again, check for a proxy between the runner and GitHub.',
    }
    return `${this.message}. ${cures[this.kind]}`
  }
}

export function classify(error: unknown): ApiError {
  const status = Number(dig(error, 'response', 'status'))
  if (Number.isNaN(status)) return new ApiError(`GitHub could not be reached (${messageOf(error)})`, 'outage')
  const header = (name: string): number => Number(dig(error, 'response', 'headers', name))
  const message = `GitHub answered ${status} (${messageOf(error).replace(/ - https:.*/s, '')})`
  const exhausted = header('x-ratelimit-remaining') === 0
  const waits = [header('retry-after') * 1000, exhausted ? header('x-ratelimit-reset') * 1000 - Date.now() : NaN]
  const wait = waits.map((ms) => Math.max(0, ms)).find((ms) => !Number.isNaN(ms))

  if (status === 429 || (status === 403 && (wait !== undefined || /rate limit/i.test(message)))) {
    return new ApiError(message, 'rate-limit', wait ?? DEFAULT_RATE_LIMIT_MS)
  }
  if (status >= 500) return new ApiError(message, 'outage', wait)
  if (status === 403) {
    return new ApiError(message, /GitHub App|personal access token/i.test(message) ? 'personal-token' : 'refused')
  }
  return new ApiError(message, status === 401 ? 'bad-token' : status === 404 ? 'not-found' : 'unprocessable')
}

/** For `.catch`: returns an `ApiError` as a value, and rethrows any other error, which is a bug. */
export function apiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error
  throw error
}
