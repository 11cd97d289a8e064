// What grounding works with, and what it gives back.
import type { Form } from '../command/claims.js'
import type { Word } from '../shell/word.js'
import type { Library } from '../repo/plans.js'
import type { Facts, Reason } from '../reasons.js'
import type { Finding } from '../report/report.js'
import type { Settings } from '../settings.js'
import type { Tree } from '../repo/tree.js'
import { Effects } from './effects.js'
import { Inventory } from '../repo/packages.js'
import { Manifests } from '../repo/folder.js'
import { Omissions } from '../repo/omissions.js'
import { Promises, type Site } from '../promises/promises.js'

/** All that is known about a checkout. One serves a whole run. */
export interface Knowledge {
  settings: Settings
  tree: Tree
  library: Library
  manifests: Manifests
  omissions: Omissions
  inventory: Inventory
  promises: Promises
}

export function gatherKnowledge(library: Library, settings: Settings): Knowledge {
  const { tree } = library
  const manifests = new Manifests(tree)
  const omissions = new Omissions(tree, manifests)
  const inventory = new Inventory(tree, manifests, omissions)
  return { settings, tree, library, manifests, omissions, inventory, promises: new Promises(library, settings) }
}

/** The checkout as one command meets it. */
export interface Scene extends Knowledge {
  site: Site
  projectRoot: string
  effects: Effects
}

export function sceneOf(knowledge: Knowledge, site: Site, projectRoot: string): Scene {
  // Spelled out, here and in the other objects that are made for each command: a spread is ten times as slow.
  const { settings, tree, library, manifests, omissions, inventory, promises } = knowledge
  return {
    settings,
    tree,
    library,
    manifests,
    omissions,
    inventory,
    promises,
    site,
    projectRoot,
    effects: new Effects(),
  }
}

/** A directory that a command has reached. */
export interface Directory {
  /** As the shell would print it. */
  path: string
  /** With links resolved. */
  real: string
  /** The word that led here; none at the project root. */
  word: Word | undefined
  form: Form | undefined
  /** Where the command would be had it started at the repository root, if that is another place. */
  alternative: string | undefined
  /** It was reached from an alias or the git top level, not from the project root. */
  anchored: boolean
  /** It does not exist yet: this is the promised directory that it is, or lies below. */
  promised: string | undefined
}

/** The result of one claim. */
export interface Outcome {
  verdict: Reason | 'ok' | 'pending_creation'
  form: Form
  word: Word
  target: string | null
  manifest?: string | undefined
  script?: string | undefined
  facts?: Partial<Facts>
  checkableWith?: Finding['checkableWith']
}
