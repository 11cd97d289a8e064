import { planMatcher } from '../plan/matcher.js'
import type { Settings } from '../settings.js'
import { Contents } from './contents.js'
import { Files } from './files.js'
import { Omissions } from './omissions.js'
import { Packages } from './packages.js'
import { Plans } from './plans.js'
import type { Tree } from './tree.js'

/** The facts about a checkout. Each is worked out when it is first asked for, and one `Repo` serves a whole run. */
export interface Repo {
  tree: Tree
  plans: Plans
  contents: Contents
  omissions: Omissions
  files: Files
  packages: Packages
}

/** `selected` files count as plans whatever their names. */
export function openRepo(tree: Tree, { plans }: Settings, selected: readonly string[] = []): Repo {
  const contents = new Contents(tree)
  const omissions = new Omissions(tree, contents)
  const files = new Files(tree, omissions)
  const packages = new Packages(tree, contents, files)
  return { tree, plans: new Plans(tree, planMatcher(plans), selected), contents, omissions, files, packages }
}
