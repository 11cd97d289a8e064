// The comments that a task's `<action>` dictates, in its code blocks, and the file that each is for.

export interface DictatedComment {
  /** As the task's `<files>` has it. */
  file: string
  /** The whole line, trimmed, and the part of it that is a comment. */
  line: string
  comment: string
  /** Which line of the action it is, from 0. */
  index: number
}

const FENCE = /^[ \t]*(?:```|~~~)[`~]*[ \t]*([\w+#-]*)/
const FILE_NAME = /[\w@()[\]/.-]{1,300}/g
/** A block's last line of introduction may say that it shows what is to go, or what not to write. */
const NOT_TO_WRITE = /\b(?:remove|delete|replace|before|current(?:ly)?|existing|old|find|wrong|bad)\b/i
const TO_WRITE = /\b(?:with|add|insert|create|write|after|becomes?|new)\b/i
/** A path or a file's name, but not Node.js. */
const NAMES_A_FILE =
  /^(?![A-Z][a-z]+\.js$).*[\w-]\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|swift|cs|php|dart|vue|sql|sh|ya?ml|md)$/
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
  /** The declared file that was named last. */
  let file: string | undefined = files.length === 1 ? files[0] : undefined
  let lead = ''
  /** `within` says what Python's triple quotes have opened. */
  let block: { isDictated: boolean; isFirstLine: boolean; within?: 'docstring' | 'string' } | undefined

  for (const [index, text] of (files.length > MAX_FILES ? [] : action.split('\n')).entries()) {
    const [fence, language = ''] = FENCE.exec(text) ?? []
    const line = text.trim()
    if (fence !== undefined) {
      const isForShell = SHELL.test(language) && !/\.(?:ba)?sh$/.test(file ?? '')
      block = block ? undefined : { isDictated: !isForShell && introducesNewCode(lead, files), isFirstLine: true }
      lead = ''
    } else if (!block) {
      if (line !== '') lead = line
      file = fileAfter(line, files, file)
    } else {
      // A block may open with its file's name.
      if (block.isFirstLine && /^(?:\/\/|#|--)\s*\S+$/.test(line)) {
        file = fileAfter(line, files, file)
        block.isDictated &&= introducesNewCode(line, files)
      }
      block.isFirstLine = false
      const quotes = file?.endsWith('.py') ? line.split('"""').length - 1 : 0
      const opens = line.startsWith('"""') ? 'docstring' : 'string'
      const start = (block.within ?? opens) === 'docstring' ? 0 : commentStart(line, file ?? '')
      if (quotes % 2 === 1) block.within = block.within ? undefined : opens
      if (file && block.isDictated && start >= 0) found.push({ file, line, comment: line.slice(start), index })
    }
  }
  return found
}

/** Whether the block after this line is code to write. It is not if the line names another file, or code to remove. */
function introducesNewCode(lead: string, files: readonly string[]): boolean {
  if (namedIn(lead, files).length === 0 && namesIn(lead).some((name) => NAMES_A_FILE.test(name))) return false
  return !NOT_TO_WRITE.test(lead) || TO_WRITE.test(lead)
}

function commentStart(line: string, file: string): number {
  const marker = COMMENTS.find(([ending]) => ending.test(file))?.[1]
  return marker ? line.search(marker) : -1
}

/** The file that the next block is for. Undefined after a line that names several. */
function fileAfter(line: string, files: readonly string[], before: string | undefined): string | undefined {
  const [named = before, ...others] = namedIn(line, files)
  return others.length === 0 ? named : undefined
}

function namedIn(line: string, files: readonly string[]): string[] {
  const names = namesIn(line)
  return files.filter((file) => names.some((name) => `/${file}`.endsWith(`/${name}`)))
}

function namesIn(line: string): string[] {
  return (line.match(FILE_NAME) ?? [])
    .map((name) => name.replace(/^\(|^\.\/|[.)]{1,3}$/g, ''))
    .filter((name) => /\.|file$/.test(name))
}
