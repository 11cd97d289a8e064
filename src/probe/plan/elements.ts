// A plan's tags -> its tasks and commands.
import { MAX_COMMAND_BYTES, formatBytes } from '../basics/limits.js'
import { type Position, clip, decodeEntities, positionsIn } from '../basics/text.js'
import { type Token, tokenize } from './markup.js'

export interface Task {
  index: number
  name: string
  /** The text of its `<files>`. */
  files: string
}

/** The content of an `<automated>` element, verbatim but for the white space around it, and where it starts. */
export interface PlanCommand extends Position {
  text: string
  task: Task | undefined
  /** Reason -> why, from the `plan-probe-ignore` comments before it. */
  silenced: ReadonlyMap<string, string> | undefined
}

export interface PlanProblem {
  line: number | null
  message: string
}

export interface Elements {
  /** The text of the `<files>` outside any task, as in a TDD plan's `<feature>`. */
  files: string
  tasks: Task[]
  /** How many tasks have a `<verify>` with no `<automated>`. */
  unreadTasks: number
  commands: PlanCommand[]
  problems: PlanProblem[]
}

/** Every row repeats its task's name. */
const MAX_TASK_NAME = 500
const IGNORE_COMMENT = /^plan-probe-ignore\s([\w\s,]*):(.+)$/s

export function readElements(text: string): Elements {
  const tasks: Task[] = []
  const commands: PlanCommand[] = []
  const problems: PlanProblem[] = []
  const tokens = withoutActions(tokenize(text))
  const positionOf = positionsIn(text)
  const unread = new Set<Task | undefined>()
  /** The tasks that have a command, or need none. */
  const settled = new Set<Task | undefined>([undefined])
  let files = ''
  let task: Task | undefined
  let section: string | undefined
  let silenced: Map<string, string> | undefined

  tokens.forEach((token, index) => {
    if (token.kind === 'comment') {
      const [, reasons, why = ''] = IGNORE_COMMENT.exec(text.slice(token.start, token.end).trim()) ?? []
      for (const reason of reasons?.match(/\w+/g) ?? []) (silenced ??= new Map()).set(reason, oneLine(why))
    } else if (token.kind === 'open') {
      section = token.name
      if (token.name === 'task') {
        if (task) silenced = undefined
        tasks.push((task = { index: tasks.length, name: '', files: '' }))
        if (/\btype\s*=\s*["']?checkpoint/i.test(text.slice(token.start, token.end))) settled.add(task)
      }
      if (token.name === 'verify') unread.add(task)
      if (!task && token.name === 'files' && tokens[index + 1]?.kind === 'close') {
        files += `${contentOf(text, tokens, index)}\n`
      }
      if (task && token.name === 'name') task.name ||= oneLine(contentOf(text, tokens, index))
      if (task && token.name === 'files') task.files += `${contentOf(text, tokens, index)}\n`
    } else if (token.kind === 'close') {
      section = undefined
      if (token.name === 'task') task = silenced = undefined
    } else if (token.kind === 'unclosed') {
      if (section === 'verify' || (task && section !== 'action' && !token.inProse)) {
        problems.push({ line: positionOf(token.start).line, message: 'has an <automated> that is never closed' })
        settled.add(task)
        silenced = undefined
      }
    } else if (section !== 'action' || !token.inProse) {
      const content = text.slice(token.start, token.end)
      const command = content.trim()
      const indent = content.slice(0, content.length - content.trimStart().length)
      const { line, column } = positionOf(token.start + indent.length)
      if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
        problems.push({
          line,
          message: `has a command over the ${formatBytes(MAX_COMMAND_BYTES)} limit`,
        })
      } else if (command !== '') commands.push({ text: command, line, column, task, silenced })
      settled.add(task)
      silenced = undefined
    }
  })
  return { files, tasks, unreadTasks: [...unread].filter((task) => !settled.has(task)).length, commands, problems }
}

/** Drops each `<action>` that is closed within its task, with the examples that it holds. */
function withoutActions(tokens: Token[]): Token[] {
  const kept: Token[] = []
  const open: { name: 'task' | 'action'; at: number }[] = []
  const depth = { task: 0, action: 0 }
  for (const token of tokens) {
    kept.push(token)
    if (!('name' in token) || (token.name !== 'task' && token.name !== 'action')) continue
    if (token.kind === 'open') {
      // An <action> outside any task is prose if a task begins inside it.
      if (token.name === 'task' && depth.task === 0) open.length = depth.action = 0
      open.push({ name: token.name, at: kept.length - 1 })
      depth[token.name] += 1
      continue
    }
    if (depth[token.name] === 0) continue
    for (let inner = open.pop(); inner; inner = open.pop()) {
      depth[inner.name] -= 1
      if (inner.name !== token.name) continue
      if (inner.name === 'action') kept.length = inner.at
      break
    }
  }
  return kept
}

/** The text up to the next tag, which serves for an element that was never closed too. */
function contentOf(text: string, tokens: Token[], index: number): string {
  let last = index + 1
  while (tokens[last]?.kind === 'comment' || tokens[last]?.kind === 'unclosed') last += 1
  return text.slice(tokens[index]?.end, tokens[last]?.start)
}

function oneLine(text: string): string {
  return clip(decodeEntities(text).replace(/\s+/g, ' ').trim(), MAX_TASK_NAME)
}
