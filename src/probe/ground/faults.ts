// The wording of each fault. A message says what was looked for and what was missing, never where else to look.
import { MAX_QUOTED, clip, quote } from '../basics/text.js'
import type { Obstacle } from '../command/claims.js'
import type { Reason } from '../reasons.js'
import { UNPARSED, type Unparsed } from '../repo/contents.js'
import type { Omission } from '../repo/omissions.js'
import { type Word, spelling } from '../shell/word.js'
import type { Creation } from './effects.js'
import type { Absence } from './missing.js'
import type { Fault } from './outcome.js'

const OBSTACLES: Record<Obstacle, string> = {
  branch: 'it is inside a branch',
  loop: 'it is inside a loop',
  function: 'it is inside a function',
  backticks: 'it is inside backticks',
  handled: 'the command handles its failure',
  operands: 'it is not given exactly one plain path',
  origin: 'the directory that it starts from is not certain',
  program: 'it goes through a program or shell that the probe does not follow',
  flag: 'a flag that the probe does not know may change where it leads',
  optional: 'the directory is missing, but the tool may run without it',
  core: 'the core checks ground only a leading cd chain and npm --prefix',
}

const ABSENCES: Record<Absence['cause'], string> = {
  absent: 'is not in the checkout',
  file: 'is not a directory: a file is in its place',
  'beyond-workspace': 'is above the checkout, where the workspace holds no such directory',
  'link-loop': 'is a loop of symbolic links',
  filter: 'is part of no file path in the directory that the command runs in',
}

const WAYS_OUT = {
  absolute: 'is an absolute path outside the workspace',
  climb: 'climbs above the project root without naming a folder',
  return: "comes back in by the name of the checkout's folder, which differs between machines",
  link: 'is a symbolic link that leaves the workspace',
}

const OMISSIONS: Record<Omission | 'output' | 'unknown', string> = {
  ignored: 'it is git-ignored',
  submodule: 'it belongs to a submodule that is not checked out',
  'sub-repo': 'it belongs to a sub_repos entry that is not checked out',
  sparse: 'a sparse checkout left it out',
  output: 'it belongs to a usual output folder, which is rarely committed',
  unknown: 'it may belong to a sub_repos entry',
}

const CREATIONS: Record<Creation, string> = {
  named: 'an earlier part of the command names it',
  scaffold: 'an earlier program in the command creates files of its own',
  output: 'it is a usual output folder, and a program runs before it',
  script: 'a script that runs before it may generate it',
}

/** A target as its author wrote it, if they did, and what it resolved to. */
export function describeTarget(word: Word | undefined, target: string | null): string {
  const place = target === '.' ? 'the repository root' : quote(target ?? '')
  if (!word) return place
  const written = spelling(word)
  return target === null || target === written ? quote(written) : `${quote(written)} (which resolves to ${place})`
}

function undeclared({ declaredBy }: Absence): string {
  return declaredBy
    ? `It is declared only by ${clip(declaredBy, MAX_QUOTED)}, which does not run before this command.`
    : 'No earlier task or plan declares it.'
}

/** A manifest that a program looks for in a place. */
export interface Sought {
  program: string
  manifest: string
  place: string
}

const fault = (verdict: Reason, message: string, checkableWith?: Fault['checkableWith']): Fault => ({
  verdict,
  message,
  checkableWith,
})

export const faults = {
  missingDir: (thing: string, why: Absence): Fault =>
    fault('missing_dir', `The directory ${thing} ${ABSENCES[why.cause]}. ${undeclared(why)}`),

  noManifest({ program, manifest, place }: Sought, why: Absence, above?: { file: string; script: string }): Fault {
    const nor = above ? `, and ${quote(above.file)} above it has no script ${quote(above.script)}` : ''
    return fault(
      'no_manifest',
      `${program} needs a ${manifest}, but there is none in ${place}${nor}. ${undeclared(why)}`,
    )
  },

  pathMissing: (thing: string, program: string, why: Absence): Fault =>
    fault('path_missing', `${thing}, which ${program} needs, ${ABSENCES[why.cause]}. ${undeclared(why)}`),

  staleTarget: (thing: string, { cause }: Absence): Fault =>
    fault(
      'stale_target',
      `${thing} ${ABSENCES[cause]}. The plan was already executed, so later work may have moved it.`,
    ),

  dynamicPath: (word: Word, setting: Fault['checkableWith']): Fault =>
    fault(
      'dynamic_path',
      `Where ${quote(spelling(word))} leads is only known when the command runs, so it was not checked.`,
      setting,
    ),

  outsideRoot: (thing: string, way: keyof typeof WAYS_OUT): Fault =>
    fault(
      'outside_root',
      `${thing} ${WAYS_OUT[way]}, so it was not checked.`,
      way === 'absolute' ? 'root-aliases' : undefined,
    ),

  unsupportedForm: (word: Word, obstacle: Obstacle): Fault =>
    fault(
      'unsupported_form',
      `The change of directory at ${quote(spelling(word))} was not checked: ${OBSTACLES[obstacle]}.`,
      obstacle === 'core' ? 'checks' : undefined,
    ),

  notInCheckout: (thing: string, omission: keyof typeof OMISSIONS): Fault =>
    fault(
      'not_in_checkout',
      `${thing} is not in this checkout, but may exist where the plan runs: ${OMISSIONS[omission]}.`,
    ),

  maybeCreated: (thing: string, creation: Creation): Fault =>
    fault(
      'maybe_created',
      `${thing} is not in the checkout, but may exist by the time it is needed: ${CREATIONS[creation]}.`,
    ),

  maybeCreatedBeside: (thing: string, plan: string): Fault =>
    fault(
      'maybe_created',
      `${thing} is not in the checkout. ${clip(plan, MAX_QUOTED)} declares it, but is in the same wave and may not run first.`,
    ),

  ambiguousRoot: (thing: string): Fault =>
    fault(
      'ambiguous_root',
      `${thing} is missing if the command starts at the project root, but not if it starts at the repository root.`,
    ),

  caseMismatch: (thing: string): Fault =>
    fault(
      'case_mismatch',
      `${thing} exists only in another letter case: it is found on macOS and Windows, but not on Linux.`,
    ),

  manifestInherited: ({ program, manifest, place }: Sought): Fault =>
    fault(
      'manifest_inherited',
      `There is no ${manifest} in ${place}, so ${program} would use one from a folder above.`,
    ),

  manifestUnreadable: ({ manifest, place }: Sought, why: Unparsed): Fault =>
    fault('manifest_unreadable', `The ${manifest} for ${place} ${UNPARSED[why]}, so its scripts were not checked.`),

  scriptMissing: ({ manifest, place }: Sought, script: string): Fault =>
    fault(
      'script_missing',
      `The ${manifest} in ${place} has no ${manifest.includes('.') ? 'script' : 'target'} ${quote(script)}.`,
    ),

  workspaceMissing: ({ program, manifest, place }: Sought): Fault =>
    fault(
      'workspace_missing',
      `The ${program} selector ${place} matches no package, and no earlier task or plan declares a new ${manifest}.`,
    ),

  unparsable: (word: Word): Fault =>
    fault(
      'unparsable_command',
      `The command is not valid shell at ${quote(spelling(word))}, so nothing from there on was checked.`,
    ),
}
