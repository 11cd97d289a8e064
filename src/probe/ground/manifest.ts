import { child, parent } from '../basics/paths.js'
import type { ManifestClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import type { Sought } from '../faults/target-messages.js'
import { fileNeed } from '../promises/needs.js'
import type { Tree } from '../repo/tree.js'
import { manifestNames } from '../tools/toolbox.js'
import type { ManifestKind, Script } from '../tools/types.js'
import { type CommandContext, lookAt } from './command-context.js'
import { explain, staleTarget } from './missing.js'
import { type Directory, type Grounded, OK, type Outcome, UNCHECKED, type Verdict, pending } from './outcome.js'
import { findLacking, isScript, toFollow } from './scripts.js'

export function groundManifest(claim: ManifestClaim, directory: Directory, context: CommandContext): Grounded {
  const { repo } = context
  const { call, manifest: kind } = claim
  const [manifest] = kind.names
  const searched = kind.parents === 'never' ? [directory.real] : repo.tree.upFrom(directory.real)
  const file = directory.promised ? undefined : nearestManifest(searched, kind, repo.tree)
  const owner =
    file !== undefined && (claim.scripts.length > 0 || kind.mustParse) ? repo.packages.at(file, kind) : undefined
  const { lacking, promiser } = owner ? findLacking(claim, owner, context) : {}
  const script = lacking ?? claim.scripts[0]

  const sought = { program: call.program, manifest, folder: directory }
  const outcome = (verdict: Verdict): Outcome => ({
    kind: 'manifest',
    form: directory.form ?? claim.form,
    word: directory.word ?? script?.word ?? claim.word,
    target: directory.path,
    manifest,
    script: script?.word.value,
    ...verdict,
  })
  if (directory.promised) return { outcome: outcome(pending(directory.promised.by)) }

  const follows = toFollow(script, owner, context)
  if (file !== undefined && (parent(file) === directory.real || kind.parents !== 'inherited')) {
    if (owner?.unreadable && kind.mustParse) {
      return { outcome: outcome(fault('manifest_unreadable', { ...sought, why: owner.unreadable })) }
    }
    if (lacking) return { outcome: outcome(fault('script_missing', { ...sought, word: lacking.word })) }
    return { outcome: outcome(promiser ? pending(promiser) : OK), follows }
  }

  const nearer = file === undefined ? searched : searched.slice(0, searched.indexOf(parent(file)))
  const verdict = withoutOwnManifest(claim, { directory, nearer, sought, above: file, lacking }, context)
  if (verdict.verdict !== 'path_missing') return { outcome: outcome(verdict), follows }
  return { outcome: { ...outcome(verdict), word: claim.word, target: child(directory.path, manifest) } }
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

function withoutOwnManifest(claim: ManifestClaim, search: Search, context: CommandContext): Verdict {
  const { call, manifest: kind, scripts, required, ifMissing } = claim
  const { directory, nearer, sought, above, lacking } = search
  const isNeeded = required === true || scripts.some((script) => isScript(script, kind, context.repo))
  if (!isNeeded && !required) return UNCHECKED
  const without = lookAt(directory.real, context, (folder) => call.tool.doesWithout?.(call.args, folder))
  if (without.found) return UNCHECKED
  if (without.promiser) return pending(without.promiser)

  const mayInherit =
    above !== undefined &&
    (!lacking ||
      lacking.optional === true ||
      !isNeeded ||
      context.promises.promiser(fileNeed(above, above), context.work) !== undefined)
  const wouldBlock = ifMissing === 'block' && isNeeded && !mayInherit

  const alternatives = manifestsIn(directory.alternative === undefined ? [] : [directory.alternative], kind)
  const thing = { ...sought.folder, manifest: sought.manifest }
  const why = explain({ kind: 'manifest', thing, paths: manifestsIn(nearer, kind), alternatives, wouldBlock }, context)

  // To a tool that only warns, its manifest is one more file.
  if (!call.tool.blocks && (why.verdict === 'not_in_checkout' || why.verdict === 'maybe_created')) return UNCHECKED
  if (why.verdict !== 'missing') return why
  if (mayInherit) return fault('manifest_inherited', sought)
  if (wouldBlock) {
    const fallback = above !== undefined && lacking ? { file: above, script: lacking.word.value } : undefined
    return staleTarget(thing, why, context) ?? fault('no_manifest', { ...sought, ...why, above: fallback })
  }
  if (ifMissing !== 'warn') return UNCHECKED
  return fault('path_missing', {
    ...why,
    thing: { path: child(directory.path, sought.manifest) },
    program: call.program,
  })
}

/** A manifest that is a link out of the workspace is there, as far as anyone can tell. */
export function nearestManifest(folders: readonly string[], kind: ManifestKind, tree: Tree): string | undefined {
  return manifestsIn(folders, kind).find((file) => ['file', 'outside'].includes(tree.lookup(file).kind))
}

function manifestsIn(folders: readonly string[], kind: ManifestKind): string[] {
  return folders.flatMap((folder) => manifestNames(kind).map((name) => child(folder, name)))
}
