import { child, isWithin, leavesRepository, relativeTo } from '../basics/paths.js'
import type { FileClaim, LibraryClaim } from '../command/claims.js'
import { anchorOf } from './anchors.js'
import type { CommandContext } from './command-context.js'
import { describeTarget, faults } from './faults.js'
import { nearestManifest } from './manifest.js'
import { explain, repeatsTheWay } from './missing.js'
import { type Directory, type Grounded, OK, type Verdict, pending } from './outcome.js'

/** Never committed, whether or not a `.gitignore` says so. */
const INSTALLED = /(?:^|\/)(?:node_modules|\.git|\.?venv|vendor\/bin)(?:\/|$)/
/** jest and playwright read a filter as a regular expression. */
const PATTERN = /[|^+(]|\/\./

export function groundFile(claim: FileClaim, directory: Directory, context: CommandContext): Grounded {
  const { tree } = context.repo
  const { rule, word, form, program } = claim
  const anchor = anchorOf(claim.path, context)
  if (anchor.path === undefined || anchor.path === '') return {}
  const fromHere = anchor.from === 'here'

  const pathsFrom = (base: string): string[] => {
    const path = tree.join(base, anchor.path)
    if (rule.inside && tree.lookup(path).kind === 'directory') return [child(path, rule.inside)]
    return [path, ...(rule.suffixes ?? []).map((suffix) => path + suffix)]
  }
  const paths = pathsFrom(fromHere ? directory.real : '.')
  const [target = ''] = paths
  const grounded = (verdict: Verdict): Grounded => ({ outcome: { kind: 'file', form, word, target, ...verdict } })

  if (directory.promised !== undefined && isWithin(target, directory.promised.path)) {
    return grounded(pending(directory.promised.by))
  }
  if (INSTALLED.test(target) || !tree.holds(target) || tree.lookup(target).kind === 'outside') return {}
  if (paths.some((path) => tree.exists(path))) return grounded(OK)

  const thing = describeTarget(claim.implied ? undefined : word, target)
  const alternatives = fromHere && directory.alternative !== undefined ? pathsFrom(directory.alternative) : []
  const noScriptMakesIt = claim.isSource === true || (fromHere && repeatsTheWay(anchor.path, directory, context))
  const why = explain({ kind: 'file', thing, paths, alternatives, noScriptMakesIt }, context)
  if (why.verdict === 'pending_creation') return grounded(why)
  if (rule.match !== 'path') {
    const filter = isWithin(target, directory.real) ? relativeTo(directory.real, target) : target
    const matched = matchFilter(filter, rule.match === 'filter' ? directory.real : '.', context)
    if (matched) return grounded(matched)
    if (PATTERN.test(word.path) || leavesRepository(target)) return {}
  }
  if (claim.optional) return {}
  if (why.verdict !== 'missing') return grounded(why)
  return grounded(faults.pathMissing(thing, program, { ...why, cause: rule.match === 'path' ? 'absent' : 'filter' }))
}

function matchFilter(filter: string, real: string, { repo, promises, work }: CommandContext): Verdict | undefined {
  if (repo.files.hasPathWith(real, filter)) return OK
  const promiser = promises.promiserOfPathWith(real, filter, work)
  return promiser && pending(promiser)
}

/** `cargo --lib` needs the file that the manifest implies. */
export function groundLibrary(claim: LibraryClaim, directory: Directory, context: CommandContext): Grounded {
  const { tree, packages } = context.repo
  const file = nearestManifest(tree.upFrom(directory.real), claim.manifest, tree)
  if (file === undefined || directory.promised !== undefined) return {}
  const { dir, library } = packages.at(file, claim.manifest)
  if (library === undefined) return {}
  const implied: FileClaim = {
    ...claim,
    kind: 'file',
    path: library,
    rule: { match: 'path' },
    implied: true,
  }
  return groundFile(implied, { ...directory, real: dir, alternative: undefined }, context)
}
