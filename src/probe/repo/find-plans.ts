// Finding plans.
import { type Problem, Unreadable, attempt, generalProblem } from '../basics/limits.js'
import { baseName, isWithin } from '../basics/paths.js'
import { compareText } from '../basics/text.js'
import { PLANNING, isPlan } from '../plan/layout.js'
import type { Tree } from './tree.js'

export interface Found {
  files: string[]
  problems: Problem[]
}

/** Every plan below `start`, and each place where plans may be that could not be looked into. */
export function findPlans(tree: Tree, start: string, matches = isPlan): Found {
  const files: string[] = []
  const problems: Problem[] = []
  const canList = (folder: string): boolean => {
    const listed = !(attempt(() => tree.entries(folder)) instanceof Unreadable)
    if (!listed) problems.push({ file: folder, line: null, message: 'cannot be listed, so no plan in it was checked' })
    return listed
  }

  for (const file of canList(start) ? tree.walk(start, canList) : []) {
    if (matches(file)) files.push(file)
    // A link that stays inside the repository leads to plans that the walk finds where they really are.
    else if (baseName(file) === PLANNING && tree.lookup(file).kind === 'outside') {
      problems.push({ file, line: null, message: 'links out of the workspace, so no plan in it was checked' })
    }
  }
  problems.sort((a, b) => compareText(a.file ?? '', b.file ?? ''))
  // Those that a sparse checkout left out are selected too, so that each is reported as unreadable.
  const omitted = attempt(() => tree.disk.leftOut())
  if (omitted instanceof Unreadable) {
    return { files, problems: [...problems, generalProblem(`The search for plans ${omitted.message}`)] }
  }
  return { files: [...files, ...omitted.filter((file) => matches(file) && isWithin(file, start))], problems }
}
