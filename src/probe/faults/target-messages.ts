// What is said of a target: what was looked for and what was missing, never where else to look.
import { MAX_QUOTED, clip, quote } from '../../basics/text.js'
import type { Obstacle } from '../command/claims.js'
import { UNPARSED, type Unparsed } from '../repo/contents.js'
import type { Omission } from '../repo/omissions.js'
import { type Word, spelling } from '../shell/word.js'

/** A path, with the word that named it if there is one. With `manifest`, that file in this folder. */
export interface Thing {
  word?: Word | undefined
  path: string | null
  manifest?: string
}

/** Something that is missing, with no excuse. */
export interface Absence {
  cause: keyof typeof ABSENCES
  declaration?: Declaration | undefined
  /** The command is a record, which is not asked for a declaration. `now`: the change adds its summary. */
  executed: keyof typeof EXECUTED | undefined
  /** The path is written as from the project root, but the command has entered this directory. */
  alreadyIn?: string | undefined
}

/** Work that declares something, and why that is no promise. `shownBy` is the file that shows the work's state. */
export interface Declaration {
  why: keyof typeof DECLARATIONS
  by: string
  shownBy: string
}

/** A manifest that a program looks for in a folder. */
export interface Sought {
  program: string
  manifest: string
  folder: Thing
}

export type Creation = keyof typeof CREATIONS

const OBSTACLES: Record<Obstacle, string> = {
  branch: 'it is inside a branch',
  loop: 'it is inside a loop',
  function: 'it is inside a function',
  backticks: 'it is inside backticks',
  handled: 'the command handles its failure',
  muted: 'the command hides the error and goes on',
  asked: 'the command only asks whether it is there',
  operands: 'it is not given exactly one plain path',
  guarded: 'the command first tests whether it is there',
  origin: 'the directory that it starts from is not certain',
  program: 'it goes through a program or shell that the probe does not follow',
  flag: 'a flag that the probe does not know may change where it leads',
  optional: 'the tool may run without it',
  core: 'the core checks follow only a leading cd chain and npm --prefix',
}

const ABSENCES = {
  absent: 'is not in the checkout',
  file: 'is not a directory: a file is in its place',
  'beyond-workspace': 'is above the checkout, where the workspace holds no such directory',
  'link-loop': 'is a loop of symbolic links',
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
  'export-ignore': 'export-ignore keeps it out of a checkout that is made without git',
  output: 'it belongs to a usual output folder, which is rarely committed',
  unknown: 'it may belong to a sub_repos entry',
}

const CREATIONS = {
  named: 'an earlier part of the command names it',
  scaffold: 'an earlier program in the command creates files of its own',
  output: 'it is a usual output folder, and a program runs before it',
  script: 'a script that runs before it may generate it',
}

const DECLARATIONS = {
  'too-late': (by: string) => `It is declared only by ${by}, which does not run before this command.`,
  'same-wave': (by: string) => `${by} declares it, but is in the same wave and may not run first.`,
  'left-over': (by: string, shownBy: string) =>
    `${by} declares it, but may never run: ${shownBy} shows its phase to be finished without it.`,
  done: (by: string, shownBy: string) =>
    `${by} declares it, but ${shownBy} shows that plan to be done, so it will not create it any more.`,
  superseded: (by: string) => `${by} declares it, but is superseded, so it will not create it.`,
  unreadable: (by: string) => `${by} runs before this command, but could not be read, so it promises nothing.`,
}

function declared({ why, by, shownBy }: Declaration): string {
  return DECLARATIONS[why](clip(by, MAX_QUOTED), clip(shownBy, MAX_QUOTED))
}

const EXECUTED = {
  earlier: 'The plan was already executed.',
  now: 'This change executes the plan.',
}

export function describe({ word, path, manifest }: Thing): string {
  if (manifest) return `${manifest} in ${describe({ word, path })}`
  const place = path === '.' ? 'the repository root' : quote(path ?? '')
  const written = word && spelling(word)
  if (written === undefined) return place
  if (path === null || path === written) return quote(written)
  const because = word?.path === word?.value ? '' : ', since its backslashes are read as separators'
  return `${quote(written)} (which resolves to ${place}${because})`
}

/** Puts before the sentence where the command is by then, and after it what is known of a declaration. */
function absent({ alreadyIn, declaration, executed }: Absence, sentence: string): string {
  const said = alreadyIn === undefined ? sentence : `The command is by then already in ${quote(alreadyIn)}. ${sentence}`
  if (executed) return `${said} ${EXECUTED[executed]}`
  if (declaration) return `${said} ${declared(declaration)}`
  return alreadyIn === undefined ? `${said} No earlier task or plan declares it in <files> or files_modified.` : said
}

