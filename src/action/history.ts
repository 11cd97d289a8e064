// What came before a change, from GitHub's API, since the checkout is shallow.
import { cached } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import { ancestors } from '../basics/paths.js'
import { headAndParents } from '../checkout/git.js'
import { type Replacement, overlay } from '../checkout/overlay.js'
import type { ChangedPath, Disk, EntryKind, History, Tree } from '../probe/index.js'
import { ApiError, apiError } from './api-error.js'
import { fetchEntry } from './github.js'
import type { Job } from './job-context.js'
import { REPLIES } from './replies.js'

/** A token may make a thousand an hour. */
const MAX_REQUESTS = 100

interface Starts {
  /** The commits and branches that count as the base. */
  bases: string[]
  /** Those, and the others from which the history is read. */
  all: string[]
}

export class RemoteHistory implements History {
  private readonly kinds = new Map<string, Promise<Set<EntryKind>>>()
  private readonly files = new Map<string, Promise<Replacement>>()
  /** The folders from which the change takes a file. That they were there costs no request. */
  private readonly emptied: Set<string>
  private starts: Promise<Starts> | undefined
  private requests = 0
  private failure: Unreadable | undefined

  constructor(
    private readonly tree: Tree,
    changed: readonly ChangedPath[],
    private readonly job: Job,
    private readonly findBase: () => Promise<string>,
  ) {
    const taken = changed.flatMap(({ path, status, from }) => (status === 'removed' ? path : (from ?? [])))
    this.emptied = new Set(taken.flatMap(ancestors))
  }

  kindsAt(path: string): Promise<Set<EntryKind>> {
    if (this.emptied.has(path)) return Promise.resolve(new Set(['directory']))
    return cached(this.kinds, path, () => this.lookUp(path))
  }

  async basesWith(files: readonly string[]): Promise<Disk[]> {
    const { bases } = await this.findStarts()
    const unknown = bases.flatMap((ref) => files.filter((path) => !this.files.has(`${ref}:${path}`)))
    this.demandRoomFor(unknown.length)
    const disks: Disk[] = []
    for (const ref of bases) {
      const replaced = new Map<string, Replacement>()
      for (const path of files) {
        const fetch = (): Promise<Replacement> => this.unlessAbsent(() => fetchEntry(this.job.github, path, ref))
        replaced.set(path, await cached(this.files, `${ref}:${path}`, fetch))
      }
      disks.push(overlay(this.tree.disk, replaced))
    }
    return disks
  }

  private async lookUp(path: string): Promise<Set<EntryKind>> {
    const { event, github } = this.job
    for (const sha of (await this.findStarts()).all) {
      const listing = await this.unlessAbsent(() =>
        github.request(REPLIES.commits, (rest, common) =>
          rest.repos.listCommits({ ...common, sha, path, per_page: 1 }),
        ),
      )
      // The default branch is not there before its first push.
      if (!listing && !(event.kind === 'range' && sha === event.trunk)) {
        throw new Unreadable(`GitHub does not list the commits of ${sha}. Check that the job has \`contents: read\`.`)
      }
      const [last] = listing?.data ?? []
      if (last) return this.kindIn([...last.parents.slice(0, 1), last], path)
    }
    return new Set()
  }

  /** The last commit that touches a path has removed it or written it, so that commit or its parent has it. */
  private async kindIn(commits: { sha: string }[], path: string): Promise<Set<EntryKind>> {
    for (const { sha: ref } of commits) {
      const entry = await this.unlessAbsent(() =>
        this.job.github.request(REPLIES.entry, (rest, common) => rest.repos.getContent({ ...common, path, ref })),
      )
      if (!entry) continue
      return new Set([Array.isArray(entry.data) ? 'directory' : entry.data.type === 'file' ? 'file' : 'link'])
    }
    return new Set(['directory', 'file'])
  }

  /** At a merge, GitHub follows only one parent, and so misses what a branch made and removed. Each gets a start. */
  private findStarts(): Promise<Starts> {
    const { event, inputs } = this.job
    const startsFrom = (base: string): Starts => {
      const [checkedOut, , ...merged] = headAndParents(inputs.root)
      // The branch that this one will be merged into may have its plans already, or have been merged into it.
      const target = event.kind === 'pull' && checkedOut === event.headSha ? event.baseSha : undefined
      const bases = [...new Set([base, (event.kind === 'range' ? event.trunk : target) ?? base])]
      return { bases, all: [...new Set([event.headSha, ...bases, ...merged])] }
    }
    return (this.starts ??= this.findBase().then(startsFrom, (error: unknown) => this.giveUp(apiError(error))))
  }

  /** Null where GitHub says that there is no such thing. */
  private async unlessAbsent<T>(request: () => Promise<T>): Promise<T | null> {
    this.demandRoomFor(1)
    this.requests += 1
    const reply = await request().catch(apiError)
    if (!(reply instanceof ApiError)) return reply
    return reply.kind === 'not-found' ? null : this.giveUp(reply)
  }

  private demandRoomFor(requests: number): void {
    if (this.failure) throw this.failure
    if (this.requests + requests <= MAX_REQUESTS) return
    throw new Unreadable(`it takes more than ${MAX_REQUESTS} requests. Split the change.`)
  }

  /** The request has had its retries, and the next would fare no better. */
  private giveUp(error: ApiError): never {
    this.failure = new Unreadable(error.explain('contents: read'))
    throw this.failure
  }
}
