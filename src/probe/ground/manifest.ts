import { firstOf } from '../basics/collections.js'
import { child, parent } from '../basics/paths.js'
import type { ManifestClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import type { Sought } from '../faults/target-messages.js'
import { directoryNeed, fileNeed } from '../promises/needs.js'
import type { Tree } from '../repo/tree.js'
import { manifestNames } from '../tools/toolbox.js'
import type { ManifestKind, Script } from '../tools/types.js'
import { type CommandContext, lookAt } from './command-context.js'
import { entryTo, explain, staleTarget } from './missing.js'
import { type Directory, type Grounded, OK, type Outcome, type Result, UNCHECKED, pending } from './outcome.js'
import { findLacking, isScript, scriptMissing, toFollow, toolToRun } from './scripts.js'

export function groundManifest(claim: ManifestClaim, directory: Directory, context: CommandContext): Grounded {
  const { repo } = context
  const { call, manifest: kind } = claim
  const [manifest] = kind.names
  const searched = kind.parents === 'never' ? [directory.real] : repo.tree.upFrom(directory.real)
  const file = nearestManifest(searched, kind, repo.tree)
  const owner =
    file !== undefined && (claim.scripts.length > 0 || kind.mustParse) ? repo.packages.at(file, kind) : undefined
  const { lacking, promiser } = owner ? findLacking(claim, owner, context) : {}
  const script = (directory.promised ? undefined : lacking) ?? claim.scripts[0]

  const sought = { program: call.program, manifest, folder: directory }
  const outcome = (result: Result): Outcome => ({
    kind: 'manifest',
    form: directory.form ?? claim.form,
    word: directory.word ?? script?.word ?? claim.word,
    target: directory.path,
    manifest,
    script: script?.word.value,
    ...result,
  })
  const isFound = file !== undefined && (parent(file) === directory.real || kind.parents !== 'inherited')
  const nearer = file === undefined ? searched : searched.slice(0, searched.indexOf(parent(file)))
  const search = { directory, nearer, sought, above: file, lacking }
  const asMissingFile = (result: Result): Grounded => ({
    outcome: { ...outcome(result), word: claim.word, target: child(directory.path, manifest) },
  })

  if (directory.promised) {
    // Source files make a folder, but no project.
    const result =
      isFound || !claim.evenIfPromised ? OK : withoutOwnManifest({ ...claim, ifMissing: 'warn' }, search, context)
    if (result.result === 'path_missing' && !mayBeScaffolded(directory.promised.path, context)) {
      return asMissingFile(result)
    }
    return { outcome: outcome(pending(directory.promised.by)), runs: script && toolToRun(script, undefined, directory) }
  }

  const inner = script && { follows: toFollow(script, owner, context), runs: toolToRun(script, owner, directory) }
  if (isFound) {
    if (owner?.unreadable && kind.mustParse) {
      const related = [{ file, note: 'could not be read' }]
      return { outcome: outcome({ related, ...fault('manifest_unreadable', { ...sought, why: owner.unreadable }) }) }
    }
    if (lacking) return { outcome: outcome(scriptMissing(sought, lacking, [file], kind)) }
    return { outcome: outcome(promiser ? pending(promiser) : OK), ...inner }
  }
  const result = withoutOwnManifest(claim, search, context)
  if (result.result === 'path_missing') return asMissingFile(result)
  return { outcome: outcome(result), ...inner }
}

/** A program that makes a project, or the word for doing so. */
const SCAFFOLDER =
  /\b(?:(?:npm|pnpm|yarn|bun|cargo|uv|poetry|mod|tsc|package|ng|nest|sv|nuxi|expo) (?:--)?(?:create|init|new)\b|create-[a-z]|degit|git (?:clone|mv)|archetype:|scaffold|initializr|cmake)/i

function mayBeScaffolded(folder: string, { repo, promises, work }: CommandContext): boolean {
  if (repo.prose.says(work.plan, SCAFFOLDER)) return true
  return promises.saying(SCAFFOLDER).promiser(directoryNeed(folder, folder), work) !== undefined
}

interface Search {
  directory: Directory
  /** The folders in which a manifest would have been found first. */
  nearer: readonly string[]
  sought: Sought
  /** The manifest that the tool falls back on, and the script that this one lacks too. */
  above: string | undefined
  lacking: Script | undefined
}

function withoutOwnManifest(claim: ManifestClaim, search: Search, context: CommandContext): Result {
  const { call, manifest: kind, scripts, required, ifMissing } = claim
  const { directory, nearer, sought, above, lacking } = search
  const isNeeded = required === true || scripts.some((script) => isScript(script, kind, context.repo))
  if (!isNeeded && !required) return UNCHECKED
  const without = lookAt(directory.real, context, (folder) => call.tool.doesWithout?.(call.args, folder))
  if (without.found) return UNCHECKED
  if (without.promiser) return pending(without.promiser)

  const mayGainScript = (file: string): boolean =>
    context.promises.promiser(fileNeed(file, file), context.work) !== undefined
  const mayInherit = above !== undefined && (!lacking || lacking.optional === true || !isNeeded || mayGainScript(above))
  const wouldBlock = ifMissing === 'block' && isNeeded && !mayInherit

  const alternatives = manifestsIn(directory.alternative === undefined ? [] : [directory.alternative], kind)
  const thing = { ...sought.folder, manifest: sought.manifest }
  const why = explain({ kind: 'manifest', thing, paths: manifestsIn(nearer, kind), alternatives, wouldBlock }, context)

  // To a tool that only warns, its manifest is one more file.
  if (!call.tool.blocks && (why.result === 'not_in_checkout' || why.result === 'maybe_created')) return UNCHECKED
  if (why.result !== 'missing') return why
  const related = [...entryTo(directory), ...why.related]
  if (above) related.push({ file: above, note: 'is the nearest manifest above' })
  if (mayInherit) return { related, ...fault('manifest_inherited', sought) }
  if (wouldBlock) {
    const fallback = above !== undefined && lacking ? { file: above, script: lacking.word.value } : undefined
    return { ...(staleTarget(thing, why) ?? fault('no_manifest', { ...sought, ...why, above: fallback })), related }
  }
  if (ifMissing !== 'warn') return UNCHECKED
  const path = child(directory.path, sought.manifest)
  return { related, ...fault('path_missing', { ...why, thing: { path }, program: call.program }) }
}

/** A manifest that is a link out of the workspace is there, as far as anyone can tell. */
export function nearestManifest(folders: readonly string[], kind: ManifestKind, tree: Tree): string | undefined {
  const names = manifestNames(kind)
  const isThere = (file: string): boolean => ['file', 'outside'].includes(tree.lookup(file).kind)
  return firstOf(folders, (folder) => names.map((name) => child(folder, name)).find(isThere))
}

function manifestsIn(folders: readonly string[], kind: ManifestKind): string[] {
  return folders.flatMap((folder) => manifestNames(kind).map((name) => child(folder, name)))
}
