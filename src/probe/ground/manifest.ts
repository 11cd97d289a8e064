import { child, parent } from '../basics/paths.js'
import type { ManifestClaim } from '../command/claims.js'
import { fileNeed } from '../promises/needs.js'
import type { Tree } from '../repo/tree.js'
import { manifestNames } from '../tools/index.js'
import type { ManifestKind } from '../tools/types.js'
import { type CommandContext, lookAt } from './context.js'
import { describeTarget, faults } from './faults.js'
import { explain, staleTarget } from './missing.js'
import { type Directory, type Grounded, OK, type Outcome, type Verdict, pending } from './outcome.js'
import { isScript, lacksScript } from './scripts.js'

export function groundManifest(claim: ManifestClaim, directory: Directory, context: CommandContext): Grounded {
  const { repo, promises, work } = context
  const { program, script, manifest: kind } = claim
  const [manifest] = kind.names
  const sought = { program, manifest, place: describeTarget(directory.word, directory.path) }
  const outcome = (verdict: Verdict): Outcome => ({
    ...verdict,
    kind: 'manifest',
    form: directory.form ?? claim.form,
    word: directory.word ?? script?.word ?? claim.word,
    target: directory.path,
    manifest,
    script: script?.word.value,
  })
  if (directory.promised !== undefined) return { outcome: outcome(pending(directory.promised.by)) }

  const searched = kind.parents === 'never' ? [directory.real] : repo.tree.upFrom(directory.real)
  const file = nearestManifest(searched, kind, repo.tree)
  const found = file !== undefined && (script || kind.mustParse) ? repo.packages.at(file, kind) : undefined
  const lacking = script && found && lacksScript(script, claim.tool, found, repo) ? script.word.value : undefined
  if (file !== undefined && (parent(file) === directory.real || kind.parents !== 'inherited')) {
    if (found?.unreadable && kind.mustParse) {
      return { outcome: outcome(faults.manifestUnreadable(sought, found.unreadable)) }
    }
    return { outcome: outcome(lacking === undefined ? OK : faults.scriptMissing(sought, lacking)) }
  }
  const isNeeded = claim.required === true || (script !== undefined && isScript(script, kind, repo))
  if (!isNeeded && !claim.required) return {}
  const without = lookAt(directory.real, context, (folder) => claim.tool.doesWithout?.(claim.args, folder))
  if (without.found) return {}
  if (without.keeper) return { outcome: outcome(pending(without.keeper)) }

  const nearer = file === undefined ? searched : searched.slice(0, searched.indexOf(parent(file)))
  const pathsIn = (folders: readonly string[]): string[] =>
    folders.flatMap((folder) => manifestNames(kind).map((name) => child(folder, name)))
  const alternatives = pathsIn(directory.alternative === undefined ? [] : [directory.alternative])
  const mayInherit =
    file !== undefined &&
    (lacking === undefined || script?.optional === true || promises.keeper(fileNeed(file, file), work) !== undefined)
  const wouldBlock = claim.ifMissing === 'block' && isNeeded && !mayInherit
  const thing = `${manifest} in ${sought.place}`
  const why = explain({ kind: 'manifest', thing, paths: pathsIn(nearer), alternatives, wouldBlock }, context)
  if (why.verdict !== 'missing') return { outcome: outcome(why) }

  if (mayInherit) return { outcome: outcome(faults.manifestInherited(sought)) }
  if (wouldBlock) {
    const above = file === undefined || lacking === undefined ? undefined : { file, script: lacking }
    return { outcome: outcome(staleTarget(thing, why, context) ?? faults.noManifest(sought, why, above)) }
  }
  if (claim.ifMissing === 'ignore' || (claim.ifMissing === 'block' && !isNeeded)) return {}
  const target = child(directory.path, manifest)
  const fault = faults.pathMissing(describeTarget(undefined, target), program, why)
  return { outcome: { ...outcome(fault), word: claim.word, target } }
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
