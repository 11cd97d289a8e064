import { baseName, child, isAbsolute, parent } from '../basics/paths.js'
import { declaredByPlan, declaredPaths } from '../plan/declarations.js'
import type { Task } from '../plan/elements.js'
import { projectRootOf, summaryNames } from '../plan/layout.js'
import { createdFiles, quotedNames } from '../plan/mentions.js'
import type { Plan } from '../plan/plan.js'
import { belowAliases } from '../repo/aliases.js'
import type { Repo } from '../repo/repo.js'
import type { Tree } from '../repo/tree.js'
import { keyOfImplied, keyOfScript, keysOfDeclaration, literalStartOf } from './needs.js'

/** Key -> the first task whose `<files>` claims it, or undefined when the plan as a whole does. */
export type Declared = ReadonlyMap<string, Task | undefined>

/**
 * What a plan says it will write. An executed or superseded plan says nothing.
 * What `base` had and `repo` lacks is left out, unless an action says to create it.
 */
export function declaredIn(plan: Plan, repo: Repo, base: Tree | undefined): Declared {
  const { plans, tree, budget, settings, tools } = repo
  const declared = new Map<string, Task | undefined>()
  if (plan.superseded || !plans.hasWorkLeft(plan.file)) return declared

  function locate(written: string): string[] {
    const anchored = [...belowAliases(written, settings.rootAliases), tree.disk.locate(written) ?? []].flat()
    if (anchored.length > 0) return anchored.map((path) => tree.join('.', path))
    return isAbsolute(written) ? [] : [tree.join(settings.projectRoot ?? projectRootOf(plan.file), written)]
  }
  const text = plans.textOf(plan.file)
  const createdBy = ({ actions }: Task): string[] =>
    actions.flatMap(({ start, end }) => createdFiles(text.slice(start, end), budget))
  const created = new Map(plan.tasks.map((task) => [task, createdBy(task)]))
  // An action may well leave off the folders that `<files>` gives.
  const createdNames = new Set([...created.values()].flat().map(baseName))
  const isRemoved = (path: string): boolean =>
    base?.exists(literalStartOf(path)) === true &&
    !tree.exists(literalStartOf(path)) &&
    !createdNames.has(baseName(path))
  let quoted: string[] | undefined
  function claim(paths: string[], task?: Task): void {
    for (const path of new Set(paths.flatMap(locate))) {
      if (isRemoved(path)) continue
      const names = tools.scriptLists.has(baseName(path)) ? (quoted ??= [...quotedNames(text)]) : []
      const keys = [...keysOfDeclaration(path, repo), ...names.map((name) => keyOfScript(path, name))]
      budget.spend('declaration', keys.length * (1 + path.length / 256))
      for (const key of keys) if (!declared.has(key)) declared.set(key, task)
    }
  }
  claim(declaredPaths(plan.files))
  for (const task of plan.tasks) claim(declaredPaths(task.files), task)
  for (const [task, files] of created) {
    budget.spend('declaration', files.length)
    for (const key of files.flatMap(locate).map(keyOfImplied)) if (!declared.has(key)) declared.set(key, task)
  }
  claim(declaredByPlan(plan, text))
  for (const name of summaryNames(plan.file)) declared.set(keyOfImplied(child(parent(plan.file), name)), undefined)
  return declared
}
