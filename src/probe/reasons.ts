// Each reason's default severity, its status and its gist.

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
}

const blocker = { severity: 'blocker', status: 'broken' } as const
const unproven = { severity: 'warning', status: 'unresolvable' } as const
const rule = { severity: 'warning', status: null } as const
const advisory = { severity: 'warning', status: 'ok' } as const

export const REASONS = {
  missing_dir: { ...blocker, summary: 'The target is not a directory, and nothing earlier creates it.' },
  no_manifest: { ...blocker, summary: 'The target lacks the manifest that the tool needs.' },
  dynamic_path: { ...unproven, summary: 'The path is only known when the command runs.' },
  outside_root: { ...unproven, summary: 'The path leads outside what the probe may look at.' },
  unsupported_form: {
    ...unproven,
    summary: 'The command changes directory in a way that the chosen checks do not follow.',
  },
  not_in_checkout: { ...unproven, summary: 'The missing thing is one that a checkout leaves out.' },
  maybe_created: { ...unproven, summary: 'An earlier program in the same command may create the missing thing.' },
  ambiguous_root: {
    ...unproven,
    summary: 'The target is missing from the project root, but there from the repository root.',
  },
  stale_target: { ...unproven, summary: 'A plan that was already executed names something that is missing.' },
  removed_target: { ...unproven, summary: 'The change removes a target that the plan means to edit, not to create.' },
  case_mismatch: { ...unproven, summary: 'The target exists only in another letter case.' },
  manifest_inherited: { ...advisory, summary: 'The tool would use a manifest from a folder above the target.' },
  manifest_unreadable: {
    ...advisory,
    summary: 'The manifest is there, but is not a JSON object or is over the size limit.',
  },
  script_missing: { ...advisory, summary: 'The manifest has no such script.' },
  path_missing: { ...advisory, summary: 'A file that the command needs is not there and not promised.' },
  workspace_missing: { ...advisory, summary: 'A package selector matches no package.' },
  unparsable_command: { ...unproven, summary: 'The text is not valid shell.' },
  invalid_arguments: { ...rule, summary: 'The tool is known to reject the command line.' },
  checks_nothing: { ...rule, summary: 'The command passes whatever the code is.' },
  cannot_pass: { ...rule, summary: 'The command fails on correct work.' },
  pattern_dialect: { ...rule, summary: 'An alternation is spelled for another dialect, so its bar is a literal one.' },
  argument_dropped: { ...rule, summary: 'The tool passes over a word that the plan gives it.' },
  config_conflict: { ...rule, summary: "The project's configuration can fail the command on correct work." },
  failure_hidden: { ...rule, severity: 'off', summary: "A check's failure cannot reach the command's exit status." },
  no_check: { ...rule, severity: 'off', summary: 'The command only prints or succeeds.' },
  absolute_path: { ...rule, severity: 'off', summary: 'The command enters the checkout by an absolute path.' },
  unused_ignore: { ...rule, summary: 'A plan-probe-ignore comment silences nothing.' },
} satisfies Record<string, Definition>

export type Reason = keyof typeof REASONS

export const REASON_NAMES = Object.keys(REASONS) as Reason[]

/** What cannot be proved never blocks, whatever the settings. */
export const UNPROVABLE: readonly Reason[] = ['dynamic_path', 'outside_root', 'unsupported_form']
