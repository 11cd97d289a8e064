// Which plans, or which phase, a call means.
import { type Problem, Unreadable } from '../basics/limits.js'
import { baseName, child } from '../basics/paths.js'
import {
  type NamedPhase,
  PLANNING,
  type Selection,
  type Tree,
  allSeries,
  describeProblem,
  findPhases,
  foldersIn,
  hidesPlans,
  isArchived,
  matching,
  mayBePlan,
  nearestPlanning,
  phaseNumber,
  phaseOf,
  seriesIn,
} from '../probe/index.js'
import { InvalidSetting } from '../settings/entry.js'
import { type Location, type RunOptions, pathInRepository } from './location.js'

export function selectPlans(options: RunOptions, location: Location): Selection {
  const { operands: paths, phase } = options
  const { repo, workspace } = location
  // An unset variable gives one, and it must not stand for the whole repository.
  if (paths.includes('')) throw new InvalidSetting('A path is empty. Name a plan or a folder, or "." for this one.')
  if (options.ifPlan) {
    const files = paths.flatMap((path) => pathInRepository(path, options.cwd, workspace, repo.tree) ?? [])
    return { files: files.filter(repo.plans.matcher.isCandidate) }
  }
  if (phase === undefined) return paths.length > 0 ? selectPaths(options, location) : repo.plans.find()
  try {
    return selectPhase(phase, options, location)
  } catch (error) {
    const problems = error instanceof InvalidSetting ? hiddenPlans(location) : []
    if (problems.length === 0 || findPhases(repo.tree, location.start, phase).length > 0) throw error
    return { files: [], problems }
  }
}

/** The places that could not be looked into, where a phase that was not found may well be. */
function hiddenPlans({ repo }: Location): Problem[] {
  return repo.plans.find().problems.filter(hidesPlans)
}

function selectPhase(phase: string, options: RunOptions, location: Location): Selection {
  const { repo, start } = location
  const chosen = chosenSeries(options, location)?.flatMap((series) => foldersIn(repo.tree, series))
  const folders = chosen ? matching(phase, chosen) : findPhases(repo.tree, start, phase)
  const dir = theOne(phase, folders)
  const { files, problems } = repo.plans.find(dir)
  return { files: files.filter((file) => phaseOf(file) === dir), problems, named: { phases: [dir] } }
}

function selectPaths({ operands, cwd, rootOption }: RunOptions, { repo, workspace }: Location): Selection {
  const { tree, plans } = repo
  const parts = operands.map((written) => {
    const path = pathInRepository(written, cwd, workspace, tree)
    if (path === undefined) {
      throw new InvalidSetting(`"${written}" is outside the workspace. ${rootOption} names the repository.`)
    }
    if (tree.lookup(path).kind !== 'directory') {
      const files = mayBePlan(path) ? [path] : []
      return { files, problems: [], namedFiles: files, phases: [] }
    }
    const found = plans.find(path)
    // A folder of the archive names every phase below it.
    const phases = [...new Set(found.files.map(phaseOf))].filter((phase) => phase === path || isArchived(`${path}/`))
    return { ...found, namedFiles: [], phases }
  })
  return {
    files: parts.flatMap(({ files }) => files),
    problems: parts.flatMap(({ problems }) => problems),
    named: { files: parts.flatMap(({ namedFiles }) => namedFiles), phases: parts.flatMap(({ phases }) => phases) },
  }
}

/** The phase need not exist yet, so a number never means an archived phase. */
export function selectPriorPhase(call: RunOptions, location: Location): NamedPhase {
  const { start } = location
  const { tree } = location.repo
  const name = call.phase ?? ''
  const number = phaseNumber(name)
  const near = chosenSeries(call, location) ?? seriesIn(tree, nearestPlanning(tree, start))
  const series = near.length > 0 ? near : allSeries(tree)
  const [hidden] = series.length === 0 ? hiddenPlans(location) : []
  if (hidden) throw new Unreadable(describeProblem(hidden))
  const live = series.flatMap((folder) => foldersIn(tree, folder))
  const existing = matching(name, live)
  if (existing.length > 0) return { dir: theOne(name, existing) }

  if (number === undefined || !name.endsWith(number.text)) {
    const folders = findPhases(tree, start, name).filter((dir) => baseName(dir) === name)
    if (number === undefined || folders.length > 0) return { dir: theOne(name, folders) }
  }
  return { number, series: series.length === 0 ? child(start, `${PLANNING}/phases`) : theOne(name, series) }
}

/** The nearest `.planning`, which need not exist. `home` is that, or the folder in it that `GSD_PROJECT` names. */
export function planningHome({ repo: { tree }, start }: Location): { planning: string; home: string } {
  const { GSD_PROJECT: project } = process.env
  const planning = nearestPlanning(tree, start) ?? PLANNING
  return { planning, home: project ? folderNamed('GSD_PROJECT', project, planning, tree) : planning }
}

/** The `phases/` folders of the project and the workstream that the call or the environment names, if any. */
function chosenSeries({ workstream }: RunOptions, location: Location): string[] | undefined {
  const { tree } = location.repo
  const { planning, home } = planningHome(location)
  const streams = child(home, 'workstreams')
  // The variable may be left over from another repository.
  const name = workstream ?? (foldersIn(tree, streams).length > 0 ? process.env.GSD_WORKSTREAM : undefined)
  if (name) return [child(folderNamed('workstream', name, streams, tree), 'phases')]
  if (home === planning) return undefined
  const all = seriesIn(tree, home)
  return all.length > 0 ? all : [child(home, 'phases')]
}

function folderNamed(what: string, name: string, home: string, tree: Tree): string {
  const found = foldersIn(tree, home).find((folder) => baseName(folder) === name)
  if (found === undefined) throw new InvalidSetting(`Unknown ${what} "${name}": ${home} has no such folder.`)
  return found
}

function theOne(name: string, folders: string[]): string {
  const [only, ...others] = folders
  if (only === undefined) throw new InvalidSetting(`Unknown phase "${name}": no phase folder has that number or name.`)
  if (others.length > 0) throw new InvalidSetting(`Phase "${name}" is ambiguous: it fits ${folders.join(' and ')}.`)
  return only
}
