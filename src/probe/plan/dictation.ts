// The comments that a task's `<action>` dictates, in its code blocks, and the file that each is for.

export interface DictatedComment {
  /** As the task's `<files>` has it. */
  file: string
  /** The whole line, trimmed, and the part of it that is a comment. */
  line: string
  comment: string
}

const FENCE = /^[ \t]*(?:```|~~~)[`~]*[ \t]*([\w+#-]*)/
const FILE_NAME = /[\w@()[\]/.-]{1,300}/g
/** Words that introduce a block which shows what is to go, or what not to write. */
const NOT_TO_WRITE = /\b(?:remove|delete|replace|before|current(?:ly)?|existing|old|find|wrong|bad|instead of)\b/i
const TO_WRITE = /\b(?:with|add|insert|after|becomes?|new|to)\b/i
const SHELL = /^(?:bash|sh|shell|zsh|console|diff|text)$/
/** An action that names more is about many files. */
const MAX_FILES = 200

/** Endings -> what starts a comment in such a file. */
const COMMENTS: [RegExp, RegExp][] = [
  [/\.(?:py|rb|sh|bash|ya?ml|toml|exs?|r|tf|env|conf|ini)$|(?:Docker|Make)file$/i, /(?:^|\s)#/],
  [/\.(?:sql|lua|hs)$/i, /(?:^|\s)--/],
  [/\.(?:md|txt|json)$/i, /<!--/],
  [/\.\w+$/, /(?:^|[\s{;])\/[/*]|^\*(?:\s|$)|<!--/],
]

export function dictatedComments(action: string, files: readonly string[]): DictatedComment[] {
  const found: DictatedComment[] = []
  /** The declared file that was named last; null after the name of another. */
  let file: string | null | undefined = files.length === 1 ? files[0] : undefined
  let lead = ''
  let block: { isDictated: boolean; inDocstring: boolean; isFirstLine: boolean } | undefined

  for (const text of files.length > MAX_FILES ? [] : action.split('\n')) {
    const [fence, language = ''] = FENCE.exec(text) ?? []
    const line = text.trim()
    if (fence !== undefined) {
      const isForShell = SHELL.test(language) && !/\.(?:ba)?sh$/.test(file ?? '')
      block = block
        ? undefined
        : { isDictated: !isForShell && introducesNewCode(lead), inDocstring: false, isFirstLine: true }
      lead = ''
    } else if (!block) {
      if (line !== '') lead = line
      file = lastFileIn(line, files, file)
    } else {
      // A block may open with its file's name.
      if (block.isFirstLine && /^(?:\/\/|#|--)\s*\S+$/.test(line)) file = lastFileIn(line, files, file)
      block.isFirstLine = false
      const quotes = file?.endsWith('.py') ? line.split('"""').length - 1 : 0
      const start = block.inDocstring || line.startsWith('"""') ? 0 : commentStart(line, file ?? '')
      if (quotes % 2 === 1) block.inDocstring = !block.inDocstring && start === 0
      if (file && block.isDictated && start >= 0) found.push({ file, line, comment: line.slice(start) })
    }
  }
  return found
}

function introducesNewCode(lead: string): boolean {
  const [, ...afterRemoval] = lead.split(NOT_TO_WRITE)
  return afterRemoval.length === 0 || TO_WRITE.test(afterRemoval.at(-1) ?? '')
}

function commentStart(line: string, file: string): number {
  const marker = COMMENTS.find(([ending]) => ending.test(file))?.[1]
  return marker ? line.search(marker) : -1
}

/** A line that names a declared file is about that one, whatever else it cites. */
function lastFileIn(
  line: string,
  files: readonly string[],
  before: string | null | undefined,
): string | null | undefined {
  const names = (line.match(FILE_NAME) ?? []).map((name) => name.replace(/^\(|^\.\/|[.)]{1,3}$/g, ''))
  const declared = new Set(names.flatMap((name) => files.filter((file) => `/${file}`.endsWith(`/${name}`))))
  if (declared.size > 0) return declared.size === 1 ? [...declared][0] : null
  return names.some((name) => /\/[\w-]+\.[a-z]{1,5}$/.test(name)) ? null : before
}
