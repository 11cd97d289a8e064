// A plan's tags -> its tasks and commands.
import { MAX_COMMAND_BYTES, type Problem, formatBytes } from '../../basics/limits.js'
import { type Position, type Stretch, clip, copyOf, decodeEntities, positionsIn } from '../../basics/text.js'
import { withoutExamples } from './examples.js'
import { type Token, tokenize } from './markup.js'
import type { TagName } from './tags.js'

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
  statements: Statement[]
}

/** A `<fails_when>`: what failure looks like, in the author's words. The position is that of its tag. */
export interface Statement extends Position {
  text: string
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
  /** The lines of the closed commands that were taken for examples, and so are not among `commands`. */
  passedOver: number[]
  problems: Omit<Problem, 'file'>[]
}

/** Every row repeats its task's name. */
const MAX_TASK_NAME = 500
const IGNORE_COMMENT = /^(\s*)plan-probe-ignore(?![\w-])([^:]*)(?::(.*))?$/is

export function readElements(text: string): Elements {
  const reader = new ElementReader(text)
  const tokens = withoutExamples(tokenize(text), text)
  tokens.forEach((token, index) => {
    reader.take(token, () => contentOf(text, tokens, index), tokens[index + 1]?.kind === 'close')
  })
  return reader.finish()
}

class ElementReader {
  private readonly read: Elements = { files: '', tasks: [], unreadTasks: 0, commands: [], passedOver: [], problems: [] }
  private readonly positionOf: (offset: number) => Position
  private task: Task | undefined
  /** What the open task has shown so far. A checkpoint needs no command. */
  private seen = { verify: false, command: false }
  private section: TagName | undefined
  /** The command that a `<fails_when>` at this point would be about. */
  private latest: PlanCommand | undefined
  /** Where the text starts of the last command that was refused. */
  private refusedAt: number | undefined
  /** The comments that wait for a command, and those that a task left behind. */
  private waiting: IgnoreComment[] = []
  private readonly strays: IgnoreComment[] = []

  constructor(private readonly text: string) {
    this.positionOf = positionsIn(text)
  }

  take(token: Token, content: () => string, isClosed: boolean): void {
    switch (token.kind) {
      case 'open':
        this.open(token, content, isClosed)
        break
      case 'close':
        this.section = undefined
        if (token.name === 'task') this.endTask(token.end)
        break
      case 'command':
        if (this.section === 'action' && token.inProse) this.passOver(token)
        else this.command(token)
        break
      case 'unclosed':
        this.unclosed(token, token.inProse)
        break
      case 'passed-over':
        this.passOver(token)
        break
      case 'statement':
        this.statement(token, token.tagStart)
        break
      case 'comment':
        this.comment(token)
        break
      case 'action':
        this.task?.actions.push(token)
        break
      case 'sample-files':
        this.read.files += `${copyOf(this.text.slice(token.start, token.end))}\n`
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
      this.latest = undefined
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
    this.task = this.latest = undefined
    for (const comment of this.waiting.splice(0)) this.strays.push({ ...comment, stray: true })
  }

  private comment({ start, end }: Token): void {
    const [, indent, names = '', why = ''] = IGNORE_COMMENT.exec(copyOf(this.text.slice(start, end))) ?? []
    if (indent === undefined) return
    const reasons = names.match(/[^\s,]+/g) ?? []
    this.waiting.push({ reasons, why: oneLine(why), stray: false, ...this.positionOf(start + indent.length) })
  }

  private statement({ start, end }: Token, tagStart: number): void {
    const text = this.text.slice(start, end).trim()
    if (text !== '') this.latest?.statements.push({ text: copyOf(text), ...this.positionOf(tagStart) })
  }

  /** In a `<verify>`, or on a line of its own in a task, it was meant as a command. */
  private unclosed({ start, end }: Token, inProse: boolean): void {
    const { section, task } = this
    if (section !== 'verify' && (!task || section === 'action' || inProse)) return
    this.refuse(this.positionOf(start).line, 'has an <automated> that is never closed')
    this.refusedAt = end
  }

  private passOver({ start, end }: Token): void {
    const indent = this.text.slice(start, end).search(/\S/)
    if (indent < 0 || start === this.refusedAt) return
    const { line } = this.positionOf(start + indent)
    if (this.read.passedOver.at(-1) !== line) this.read.passedOver.push(line)
  }

  private command({ start, end }: Token): void {
    this.latest = undefined
    const content = copyOf(this.text.slice(start, end))
    const text = content.trim()
    if (text === '') return
    const position = this.positionOf(start + content.length - content.trimStart().length)
    if (Buffer.byteLength(text) > MAX_COMMAND_BYTES) {
      this.refuse(position.line, `has a command over the ${formatBytes(MAX_COMMAND_BYTES)} limit`)
      return
    }
    const comments = this.strays.splice(0).concat(this.waiting.splice(0))
    this.latest = { text, task: this.task, comments, statements: [], start, end, ...position }
    this.read.commands.push(this.latest)
    this.seen.command = true
  }

  private refuse(line: number, message: string): void {
    this.read.problems.push({ line, message })
    this.seen.command = true
    this.latest = undefined
    this.waiting = []
  }
}

/** An element's text: all up to the next tag, so that one which is never closed has its text too. */
function contentOf(text: string, tokens: Token[], index: number): string {
  let last = index + 1
  while (/comment|unclosed|action|passed-over|sample-files/.test(tokens[last]?.kind ?? '')) last += 1
  return copyOf(text.slice(tokens[index]?.end, tokens[last]?.start))
}

function oneLine(text: string): string {
  return clip(decodeEntities(text).replace(/\s+/g, ' ').trim(), MAX_TASK_NAME)
}
