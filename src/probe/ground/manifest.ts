// The manifest that a tool needs where it runs, and the script in it.
import { firstOf } from '../../basics/collections.js'
import { child, parent } from '../../basics/paths.js'
import type { ManifestClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import type { Work } from '../promises/promises.js'
import type { Package } from '../repo/packages.js'
import type { Tree } from '../repo/tree.js'
import { manifestNames } from '../tools/toolbox.js'
import type { ManifestKind, Script } from '../tools/types.js'
import type { CommandContext } from './command-context.js'
import { deletedEarlier } from './deleted.js'
import { entryTo } from './missing.js'
import { type ManifestSearch, mayBeScaffolded, withoutOwnManifest } from './no-manifest.js'
import { type Directory, type Grounded, OK, type Outcome, type Result, UNCHECKED, pending } from './outcome.js'
import { findLacking, nextOf, scriptMissing } from './scripts.js'

interface Search extends ManifestSearch {
  /** The manifest that was found is the tool's own, and not one that it only falls back on. */
  isOwn: boolean
  /** What that manifest says, if anything is asked of it. */
  owner: Package | undefined
  /** The script that the row is about. */
  script: Script | undefined
  /** The earlier work that adds a script which the manifest lacks. */
  promiser: Work | undefined
}

export function groundManifest(claim: ManifestClaim, directory: Directory, context: CommandContext): Grounded {
  const search = searchFor(claim, directory, context)
  if (directory.promised) return inPromisedFolder(search, directory.promised, context)
  // A call that is meant to fail may well name a script that is gone.
  if (search.isOwn && claim.call.flow.negated) return { outcome: outcomeOf(search, UNCHECKED) }
  if (search.isOwn) return deletedManifest(search, context) ?? withOwnManifest(search, context)

  const result = withoutOwnManifest(search, context)
  if (result.result === 'path_missing') return asMissingFile(search, result)
  return { outcome: outcomeOf(search, result), next: nextOf(search.script, search.owner, directory, context) }
}

function searchFor(claim: ManifestClaim, directory: Directory, context: CommandContext): Search {
  const { tree, packages } = context.repo
  const { call, manifest: kind, scripts } = claim
  const folders = kind.parents === 'never' ? [directory.real] : tree.upFrom(directory.real)
  const file = nearestManifest(folders, kind, tree)
  const owner = file !== undefined && (scripts.length > 0 || kind.mustParse) ? packages.at(file, kind) : undefined
  const { lacking, promiser } = owner ? findLacking(claim, owner, context) : {}
  return {
    claim,
    directory,
    sought: { program: call.program, manifest: kind.names[0], folder: directory },
    file,
    nearer: file === undefined ? folders : folders.slice(0, folders.indexOf(parent(file))),
    isOwn: file !== undefined && (parent(file) === directory.real || kind.parents !== 'inherited'),
    owner,
    lacking,
    script: (directory.promised ? undefined : lacking) ?? scripts[0],
    promiser,
  }
}

function deletedManifest(search: Search, context: CommandContext): Grounded | undefined {
  const { claim, directory, file, sought } = search
  const { tree, settings } = context.repo
  const isNeeded = (claim.required === true || claim.scripts.length > 0) && claim.ifMissing !== 'ignore'
  if (settings.checks === 'core' || !isNeeded || file === undefined) return undefined
  const deleted = deletedEarlier(file, { path: file }, sought.program, context)
  if (!deleted) return undefined
  // Such a tool is as content with a manifest further up.
  const above = claim.manifest.parents === 'ok' ? tree.upFrom(parent(file)).slice(1) : []
  if (nearestManifest(above, claim.manifest, tree) !== undefined) return undefined
  const related = [...entryTo(directory), ...(deleted.related ?? [])]
  return { outcome: { ...outcomeOf(search, { ...deleted, related }), word: claim.word, target: file } }
}

function withOwnManifest(search: Search, context: CommandContext): Grounded {
  const { claim, directory, sought, owner, lacking, script, promiser } = search
  if (owner?.unreadable && claim.manifest.mustParse) {
    const related = [{ file: owner.file, note: 'could not be read' }]
    const unreadable = fault('manifest_unreadable', { ...sought, why: owner.unreadable })
    return { outcome: outcomeOf(search, { related, ...unreadable }) }
  }
  if (owner && lacking) {
    return { outcome: outcomeOf(search, scriptMissing(sought, lacking, [owner.file], claim.manifest)) }
  }
  const outcome = outcomeOf(search, promiser ? pending(promiser) : OK)
  return { outcome, next: nextOf(script, owner, directory, context) }
}

/** A scaffolder may fill a new folder with anything. But source files alone make a folder, and no project. */
function inPromisedFolder(
  search: Search,
  promised: NonNullable<Directory['promised']>,
  context: CommandContext,
): Grounded {
  const { claim, directory, script } = search
  if (claim.evenIfPromised && !search.isOwn) {
    const result = withoutOwnManifest({ ...search, claim: { ...claim, ifMissing: 'warn' } }, context)
    if (result.result === 'path_missing' && !mayBeScaffolded(promised.path, context)) {
      return asMissingFile(search, result)
    }
  }
  return { outcome: outcomeOf(search, pending(promised.by)), next: nextOf(script, undefined, directory, context) }
}

function outcomeOf({ claim, directory, sought, script }: Search, result: Result): Outcome {
  return {
    kind: 'manifest',
    form: directory.form ?? claim.form,
    word: directory.word ?? script?.word ?? claim.word,
    target: directory.path,
    manifest: sought.manifest,
    script: script?.word.value,
    ...result,
  }
}

/** A `path_missing` is about the file, and points at the program. The others are about the folder. */
function asMissingFile(search: Search, result: Result): Grounded {
  const target = child(search.directory.path, search.sought.manifest)
  return { outcome: { ...outcomeOf(search, result), word: search.claim.word, target } }
}

/** A manifest that is a link out of the workspace is there, as far as anyone can tell. */
export function nearestManifest(folders: readonly string[], kind: ManifestKind, tree: Tree): string | undefined {
  const names = manifestNames(kind)
  const isThere = (file: string): boolean => ['file', 'outside'].includes(tree.lookup(file).kind)
  return firstOf(folders, (folder) => names.map((name) => child(folder, name)).find(isThere))
}
