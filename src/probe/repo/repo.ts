import { Budget } from '../../basics/budget.js'
import type { Settings } from '../contract/settings.js'
import { planMatcher } from '../plan/matcher.js'
import { Toolbox } from '../tools/toolbox.js'
import { Contents } from './contents.js'
import { FileSearch } from './file-search.js'
import { Omissions } from './omissions.js'
import { Packages } from './packages.js'
import { Plans } from './plans.js'
import { Prose } from './prose.js'
import { States } from './states.js'
import type { Tree } from './tree.js'

/** The facts about a checkout. Each is worked out when it is first asked for, and one `Repo` serves a whole run. */
export interface Repo {
  tree: Tree
  settings: Settings
  tools: Toolbox
  budget: Budget
  plans: Plans
  states: States
  prose: Prose
  contents: Contents
  omissions: Omissions
  files: FileSearch
  packages: Packages
}

export function openRepo(tree: Tree, settings: Settings, budget = new Budget()): Repo {
  const contents = new Contents(tree, budget)
  const omissions = new Omissions(tree, contents, budget)
  const files = new FileSearch(tree, omissions, budget)
  const packages = new Packages(tree, contents, files, budget)
  const plans = new Plans(tree, planMatcher(settings.plans, budget, tree.disk.isNamedBy), budget)
  const [tools, states, prose] = [new Toolbox(settings.checks), new States(tree, plans), new Prose(plans, budget)]
  return { tree, settings, tools, budget, plans, states, prose, contents, omissions, files, packages }
}

/** The same checkout under `checks: extended`, on the same budget. */
export function asExtended(repo: Repo): Repo {
  return { ...repo, settings: { ...repo.settings, checks: 'extended' }, tools: new Toolbox('extended') }
}
