import { child, parent } from '../basics/paths.js'
import type { ManifestClaim } from '../command/claims.js'
import { fileNeed } from '../promises/needs.js'
import type { Tree } from '../repo/tree.js'
import { manifestNames } from '../tools/toolbox.js'
import type { ManifestKind, Script } from '../tools/types.js'
import { type CommandContext, lookAt } from './command-context.js'
import { type Sought, describeTarget, faults } from './faults.js'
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

  const sought = { program: call.program, manifest, place: describeTarget(directory.word, directory.path) }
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
      return { outcome: outcome(faults.manifestUnreadable(sought, owner.unreadable)) }
    }
    if (lacking) return { outcome: outcome(faults.scriptMissing(sought, lacking.word.value)) }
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
  const pathsIn = (folders: readonly string[]): string[] =>
    folders.flatMap((folder) => manifestNames(kind).map((name) => child(folder, name)))
  const alternatives = pathsIn(directory.alternative === undefined ? [] : [directory.alternative])
  const thing = `${sought.manifest} in ${sought.place}`
  const why = explain({ kind: 'manifest', thing, paths: pathsIn(nearer), alternatives, wouldBlock }, context)

  // To a tool that only warns, its manifest is one more file.
  if (!call.tool.blocks && (why.verdict === 'not_in_checkout' || why.verdict === 'maybe_created')) return UNCHECKED
  if (why.verdict !== 'missing') return why
  if (mayInherit) return faults.manifestInherited(sought)
  if (wouldBlock) {
    const fallback = above !== undefined && lacking ? { file: above, script: lacking.word.value } : undefined
    return staleTarget(thing, why, context) ?? faults.noManifest(sought, why, fallback)
  }
  if (ifMissing !== 'warn') return UNCHECKED
  return faults.pathMissing(describeTarget(undefined, child(directory.path, sought.manifest)), call.program, why)
}

/** A manifest that is a link out of the workspace is there, as far as anyone can tell. */
export function nearestManifest(folders: readonly string[], kind: ManifestKind, tree: Tree): string | undefined {
  for (const folder of folders) {
    for (const name of manifestNames(kind)) {
      const found = tree.lookup(child(folder, name))
      if (found.kind === 'file' || found.kind === 'outside') return child(folder, name)
    }
  }
  return undefined
}