export const TARGET_MESSAGES = {
  missing_dir: (a: Absence & { thing: Thing }) => absent(a, `The directory ${describe(a.thing)} ${ABSENCES[a.cause]}.`),
  no_manifest: (a: Sought & Absence & { above: { file: string; script: string } | undefined }) => {
    const nor = a.above ? `, and ${quote(a.above.file)} above it has no script ${quote(a.above.script)}` : ''
    return absent(a, `${a.program} needs a ${a.manifest}, but there is none in ${describe(a.folder)}${nor}.`)
  },
  path_missing: (a: Absence & { thing: Thing; program: string }) =>
    absent(a, `${a.program} needs ${describe(a.thing)}, which ${ABSENCES[a.cause]}.`),
  'path_missing/filter': (a: Absence & { thing: Thing; program: string }) =>
    absent(a, `No test file matches ${describe(a.thing)}, so ${a.program} runs none for it.`),
  'path_missing/deleted': (a: { thing: Thing; program: string; plan: string }) =>
    `${a.program} needs ${describe(a.thing)}, which ${clip(a.plan, MAX_QUOTED)} deletes before this command runs.`,
  'path_missing/no-test': (a: { thing: Thing; program: string }) =>
    `${describe(a.thing)} is no test file and holds none, so ${a.program} finds no test there.`,
  stale_target: (a: Absence & { thing: Thing }) => absent(a, `${describe(a.thing)} ${ABSENCES[a.cause]}.`),
  removed_target: (a: { thing: Thing; plan: string }) =>
    `This change removes ${describe(a.thing)}. ${clip(a.plan, MAX_QUOTED)} still declares paths for it, but only ones that were there before.`,
  dynamic_path: (a: { word: Word }) =>
    `Where ${quote(spelling(a.word))} leads is only known when the command runs, so it was not checked.`,
  outside_root: (a: { thing: Thing; way: keyof typeof WAYS_OUT }) =>
    `${describe(a.thing)} ${WAYS_OUT[a.way]}, so it was not checked.`,
  unsupported_form: (a: { word: Word; obstacle: Obstacle }) =>
    `The change of directory at ${quote(spelling(a.word))} was not checked: ${OBSTACLES[a.obstacle]}.`,
  'unsupported_form/missing': (a: { thing: Thing; obstacle: Obstacle }) =>
    `${describe(a.thing)} is not in the checkout, but that is no proof of a fault: ${OBSTACLES[a.obstacle]}.`,
  not_in_checkout: (a: { thing: Thing; omission: keyof typeof OMISSIONS }) =>
    `${describe(a.thing)} is not in this checkout, but may exist where the plan runs: ${OMISSIONS[a.omission]}.`,
  maybe_created: (a: { thing: Thing; creation: Creation }) =>
    `${describe(a.thing)} is not in the checkout, but may exist by the time it is needed: ${CREATIONS[a.creation]}.`,
  'maybe_created/declared': (a: { thing: Thing; declaration: Declaration }) =>
    `${describe(a.thing)} is not in the checkout. ${declared(a.declaration)}`,
  ambiguous_root: (a: { thing: Thing }) =>
    `${describe(a.thing)} is missing if the command starts at the project root, but not if it starts at the repository root.`,
  case_mismatch: (a: { thing: Thing }) =>
    `${describe(a.thing)} exists only in another letter case: it is found on macOS and Windows, but not on Linux.`,
  'case_mismatch/unicode': (a: { thing: Thing }) =>
    `${describe(a.thing)} exists only in another Unicode form, which looks the same: it is found on macOS, but not on Linux or Windows.`,
  manifest_inherited: (a: Sought) =>
    `There is no ${a.manifest} in ${describe(a.folder)}, so ${a.program} would use one from a folder above.`,
  manifest_unreadable: (a: Sought & { why: Unparsed }) =>
    `The ${a.manifest} for ${describe(a.folder)} ${UNPARSED[a.why]}, so its scripts were not checked.`,
  script_missing: (a: Sought & { word: Word }) =>
    a.folder.path === null
      ? `No package that ${describe(a.folder)} selects has a script ${quote(a.word.value)}.`
      : `The ${a.manifest} in ${describe(a.folder)} has no ${a.manifest.includes('.') ? 'script' : 'target'} ${quote(a.word.value)}.`,
  workspace_missing: (a: { program: string; manifest: string; word: Word } & Pick<Absence, 'executed'>) =>
    `The ${a.program} selector ${quote(spelling(a.word))} matches no package${a.executed ? `. ${EXECUTED[a.executed]}` : `, and no earlier task or plan declares a new ${a.manifest} in <files>.`}`,
  unparsable_command: (a: { word: Word }) =>
    `This text is not a valid shell command, as happens when prose is mixed in or stands in its place. A shell stops with a syntax error at ${quote(spelling(a.word))}, and nothing from there on was checked.`,
}
