import { child, isWithin, leavesRepository, parent, relativeTo } from '../basics/paths.js'
import type { FileClaim, ImpliedClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import { anchorOf } from './anchors.js'
import type { CommandContext } from './command-context.js'
import { nearestManifest } from './manifest.js'
import { explain, repeatsTheWay } from './missing.js'
import { type Directory, type Grounded, OK, type Outcome, type Verdict, pending } from './outcome.js'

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
    const others = claim.implied?.map((other) => tree.join(base, other)) ?? []
    return [path, ...others, ...(rule.suffixes ?? []).map((suffix) => path + suffix)]
  }
  const paths = pathsFrom(fromHere ? directory.real : '.')
  const [target = ''] = paths
  const grounded = (verdict: Verdict): Grounded => ({ outcome: { kind: 'file', form, word, target, ...verdict } })

  if (directory.promised !== undefined && isWithin(target, directory.promised.path)) {
    return grounded(pending(directory.promised.by))
  }
  if (INSTALLED.test(target) || !tree.holds(target) || tree.lookup(target).kind === 'outside') return {}
  if (paths.some((path) => tree.exists(path))) return grounded(OK)

  const thing = { word: claim.implied ? undefined : word, path: target }
  const alternatives = fromHere && directory.alternative !== undefined ? pathsFrom(directory.alternative) : []
  const noScriptMakesIt = claim.isSource === true || (fromHere && repeatsTheWay(anchor.path, directory, context))
  const why = explain({ kind: 'file', thing, paths, alternatives, noScriptMakesIt }, context)
  if (why.verdict === 'pending_creation') return grounded(why)
  if (rule.match !== 'path') {
    const filter = isWithin(target, directory.real) ? relativeTo(directory.real, target) : target
    const matched = matchFilter(filter, rule.match === 'filter' ? directory.real : '.', context)
    if (matched && (matched === OK || why.verdict !== 'removed_target')) return grounded(matched)
    if (PATTERN.test(word.path) || leavesRepository(target)) return {}
  }
  if (claim.optional) return {}
  if (why.verdict !== 'missing') return grounded(why)
  return grounded(fault('path_missing', { ...why, thing, program, cause: rule.match === 'path' ? 'absent' : 'filter' }))
}

function matchFilter(filter: string, real: string, { repo, promises, work }: CommandContext): Verdict | undefined {
  if (repo.files.hasPathWith(real, filter)) return OK
  const promiser = promises.promiserOfPathWith(real, filter, work)
  return promiser && pending(promiser)
}

export function groundImplied({ at, call }: ImpliedClaim, directory: Directory, context: CommandContext): Outcome[] {
  const { tree, contents } = context.repo
  const { program, tool, args } = call
  const file = tool.manifest && nearestManifest(tree.upFrom(directory.real), tool.manifest, tree)
  if (file === undefined || directory.promised) return []
  const real = parent(file)
  return (tool.implies?.(args, contents.folder(real)) ?? []).flatMap(
    ({ flag, name, paths: [path = '', ...implied] }) => {
      const claim = {
        kind: 'file',
        form: 'file',
        at,
        word: flag,
        program: `${program} ${name}`,
        path,
        implied,
      } as const
      return (
        groundFile({ ...claim, rule: { match: 'path' } }, { ...directory, real, alternative: undefined }, context)
          .outcome ?? []
      )
    },
  )
}
