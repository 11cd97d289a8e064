// Requests to GitHub, each with a deadline and bounded retries. Octokit's retry plugin would repeat a write that had
// in fact landed, and annotations append.
import type { getOctokit } from '@actions/github'
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import { MAX_PLAN_BYTES, Oversized } from '../basics/limits.js'
import type { Replacement } from '../checkout/overlay.js'
import { ApiError, classify } from './api-error.js'
import type { Log } from './log.js'
import { REPLIES } from './replies.js'

const MAX_TRIES = 3
/** All the waiting between tries that one run does. */
const WAIT_BUDGET_MS = 90_000
/** After so many requests with no answer, GitHub is taken to be down. */
const MAX_SILENCES = 3
const FIRST_BACKOFF_MS = 500

type Rest = ReturnType<typeof getOctokit>['rest']
type Send = (
  rest: Rest,
  common: { owner: string; repo: string; request: { signal: AbortSignal } },
) => Promise<Reply<unknown>>

interface Reply<T> {
  data: T
  headers: { link?: string }
}

export class GitHub {
  private rest: Promise<Rest> | undefined
  private waited = 0
  private silences = 0

  constructor(
    private readonly token: string,
    private readonly timeoutMs: number,
    private readonly log: Log,
  ) {}

  /**
   * Throws `ApiError`, also for an answer of another shape. A write passes `landed`, which is asked when in doubt: it
   * gives the result if the write took effect, nothing if it is safe to repeat, and throws if no one can say.
   */
  async request<T>(
    shape: v.GenericSchema<unknown, T>,
    send: Send,
    landed?: () => Promise<T | undefined>,
  ): Promise<Reply<T>> {
    for (let tries = 1; ; tries += 1) {
      const result = await this.once(shape, send)
      if (!(result instanceof ApiError)) return result
      const mayPass = result.kind === 'outage' || result.kind === 'rate-limit'

      const wait = result.retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** (tries - 1)
      const again = mayPass && tries < MAX_TRIES && this.silences < MAX_SILENCES && this.waited + wait <= WAIT_BUDGET_MS
      if (again) {
        this.waited += wait
        await sleep(wait)
      }
      const mayHaveLanded = result.kind === 'outage' || result.kind === 'garbled'
      const found = mayHaveLanded ? await landed?.().catch(() => Promise.reject(result)) : undefined
      if (found !== undefined) return { data: found, headers: {} }
      if (!again) throw result
    }
  }

  private async once<T>(shape: v.GenericSchema<unknown, T>, send: Send): Promise<Reply<T> | ApiError> {
    const silence = new ApiError(`GitHub did not answer within ${this.timeoutMs / 1000} s`, 'outage')
    if (this.silences >= MAX_SILENCES) return silence
    const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/')
    const signal = AbortSignal.timeout(this.timeoutMs)
    this.rest ??= connect(this.token, this.log)
    const result = await this.rest.then((rest) => send(rest, { owner, repo, request: { signal } })).catch(classify)
    // Octokit turns a body that stalls into an empty one, so even a success is checked against the deadline.
    if (signal.aborted) {
      this.silences += 1
      return silence
    }
    if (result instanceof ApiError) {
      return new ApiError(this.log.withoutToken(result.message), result.kind, result.retryAfterMs)
    }
    const { success, output } = v.safeParse(shape, result.data)
    return success
      ? { data: output, headers: result.headers }
      : new ApiError("GitHub's answer was not what its API describes", 'garbled')
  }
}

async function connect(token: string, log: Log): Promise<Rest> {
  // The event is read by now. The toolkit would parse its file again on import, and throw if it cannot.
  delete process.env.GITHUB_EVENT_PATH
  const { GitHub: Octokit, getOctokitOptions } = await import(/* webpackMode: "eager" */ '@actions/github/lib/utils')
  const octokit = new Octokit(token === '' ? {} : getOctokitOptions(token))
  octokit.hook.wrap('request', async (request, options) => {
    const { method, url } = octokit.request.endpoint.parse(options)
    try {
      const response = await request(options)
      log.debug(`${method} ${url}: ${response.status}`)
      return response
    } catch (error) {
      log.debug(`${method} ${url}: ${classify(error).message}`)
      throw error
    }
  })
  return octokit.rest
}

/** What a commit has at a path. Throws `ApiError`. */
export async function fetchEntry(github: GitHub, path: string, ref: string): Promise<NonNullable<Replacement>> {
  const { data } = await github.request(REPLIES.contents, (rest, common) =>
    rest.repos.getContent({ ...common, path, ref }),
  )
  if ('type' in data) {
    const target = 'target' in data ? data.target : ''
    return { kind: data.type === 'symlink' ? 'link' : 'directory', content: () => Buffer.from(target) }
  }
  if ('bytes' in data) return { kind: 'file', content: () => data.bytes }
  if (data.size > MAX_PLAN_BYTES) return { kind: 'file', content: refuseAsOversized }
  const blob = await github.request(REPLIES.blob, (rest, common) => rest.git.getBlob({ ...common, file_sha: data.sha }))
  return { kind: 'file', content: () => blob.data.bytes }
}

function refuseAsOversized(): never {
  throw new Oversized(MAX_PLAN_BYTES)
}
