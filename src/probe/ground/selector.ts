import { type Citation, firstMatch } from '../../basics/citations.js'
import { firstOf } from '../../basics/collections.js'
import { baseName, isAbsolute, join, leavesRepository } from '../../basics/paths.js'
import type { PackageClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import { newManifestNeed } from '../promises/needs.js'
import type { Work } from '../promises/promises.js'
import type { Package, Workspace } from '../repo/packages.js'
import { isExecuted } from '../repo/states.js'
import type { Word } from '../shell/word.js'
import type { SelectorStyle } from '../tools/types.js'
import { type CommandContext, lookAt } from './command-context.js'
import { nearestManifest } from './manifest.js'
import { type Directory, type Grounded, OK, type Outcome, type Result, UNCHECKED, pending } from './outcome.js'
import { lacksScript, nextOf, scriptMissing, scriptPromiser } from './scripts.js'

/** Exclusions, git ranges, variables and placeholders. */
const UNKNOWABLE = /^!|[$`<[?%~]|.\{/
/** "and its dependencies", "and its dependents". */
const RELATIVES = /^\.\.\.\^?|\^?\.\.\.$/g

export function groundSelectors(claim: PackageClaim, directory: Directory, context: CommandContext): Grounded {
  const { repo, promises, work } = context
  const { form, script, style } = claim
  const { program, tool } = claim.call
  const [manifest] = style.manifest.names
  const outcome = (result: Result, word: Word, target: string | null = null): Outcome => {
    return { kind: 'package', form, word, target, manifest, script: script?.word.value, ...result }
  }
  const unchecked = { outcome: outcome(UNCHECKED, claim.word) }
  if (directory.promised !== undefined) return { outcome: outcome(pending(directory.promised.by), claim.word) }
  const unknowable = claim.selectors.some(({ path }) => UNKNOWABLE.test(path) || isAbsolute(path))
  if (unknowable || leavesRepository(directory.real)) return unchecked

  const workspace = repo.packages.around(directory.real, style)
  const isAll = claim.selectors.length === 0
  const selected = new Set(isAll ? workspace.below('.') : [])
  repo.budget.spend('package', selected.size)
  if (isAll && (selected.size < 2 || repo.omissions.leavesOutAny(manifest))) return unchecked
  for (const word of claim.selectors) {
    const written = word.path.replace(RELATIVES, '').replace(/^\{(.*)\}$/, './$1')
    const selector = style.version ? written.replace(style.version, '') : written
    const matches = select(selector, style, workspace, directory.real)
    repo.budget.spend('package', matches.length)
    for (const found of matches) selected.add(found)
    if (matches.length > 0) continue
    const promiser = promises.promiser(newManifestNeed(manifest), work)
    if (promiser) return { outcome: outcome(pending(promiser), word) }
    const mayBeUnseen =
      workspace.unread.has(baseName(selector)) ||
      (style.dependencies === true && (selector !== written || workspace.dependencies.has(selector))) ||
      repo.omissions.leavesOutAny(manifest)
    if (mayBeUnseen) return unchecked
    const why = fault('workspace_missing', {
      program,
      manifest,
      word,
      executed: isExecuted(repo.states.of(work.plan.file)) ? 'earlier' : undefined,
    })
    return { outcome: outcome({ related: listOfPackages(style, directory, context), ...why }, word) }
  }

  const [first, ...others] = selected
  const exact = claim.selectors.every(({ path }) => !path.includes('...'))
  const target = first && others.length === 0 && exact ? first.dir : null
  const lacking = script && exact && [...selected].every((found) => lacksScript(script, tool, found, repo))
  const newPackage = (): Work | undefined => (isAll ? promises.promiser(newManifestNeed(manifest), work) : undefined)
  const promiser = lacking
    ? (firstOf(selected, (found) => scriptPromiser(script, found, context)) ?? newPackage())
    : undefined
  const sought = { program, manifest, folder: { word: claim.word, path: target } }
  const files = Array.from(selected, ({ file }) => file)
  const unpromised = lacking ? scriptMissing(sought, script, files, style.manifest) : OK
  const result = promiser ? pending(promiser) : unpromised
  if (target === null) return { outcome: outcome(result, claim.word) }
  const reached = { ...directory, path: target, real: target, alternative: undefined }
  const next = nextOf(script, first, reached, context)
  return { outcome: outcome(result, claim.word, target), directory: reached, next }
}

/** The file that lists the workspace's packages, or else the nearest manifest. */
function listOfPackages(style: SelectorStyle, { real }: Directory, context: CommandContext): Citation[] {
  const { tree } = context.repo
  const { related } = lookAt(real, context, (here) => here.upward().some((folder) => style.members?.(folder).length))
  const file = nearestManifest(tree.upFrom(real), style.manifest, tree)
  const find = firstMatch(/^(?:members|name)\b/m)
  return related.length > 0 || file === undefined ? related : [{ file, note: 'is the nearest manifest', find }]
}

function select(selector: string, style: SelectorStyle, workspace: Workspace, from: string): Package[] {
  const path = style.path?.test(selector) ? join(from, selector) : undefined
  const byPath = path === undefined ? [] : [...workspace.in(path), ...(style.folders ? workspace.below(path) : [])]
  return [...workspace.named(selector, style.unscoped), ...byPath]
}
