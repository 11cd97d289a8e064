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
  /** The entry in those settings. With none, the file is a module that calls the hook. */
  entry?: HookEntry
  /** The settings that turn all of its hooks off. */
  switches?: readonly { file: string; keys: string[]; off: boolean }[]
  /** The keys of its event's `tool_input` for the file, for the text that an edit wrote, and for a patch. */
  keys: { file?: string; text?: string; patch?: string }
  /** Where its event says which file a bare name turned out to be. */
  foundFile?: readonly string[]
  /** It reads `additionalContext` at the top of the answer, and is known by these keys of its event. */
  readsFlatAnswer?: readonly string[]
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
  keys: { file: 'file_path', text: 'new_string' },
  note: 'It loads the hook only when it is started at the repository root.',
}

export const AGENTS = {
  claude,
  codex: {
    title: 'Codex',
    file: '.codex/hooks.json',
    entry: { event: 'PostToolUse', matcher: 'apply_patch' },
    keys: { patch: 'command' },
    note: 'It skips the hook without a word until you have trusted it.',
  },
  gemini: {
    title: 'Gemini CLI',
    file: '.gemini/settings.json',
    entry: { event: 'AfterTool', matcher: 'write_file|replace', allowsComments: true },
    switches: [{ file: '.gemini/settings.json', keys: ['hooksConfig', 'enabled'], off: false }],
    keys: claude.keys,
    foundFile: ['tool_response', 'returnDisplay', 'filePath'],
  },
  copilot: {
    title: 'Copilot CLI',
    file: claude.file,
    entry: claude.entry,
    keys: { file: 'path', text: 'new_str' },
    readsFlatAnswer: ['timestamp', 'tool_result'],
  },
  opencode: {
    title: 'OpenCode',
    file: '.opencode/plugins/plan-probe.js',
    keys: { file: 'filePath', text: 'newString', patch: 'patchText' },
  },
} satisfies Record<string, Agent>
