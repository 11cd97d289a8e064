// A plan's tags -> its tasks and commands.
import { MAX_COMMAND_BYTES, type Problem, formatBytes } from '../../basics/limits.js'
import { type Position, type Stretch, clip, copyOf, decodeEntities, positionsIn } from '../../basics/text.js'
import { type TagName, type Token, tokenize } from './markup.js'
import { withoutSamples } from './samples.js'

export interface Task extends Stretch {
  index: number
  name: string
  /** A person checks it. */
  isCheckpoint: boolean
  /** The text of its `<files>`. */
  files: string
  /** Where its `<files>` and the text of each `<action>` are in the plan. */
  filesAt?: number
  actions: Stretch[]
}

/** The content of an `<automated>` element, verbatim but for the white space around it, and where it starts. */
export interface PlanCommand extends Position, Stretch {
  text: string
  task: Task | undefined
  /** The `plan-probe-ignore` comments that are nearest to it. */
  comments: IgnoreComment[]
}

export interface IgnoreComment extends Position {
  reasons: string[]
  why: string
  /** No command follows it in its task, so it holds for none. */
  stray: boolean
}

export interface Elements {
  /** The text of the `<files>` outside any task, as in a TDD plan's `<feature>`. */
  files: string
  tasks: Task[]
  /** How many tasks have a `<verify>` with no `<automated>`. */
  unreadTasks: number
  commands: PlanCommand[]
  problems: Omit<Problem, 'file'>[]
}

/** Every row repeats its task's name. */
const MAX_TASK_NAME = 500
const IGNORE_COMMENT = /^(\s*)plan-probe-ignore(?![\w-])([^:]*)(?::(.*))?$/is

export function readElements(text: string): Elements {
  const reader = new ElementReader(text)
  const tokens = withoutSamples(withoutActions(tokenize(text)), text)
  tokens.forEach((token, index) => {
    reader.take(token, () => contentOf(text, tokens, index), tokens[index + 1]?.kind === 'close')
  })
  return reader.finish()
}

class ElementReader {
  private readonly read: Elements = { files: '', tasks: [], unreadTasks: 0, commands: [], problems: [] }
  private readonly positionOf: (offset: number) => Position
  private task: Task | undefined
  /** What the open task has shown so far. A checkpoint needs no command. */
  private seen = { verify: false, command: false }
  private section: TagName | undefined
  /** The comments that wait for a command, and those that a task left behind. */
  private waiting: IgnoreComment[] = []
  private readonly strays: IgnoreComment[] = []

  constructor(private readonly text: string) {
    this.positionOf = positionsIn(text)
  }

  take(token: Token, content: () => string, isClosed: boolean): void {
    const { section, task } = this
    if (token.kind === 'comment') this.comment(token)
    else if (token.kind === 'action') task?.actions.push(token)
    else if (token.kind === 'open') this.open(token, content, isClosed)
    else if (token.kind === 'close') {
      this.section = undefined
      if (token.name === 'task') this.endTask(token.end)
    } else if (token.kind === 'command') {
      if (section !== 'action' || !token.inProse) this.command(token)
    } else if (section === 'verify' || (task && section !== 'action' && !token.inProse)) {
      this.refuse(this.positionOf(token.start).line, 'has an <automated> that is never closed')
    }
  }

  finish(): Elements {
    this.endTask(this.text.length)
    const last = this.read.commands.at(-1)
    if (last) last.comments = [...last.comments, ...this.strays]
    return this.read
  }

  private open({ name, start, end }: Extract<Token, { kind: 'open' }>, content: () => string, isClosed: boolean): void {
    this.section = name
    if (name === 'task') {
      if (this.task) this.endTask(start)
      const isCheckpoint = /\btype\s*=\s*["']?checkpoint/i.test(this.text.slice(start, end))
      this.task = { index: this.read.tasks.length, name: '', isCheckpoint, files: '', actions: [], start, end }
      this.read.tasks.push(this.task)
      this.seen = { verify: false, command: isCheckpoint }
    } else if (name === 'verify') this.seen.verify = true
    else if (name === 'name' && this.task) this.task.name ||= oneLine(content())
    else if (name === 'files' && (this.task || isClosed)) (this.task ?? this.read).files += `${content()}\n`
    if (name === 'files' && this.task) this.task.filesAt ??= start
  }

  private endTask(end: number): void {
    if (this.task) this.task.end = end
    if (this.task && this.seen.verify && !this.seen.command) this.read.unreadTasks += 1
    this.task = undefined
    for (const comment of this.waiting.splice(0)) this.strays.push({ ...comment, stray: true })
  }

  private comment({ start, end }: Token): void {
    const [, indent, names = '', why = ''] = IGNORE_COMMENT.exec(copyOf(this.text.slice(start, end))) ?? []
    if (indent === undefined) return
    const reasons = names.match(/[^\s,]+/g) ?? []
    this.waiting.push({ reasons, why: oneLine(why), stray: false, ...this.positionOf(start + indent.length) })
  }

  private command({ start, end }: Token): void {
    const content = copyOf(this.text.slice(start, end))
    const text = content.trim()
    if (text === '') return
    const position = this.positionOf(start + content.length - content.trimStart().length)
    if (Buffer.byteLength(text) > MAX_COMMAND_BYTES) {
      this.refuse(position.line, `has a command over the ${formatBytes(MAX_COMMAND_BYTES)} limit`)
      return
    }
    const comments = this.strays.splice(0).concat(this.waiting.splice(0))
    this.read.commands.push({ text, task: this.task, comments, start, end, ...position })
    this.seen.command = true
  }

  private refuse(line: number, message: string): void {
    this.read.problems.push({ line, message })
    this.seen.command = true
    this.waiting = []
  }
}

/** Makes one token of each `<action>` that is closed within its task, so that the examples in it are no tags. */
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
      if (inner.name === 'action') {
        kept.splice(inner.at, Infinity, { kind: 'action', start: kept[inner.at]?.end ?? 0, end: token.start })
      }
      break
    }
  }
  return kept
}

/** An element's text: all up to the next tag, so that one which is never closed has its text too. */
function contentOf(text: string, tokens: Token[], index: number): string {
  let last = index + 1
  while (/comment|unclosed|action/.test(tokens[last]?.kind ?? '')) last += 1
  return copyOf(text.slice(tokens[index]?.end, tokens[last]?.start))
}

function oneLine(text: string): string {
  return clip(decodeEntities(text).replace(/\s+/g, ' ').trim(), MAX_TASK_NAME)
}
