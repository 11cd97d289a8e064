// Each reason's severity, status and wording. A message says what was looked for and what was missing, never where
// else to look.
import type { Obstacle } from './command/claims.js'
import { MAX_MANIFEST_BYTES, formatBytes } from './basics/limits.js'
import { clip } from './basics/text.js'

export type Severity = 'blocker' | 'warning' | 'none'

/** Worst first. */
export const STATUSES = ['broken', 'unresolvable', 'pending_creation', 'ok', 'not_applicable'] as const
export type Status = (typeof STATUSES)[number]

/** What a message is made from. */
export interface Facts {
  /** The target as its author wrote it. */
  written: string
  /** What it resolved to. */
  target: string | null
  /** The manifest or file that is needed in the target, when the target is not itself what is missing. */
  lacks?: string | undefined
  program?: string | undefined
  script?: string | undefined
  /** The manifest that was read. */
  file?: string | undefined
  /** Work that declares the missing thing, but does not run before the command. */
  declaredBy?: string | undefined
  cause?: keyof typeof CAUSES | undefined
}

const OBSTACLES: Record<Obstacle, string> = {
  branch: 'it is inside a branch',
  loop: 'it is inside a loop',
  function: 'it is inside a function',
  backticks: 'it is inside backticks',
  handled: 'the command handles its failure',
  operands: 'it is not given exactly one plain path',
  origin: 'the directory that it starts from is not certain',
  program: 'it goes through a program or shell that the probe does not follow',
}

const CAUSES = {
  ...OBSTACLES,
  core: 'the core checks ground only a leading cd chain and npm --prefix',

  absent: 'is not in the checkout',
  file: 'is not a directory: a file is in its place',
  'beyond-workspace': 'is above the checkout, where the workspace holds no such directory',
  'link-loop': 'is a loop of symbolic links',
  filter: 'is part of no file path in the directory that the command runs in',

  absolute: 'is an absolute path outside the workspace',
  climb: 'climbs above the project root without naming a folder',
  link: 'is a symbolic link that leaves the workspace',

  ignored: 'it is git-ignored',
  submodule: 'it belongs to a submodule that is not checked out',
  'sub-repo': 'it belongs to a sub_repos entry that is not checked out',
  sparse: 'a sparse checkout left it out',

  named: 'an earlier part of the command names it',
  scaffold: 'an earlier program in the command creates files of its own',
  output: 'it is a usual output folder, and a program runs before it',

  malformed: 'is not a JSON object',
  oversized: `is over the ${formatBytes(MAX_MANIFEST_BYTES)} limit`,
}

const MAX_QUOTED = 300

const quote = (text: string | null | undefined): string => `"${clip(text ?? '', MAX_QUOTED)}"`
const cause = (facts: Facts): string => CAUSES[facts.cause ?? 'absent']

function subject({ written, target }: Facts): string {
  if (target === null || target === written) return quote(written)
  const place = target === '.' ? 'the repository root' : quote(target)
  return written === '' ? place : `${quote(written)} (which resolves to ${place})`
}

const thing = (facts: Facts): string => (facts.lacks ? `${facts.lacks} in ${subject(facts)}` : subject(facts))

function undeclared({ declaredBy }: Facts): string {
  return declaredBy
    ? `It is declared only by ${clip(declaredBy, MAX_QUOTED)}, which does not run before this command.`
    : 'No earlier task or plan declares it.'
}

function lacking(facts: Facts): string {
  const above = facts.file ? `, and ${quote(facts.file)} above it has no script ${quote(facts.script)}` : ''
  return `${facts.program} needs a ${facts.lacks}, but there is none in ${subject(facts)}${above}.`
}

interface Rule {
  severity: Exclude<Severity, 'none'>
  status: Status
  summary: string
  message: (facts: Facts) => string
}

const blocker = { severity: 'blocker', status: 'broken' } as const
const unproven = { severity: 'warning', status: 'unresolvable' } as const
const advisory = { severity: 'warning', status: 'ok' } as const

export const REASONS = {
  missing_dir: {
    ...blocker,
    summary: 'The target is not a directory, and nothing earlier creates it.',
    message: (f) => `The directory ${subject(f)} ${cause(f)}. ${undeclared(f)}`,
  },
  no_manifest: {
    ...blocker,
    summary: 'The target lacks the manifest that the tool needs.',
    message: (f) => `${lacking(f)} ${undeclared(f)}`,
  },
  dynamic_path: {
    ...unproven,
    summary: 'The path is only known when the command runs.',
    message: (f) => `Where ${quote(f.written)} leads is only known when the command runs, so it was not checked.`,
  },
  outside_root: {
    ...unproven,
    summary: 'The path leads outside what the probe may look at.',
    message: (f) => `${subject(f)} ${cause(f)}, so it was not checked.`,
  },
  unsupported_form: {
    ...unproven,
    summary: 'The command changes directory in a way that the chosen checks do not ground.',
    message: (f) => `The change of directory at ${quote(f.written)} was not checked: ${cause(f)}.`,
  },
  not_in_checkout: {
    ...unproven,
    summary: 'The missing thing is one that a checkout leaves out.',
    message: (f) => `${thing(f)} is not in this checkout, but may exist where the plan runs: ${cause(f)}.`,
  },
  maybe_created: {
    ...unproven,
    summary: 'An earlier program in the same command may create the missing thing.',
    message: (f) => `${thing(f)} is not in the checkout, but may exist by the time it is needed: ${cause(f)}.`,
  },
  ambiguous_root: {
    ...unproven,
    summary: 'The target is missing from the project root, but there from the repository root.',
    message: (f) =>
      `${thing(f)} is missing if the command starts at the project root, but not if it starts at the repository root.`,
  },
  stale_target: {
    ...unproven,
    summary: 'A plan that was already executed names something that is missing now.',
    message: (f) => `${thing(f)} ${cause(f)}. The plan was already executed, so later work may have moved it.`,
  },
  case_mismatch: {
    ...unproven,
    summary: 'The target exists only in another letter case.',
    message: (f) =>
      `${thing(f)} exists only in another letter case: it is found on macOS and Windows, but not on Linux.`,
  },
  manifest_inherited: {
    ...advisory,
    summary: 'The tool would use a package.json from a folder above the target.',
    message: (f) => `There is no ${f.lacks} in ${subject(f)}, so ${f.program} would use one from a folder above.`,
  },
  manifest_unreadable: {
    ...advisory,
    summary: 'The manifest is there, but is not a JSON object or is over the size limit.',
    message: (f) => `The ${f.lacks} for ${subject(f)} ${cause(f)}, so its scripts were not checked.`,
  },
  script_missing: {
    ...advisory,
    summary: 'The manifest has no such script.',
    message: (f) => `The ${f.lacks} in ${subject(f)} has no script ${quote(f.script)}.`,
  },
  path_missing: {
    ...advisory,
    summary: 'A file that the command needs is not there and not promised.',
    message: (f) => `${subject(f)}, which ${f.program} needs, ${cause(f)}. ${undeclared(f)}`,
  },
  workspace_missing: {
    ...advisory,
    summary: 'A package selector matches no package.',
    message: (f) =>
      `The ${f.program} selector ${quote(f.written)} matches no package, and no earlier task or plan declares a new ${f.lacks}.`,
  },
  unparsable_command: {
    ...unproven,
    summary: 'The text is not valid shell.',
    message: (f) => `The command is not valid shell at ${quote(f.written)}, so nothing from there on was checked.`,
  },
} satisfies Record<string, Rule>

export type Reason = keyof typeof REASONS

export const REASON_NAMES = Object.keys(REASONS) as Reason[]
