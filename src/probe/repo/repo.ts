import { Budget } from '../basics/budget.js'
import { planMatcher } from '../plan/matcher.js'
import type { Settings } from '../settings.js'
import { Contents } from './contents.js'
import { FileSearch } from './file-search.js'
import { Omissions } from './omissions.js'
import { Packages } from './packages.js'
import { Plans } from './plans.js'
import type { Tree } from './tree.js'

/** The facts about a checkout. Each is worked out when it is first asked for, and one `Repo` serves a whole run. */
export interface Repo {
  tree: Tree
  budget: Budget
  plans: Plans
  contents: Contents
  omissions: Omissions
  files: FileSearch
  packages: Packages
}

/** `selected` files count as plans whatever their names. */
export function openRepo(
  tree: Tree,
  { plans }: Settings,
  selected: readonly string[] = [],
  budget = new Budget(),
): Repo {
  const contents = new Contents(tree, budget)
  const omissions = new Omissions(tree, contents, budget)
  const files = new FileSearch(tree, omissions, budget)
  const packages = new Packages(tree, contents, files, budget)
  return {
    tree,
    budget,
    plans: new Plans(tree, planMatcher(plans), selected, budget),
    contents,
    omissions,
    files,
    packages,
  }
}
