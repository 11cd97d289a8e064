// What it means that a folder lacks the manifest of the tool that runs there.
import { child } from '../../basics/paths.js'
import type { ManifestClaim } from '../command/claims.js'
import { type Fault, fault } from '../faults/fault.js'
import type { Absence, Sought, Thing } from '../faults/target-messages.js'
import { directoryNeed, fileNeed } from '../promises/needs.js'
import { manifestNames } from '../tools/toolbox.js'
import type { ManifestKind, Script } from '../tools/types.js'
import { type CommandContext, lookAt } from './command-context.js'
import { type Unexcused, blockerOrStale, entryTo, explain } from './missing.js'
import { type Directory, type Result, UNCHECKED, pending } from './outcome.js'
import { isScript } from './scripts.js'

export interface ManifestSearch {
  claim: ManifestClaim
  directory: Directory
  sought: Sought
  /** The nearest manifest, here or above. */
  file: string | undefined
  /** The folders in which one would have been found first. */
  nearer: readonly string[]
  /** A script that the command runs, and that `file` does not have. */
  lacking: Script | undefined
}

/** What happens to the call if nothing makes the manifest first. */
type Consequence = 'inherits' | 'cannot-run' | 'may-fail' | 'unproved' | 'unknown'

export function withoutOwnManifest(search: ManifestSearch, context: CommandContext): Result {
  const { claim, directory, nearer } = search
  const { call, manifest: kind, scripts, required } = claim
  const isSurelyNeeded = required === true || scripts.some((script) => isScript(script, kind, context.repo))
  if (!isSurelyNeeded && !required) return UNCHECKED
  const doesWithout = lookAt(directory.real, context, (folder) => call.tool.doesWithout?.(call.args, folder))
  if (doesWithout.found) return UNCHECKED
  const mayLetItDoWithout = doesWithout.promiser()
  if (mayLetItDoWithout) return pending(mayLetItDoWithout)

  const consequence = consequenceOf(search, isSurelyNeeded, context)
  const paths = manifestsIn(nearer, kind)
  const alternatives = manifestsIn(directory.alternative === undefined ? [] : [directory.alternative], kind)
  const blocked = consequence === 'cannot-run' ? claim : undefined
  const why = explain(
    { kind: 'manifest', word: claim.word, thing: thingOf(search), paths, alternatives, blocked },
    context,
  )
  if (why.result === 'missing') return faultFor(consequence, why, search)
  // To a tool that only warns, its manifest is one more file, and a doubt about a file is not worth a warning.
  const isDoubt = ['not_in_checkout', 'maybe_created', 'unsupported_form'].includes(why.result)
  return isDoubt && !call.tool.blocks ? UNCHECKED : why
}

function consequenceOf(
  search: ManifestSearch,
  isSurelyNeeded: boolean,
  { promises, work }: CommandContext,
): Consequence {
  const { claim, file: above, lacking } = search
  if (above !== undefined) {
    const mayRunThere = !lacking || lacking.optional === true || !isSurelyNeeded
    if (mayRunThere || promises.promiser(fileNeed(above, above), work)) return 'inherits'
  }
  if (claim.ifMissing === 'block' && isSurelyNeeded) return 'cannot-run'
  if (claim.ifMissing === 'warn') return 'may-fail'
  return isSurelyNeeded ? 'unproved' : 'unknown'
}

function faultFor(consequence: Consequence, why: Unexcused, search: ManifestSearch): Result {
  const { directory, sought, file, lacking } = search
  const related = [...entryTo(directory), ...why.related]
  if (file !== undefined) related.push({ file, note: 'is the nearest manifest above' })

  switch (consequence) {
    case 'inherits':
      return { ...fault('manifest_inherited', sought), related }
    case 'cannot-run': {
      const above = file !== undefined && lacking ? { file, script: lacking.word.value } : undefined
      const blocker = (absence: Absence): Fault => fault('no_manifest', { ...sought, ...absence, above })
      return { ...blockerOrStale(thingOf(search), why, blocker), related }
    }
    case 'may-fail': {
      const thing = { path: child(directory.path, sought.manifest) }
      return { ...fault('path_missing', { ...why, thing, program: sought.program }), related, unread: why.unread }
    }
    case 'unproved': {
      const obstacle = search.claim.doubt
      return obstacle
        ? { ...fault('unsupported_form/missing', { thing: thingOf(search), obstacle }), related }
        : UNCHECKED
    }
    case 'unknown':
      return UNCHECKED
  }
}

function thingOf({ sought }: ManifestSearch): Thing {
  return { ...sought.folder, manifest: sought.manifest }
}

function manifestsIn(folders: readonly string[], kind: ManifestKind): string[] {
  return folders.flatMap((folder) => manifestNames(kind).map((name) => child(folder, name)))
}

const MAKES_PROJECTS = '(?:npm|pnpm|yarn|bun|cargo|uv|poetry|mod|tsc|package|ng|nest|sv|nuxi|expo)'
const SCAFFOLDER = new RegExp(
  String.raw`\b(?:${MAKES_PROJECTS} (?:--)?(?:create|init|new)\b|create-[a-z]|degit|git (?:clone|mv)|archetype:|scaffold|initializr|cmake)`,
  'i',
)

/** This plan, or the one that promises the folder, speaks of a program that makes a project. */
export function mayBeScaffolded(folder: string, { repo, promises, work }: CommandContext): boolean {
  if (repo.prose.says(work.plan, SCAFFOLDER)) return true
  return promises.saying(SCAFFOLDER).promiser(directoryNeed(folder, folder), work) !== undefined
}
