// Each reason, and all that the probe makes of it.

export type Severity = 'blocker' | 'warning' | 'none'

export const LEVELS = ['off', 'warning', 'blocker'] as const
export type Level = (typeof LEVELS)[number]

/** Worst first. */
export const STATUSES = ['broken', 'unresolvable', 'pending_creation', 'ok', 'not_applicable'] as const
export type Status = (typeof STATUSES)[number]

interface Definition {
  severity: Level
  /** None for a rule, which leaves the status as grounding gave it. */
  status: Status | null
  summary: string
  /** The hook `omits` what is only unproved, and `waits` with what a plan that is not written yet may still make. */
  hook: 'tells' | 'waits' | 'omits'
  /** What becomes of such a command among the prior ones. */
  prior: 'drops' | 'demotes' | 'keeps'
  /** No setting can make it a blocker. */
  neverBlocks?: true
  /** It is a warning that rests on facts alone, so `init` offers to make it a blocker. */
  isProved?: true
  /** For `init`, it speaks against the alias that leads to it. */
  refutesAlias?: true
  /** If the base has it, any blocker of that command is old. With `directory`, so is any finding below its target. */
  excuses?: 'command' | 'directory'
}

const rule = { severity: 'warning', status: null, hook: 'tells', prior: 'drops' } as const
const doubt = { ...rule, status: 'unresolvable', prior: 'keeps' } as const
const unproved = { ...doubt, hook: 'omits' } as const
const advisory = { ...rule, status: 'ok', hook: 'waits' } as const
const proved = { ...rule, isProved: true } as const
const missing = { ...advisory, refutesAlias: true, isProved: true } as const
const blocker = { ...advisory, refutesAlias: true, severity: 'blocker', status: 'broken' } as const
const stale = { ...doubt, prior: 'drops', refutesAlias: true, excuses: 'directory' } as const
const flaw = { ...rule, severity: 'off', prior: 'demotes' } as const

const TABLE = {
  missing_dir: {
    ...blocker,
    excuses: 'directory',
    summary: 'The target is not a directory, and nothing earlier creates it.',
  },
  no_manifest: { ...blocker, excuses: 'command', summary: 'The target lacks the manifest that the tool needs.' },
  dynamic_path: { ...unproved, neverBlocks: true, summary: 'The path is only known when the command runs.' },
  outside_root: { ...doubt, neverBlocks: true, summary: 'The path leads outside what the probe may look at.' },
  unsupported_form: { ...unproved, neverBlocks: true, summary: 'The checks do not follow this change of directory.' },
  not_in_checkout: { ...unproved, summary: 'The missing thing is one that a checkout leaves out.' },
  maybe_created: { ...unproved, summary: 'An earlier program, or a plan that may run first, may create it.' },
  ambiguous_root: { ...unproved, summary: 'The target is there from the repository root, but not the project root.' },
  stale_target: { ...stale, summary: 'An executed plan names something that is missing, and may have been there.' },
  removed_target: { ...doubt, summary: 'The change removes a target that the plan still declares.' },
  case_mismatch: { ...doubt, summary: 'The target exists only in another letter case or Unicode form.' },
  manifest_inherited: { ...advisory, summary: 'The tool would use a manifest from a folder above the target.' },
  manifest_unreadable: { ...advisory, hook: 'tells', summary: 'The manifest is no JSON object, or is too large.' },
  script_missing: { ...advisory, isProved: true, summary: 'The manifest has no such script.' },
  path_missing: { ...missing, summary: 'A file that the command needs is not there and not promised.' },
  workspace_missing: { ...missing, summary: 'A package selector matches no package.' },
  unparsable_command: { ...doubt, summary: 'The text is not valid shell.' },
  invalid_arguments: { ...proved, summary: 'The tool is known to reject the command line.' },
  checks_nothing: { ...proved, summary: 'The command passes whatever the code is.' },
  cannot_pass: { ...rule, summary: 'The command fails on correct work.' },
  pattern_dialect: { ...rule, summary: 'An alternation is spelled for another dialect, so its bar is a literal one.' },
  argument_dropped: { ...rule, summary: 'The tool passes over a word that the plan gives it.' },
  config_conflict: { ...rule, summary: "The project's configuration can fail the command on correct work." },
  fails_when_unreachable: {
    ...proved,
    prior: 'demotes',
    summary: 'The <fails_when> names the exit status, which the failure cannot reach.',
  },
  failure_hidden: { ...flaw, summary: "A check's failure cannot reach the command's exit status." },
  no_check: { ...rule, severity: 'off', summary: 'The command only prints or succeeds.' },
  absolute_path: { ...flaw, summary: 'The command enters the checkout by an absolute path.' },
  unused_ignore: { ...rule, prior: 'keeps', summary: 'A plan-probe-ignore comment silences nothing.' },
} satisfies Record<string, Definition>

export type Reason = keyof typeof TABLE
export const REASONS: Record<Reason, Definition> = TABLE
export const REASON_NAMES = Object.keys(REASONS) as Reason[]
