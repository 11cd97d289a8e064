import { MAX_COMMAND_BYTES, formatBytes } from '../basics/limits.js'
import { type Position, clip, decodeEntities, positionsIn } from '../basics/text.js'
import { frontmatterOf, scalar } from './frontmatter.js'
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

/** What is kept of a plan. Declarations stay as text until a command misses something. */
export interface Plan {
  file: string
  frontmatter: string
  superseded: boolean
  /** The text under "## Artifacts this phase produces". */
  artifacts: string
  tasks: Task[]
  commands: PlanCommand[]
  problems: PlanProblem[]
}

/** Every row repeats its task's name. */
const MAX_TASK_NAME = 500
const ARTIFACTS_HEADING = /#[ \t]+Artifacts this phase produces.*/i
const IGNORE_COMMENT = /^plan-probe-ignore\s([\w\s,]*):(.+)$/s

export function parsePlan(file: string, text: string): Plan {
  const frontmatter = frontmatterOf(text)
  const superseded = /superseded/i.test(frontmatter) && scalar(frontmatter, 'status') === 'superseded'
  const { tasks, commands, problems } = readElements(text)
  if (text.includes('\0')) problems.push({ line: null, message: 'is not UTF-8 text, nor UTF-16 with a BOM' })
  if (text.startsWith('version https://git-lfs.')) {
    problems.push({ line: null, message: 'is a Git LFS pointer whose content was not fetched' })
  }
  // A copy, since a slice of the text would keep all of the plan's prose in memory.
  return structuredClone({ file, frontmatter, superseded, artifacts: artifactsOf(text), tasks, commands, problems })
}

function readElements(text: string): Pick<Plan, 'tasks' | 'commands' | 'problems'> {
  const tasks: Task[] = []
  const commands: PlanCommand[] = []
  const problems: PlanProblem[] = []
  const tokens = withoutActions(tokenize(text))
  const positionOf = positionsIn(text)
  let task: Task | undefined
  let section: string | undefined
  let silenced: Map<string, string> | undefined

  tokens.forEach((token, index) => {
    if (token.kind === 'comment') {
      const [, reasons, why = ''] = IGNORE_COMMENT.exec(text.slice(token.start, token.end).trim()) ?? []
      for (const reason of reasons?.match(/\w+/g) ?? []) (silenced ??= new Map()).set(reason, oneLine(why))
    } else if (token.kind === 'open') {
      section = token.name
      if (token.name === 'task') tasks.push((task = { index: tasks.length, name: '', files: '' }))
      if (task && token.name === 'name') task.name ||= oneLine(contentOf(text, tokens, index))
      if (task && token.name === 'files') task.files += `${contentOf(text, tokens, index)}\n`
    } else if (token.kind === 'close') {
      section = undefined
      if (token.name === 'task') task = undefined
    } else if (token.kind === 'unclosed') {
      if (section === 'verify' || (task && section !== 'action' && !token.inProse)) {
        problems.push({ line: positionOf(token.start).line, message: 'has an <automated> that is never closed' })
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
      silenced = undefined
    }
  })
  return { tasks, commands, problems }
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

function artifactsOf(text: string): string {
  const heading = ARTIFACTS_HEADING.exec(text)
  if (!heading) return ''
  const rest = text.slice(heading.index + heading[0].length)
  const end = rest.search(/^(?:##? |<\/?[a-z])/m)
  return end < 0 ? rest : rest.slice(0, end)
}
