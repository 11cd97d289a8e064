import type { Citation, Finder } from '../../basics/citations.js'
import { baseName, child, isAbsolute, parent } from '../../basics/paths.js'
import { declaredByPlan, declaredPaths, deletedByPlan } from '../plan/declarations.js'
import type { Task } from '../plan/elements.js'
import { projectRootOf } from '../plan/layout.js'
import { createdFiles, quotedNames } from '../plan/mentions.js'
import type { Plan } from '../plan/plan.js'
import { likelySummaries } from '../plan/summaries.js'
import { belowAliases } from '../repo/aliases.js'
import type { Repo } from '../repo/repo.js'
import type { Tree } from '../repo/tree.js'
import { keyOfDeletion, keyOfImplied, keyOfScript, keysOfDeclaration, literalStartOf } from './needs.js'

export interface Declaration {
  /** The first task that claims it; none when the plan as a whole does. */
  task: Task | undefined
  /** The path as the plan has it. */
  written: string
  /** The offset from which to search the plan for `written`. By default, that of its task. */
  from?: number
}

/** By key. */
export type Declared = ReadonlyMap<string, Declaration>

/**
 * What a plan says it will write. Whether it ever will is a matter of its state.
 * What `base` had and `repo` lacks is left out, unless an action says to create it.
 */
export function declaredIn(plan: Plan, repo: Repo, base: Tree | undefined): Declared {
  const { plans, tree, budget, settings, tools } = repo
  const declared = new Map<string, Declaration>()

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
  function declare(keys: string[], declaration: Declaration): void {
    budget.spend('declaration', keys.length * (1 + declaration.written.length / 256))
    for (const key of keys) if (!declared.has(key)) declared.set(key, declaration)
  }
  function keysOf(path: string): string[] {
    const names = tools.scriptLists.has(baseName(path)) ? (quoted ??= [...quotedNames(text)]) : []
    return isRemoved(path) ? [] : [...keysOfDeclaration(path, repo), ...names.map((name) => keyOfScript(path, name))]
  }
  function claim(paths: string[], task?: Task): void {
    for (const written of new Set(paths)) declare(locate(written).flatMap(keysOf), { task, written })
  }
  claim(declaredPaths(plan.files))
  for (const task of plan.tasks) claim(declaredPaths(task.files), task)
  for (const [task, files] of created) {
    for (const written of files) declare(locate(written).map(keyOfImplied), { task, written })
  }
  claim(declaredByPlan(plan, text))
  for (const written of deletedByPlan(plan)) {
    declare(locate(written).map(keyOfDeletion), { task: undefined, written, from: text.search(/files.deleted/i) })
  }
  const summary = { task: undefined, written: '' }
  for (const key of summaryKeys(plan)) declared.set(key, summary)
  return declared
}

function summaryKeys({ file }: Plan): string[] {
  return likelySummaries(baseName(file)).map((name) => keyOfImplied(child(parent(file), name)))
}

/** Points at the path in the plan. If it is spelled in another way, as with braces, at the task's `<files>`. */
export function citeDeclaration(plan: Plan, { task, written, from }: Declaration, note: string): Citation {
  const find: Finder = (text) => {
    const start = written === '' ? -1 : text.indexOf(written, from ?? task?.filesAt ?? task?.start)
    if (start >= 0 && start < (task?.end ?? Infinity)) return { start, end: start + written.length }
    return task?.filesAt === undefined ? undefined : { start: task.filesAt, end: task.filesAt + '<files>'.length }
  }
  return { file: plan.file, note, find }
}
