import type { Promises, Work } from '../promises/promises.js'
import type { Repo } from '../repo/repo.js'
import type { Effects } from './effects.js'

/** What a command's claims are held against. */
export interface CommandContext {
  repo: Repo
  promises: Promises
  /** The plan and task that the command stands in. */
  work: Work
  projectRoot: string
  rootAliases: readonly string[]
  /** What its earlier programs may have left behind. */
  effects: Effects
}
