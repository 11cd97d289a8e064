// The agents that can be told. Each row was held against the real program.

export interface HookEntry {
  event: string
  matcher: string
  allowsComments?: true
}

export interface Agent {
  title: string
  /** Where its hook is set. */
  file: string
  /** What to add to that file. Undefined if the file is a module that calls the hook. */
  entry?: HookEntry
  /** The settings that turn all of its hooks off. */
  switches?: readonly { file: string; keys: string[]; off: boolean }[]
  /** What its user has yet to do, or should know. */
  note?: string
}

const claude: Agent = {
  title: 'Claude Code',
  file: '.claude/settings.json',
  entry: { event: 'PostToolUse', matcher: 'Write|Edit' },
  switches: [
    { file: '.claude/settings.json', keys: ['disableAllHooks'], off: true },
    { file: '.claude/settings.local.json', keys: ['disableAllHooks'], off: true },
  ],
  note: 'It loads the hook only when it is started at the repository root.',
}

export const AGENTS = {
  claude,
  codex: {
    title: 'Codex',
    file: '.codex/hooks.json',
    entry: { event: 'PostToolUse', matcher: 'apply_patch' },
    note: 'It skips the hook without a word until you have trusted it.',
  },
  gemini: {
    title: 'Gemini CLI',
    file: '.gemini/settings.json',
    entry: { event: 'AfterTool', matcher: 'write_file|replace', allowsComments: true },
    switches: [{ file: '.gemini/settings.json', keys: ['hooksConfig', 'enabled'], off: false }],
  },
  copilot: {
    title: 'Copilot CLI',
    file: claude.file,
    entry: claude.entry,
  },
  opencode: {
    title: 'OpenCode',
    file: '.opencode/plugins/plan-probe.js',
  },
} satisfies Record<string, Agent>
