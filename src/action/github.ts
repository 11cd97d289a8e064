// Requests to GitHub, each with a deadline and bounded retries. Octokit's retry plugin would repeat a write that had
// in fact landed, and annotations append.
import type { getOctokit } from '@actions/github'
import { setTimeout as sleep } from 'node:timers/promises'
import { dig } from '../probe/basics/collections.js'
import { messageOf } from './log.js'

const MAX_TRIES = 3
/** All the waiting between tries that one run does. */
const WAIT_BUDGET_MS = 90_000
/** After so many requests with no answer, GitHub is taken to be down. */
const MAX_SILENCES = 3
const FIRST_BACKOFF_MS = 500
/** What GitHub asks for when a secondary rate limit names no time. */
const DEFAULT_RATE_LIMIT_MS = 60_000

type Rest = ReturnType<typeof getOctokit>['rest']
type Send<T> = (rest: Rest, common: { owner: string; repo: string; request: { signal: AbortSignal } }) => Promise<T>

export class ApiError extends Error {
  constructor(
    message: string,
    /** `outage`: a 5xx or no answer, after which a write may have landed all the same. */
    readonly kind: 'refused' | 'not-found' | 'rate-limit' | 'outage',
    readonly retryAfterMs?: number,
  ) {
    super(message)
  }

  /** The cause and the cure. */
  explain(permission: string): string {
    const cures = {
      refused: `Give the job \`${permission}\`.`,
      'not-found': `Check that the job has \`${permission}\`, and that the commit still exists.`,
      'rate-limit': 'Re-run the job once the rate limit has reset.',
      outage: 'Re-run the job once GitHub has recovered.',
    }
    return `${this.message}. ${cures[this.kind]}`
  }
}

export class GitHub {
  private rest: Promise<Rest> | undefined
  private waited = 0
  private silences = 0

  constructor(
    private readonly token: string,
    private readonly timeoutMs: number,
  ) {}

  /**
   * Throws `ApiError`. A write passes `landed`, which is asked after an outage: it gives the result if the write took
   * effect, nothing if it is safe to repeat, and throws if no one can say.
   */
  async request<T>(send: Send<T>, landed?: () => Promise<T | undefined>): Promise<T> {
    for (let tries = 1; ; tries += 1) {
      const result = await this.once(send)
      if (!(result instanceof ApiError)) return result
      if (result.kind === 'refused' || result.kind === 'not-found') throw result

      const wait = result.retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** (tries - 1)
      const again = tries < MAX_TRIES && this.silences < MAX_SILENCES && this.waited + wait <= WAIT_BUDGET_MS
      if (again) {
        this.waited += wait
        await sleep(wait)
      }
      const found = result.kind === 'outage' ? await landed?.().catch(() => Promise.reject(result)) : undefined
      if (found !== undefined) return found
      if (!again) throw result
    }
  }

  private async once<T>(send: Send<T>): Promise<T | ApiError> {
    const silence = new ApiError(`GitHub did not answer within ${this.timeoutMs / 1000} s`, 'outage')
    if (this.silences >= MAX_SILENCES) return silence
    const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/')
    const signal = AbortSignal.timeout(this.timeoutMs)
    this.rest ??= connect(this.token)
    const result = await this.rest.then((rest) => send(rest, { owner, repo, request: { signal } })).catch(classify)
    // Octokit turns a body that stalls into an empty one, so even a success is checked against the deadline.
    if (!signal.aborted) return result
    this.silences += 1
    return silence
  }
}

/** The toolkit parses the event file when it is imported, and throws if it cannot. That must not fail the job. */
async function connect(token: string): Promise<Rest> {
  const { GitHub: Octokit, getOctokitOptions } = await import(/* webpackMode: "eager" */ '@actions/github/lib/utils')
  return new Octokit(token === '' ? {} : getOctokitOptions(token)).rest
}

function classify(error: unknown): ApiError {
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
  return new ApiError(message, status === 401 || status === 403 ? 'refused' : 'not-found')
}

/** The error of a request that failed. Anything else is a bug, and goes on. */
export function apiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error
  throw error
}
