// The tags that only show what a task looks like: those inside an `<action>`, and those in a fenced sample.
// They are taken out of the tokens, but a command among them is only marked, so that none vanishes, and a `<files>` still promises.
import type { Stretch } from '../../basics/text.js'
import { closedFences, isWithinAny } from './fences.js'
import type { Token } from './markup.js'

export function withoutExamples(tokens: Token[], text: string): Token[] {
  return withoutSamples(withoutActions(tokens), text)
}

/** What looks like an example may be a real task, and to lose its promise would make a false blocker. */
function passedOver(token: Token, next: Token | undefined): Token[] {
  const { kind, start, end } = token
  if (kind === 'open' && token.name === 'files') return [{ kind: 'sample-files', start: end, end: next?.start ?? end }]
  if (kind === 'sample-files') return [token]
  return kind === 'command' || kind === 'passed-over' ? [{ kind: 'passed-over', start, end }] : []
}

/** Makes one token of each `<action>` that is closed within its task. */
function withoutActions(tokens: Token[]): Token[] {
  const actions = closedActions(tokens)
  const kept: Token[] = []
  /** The closing tag of the action that the loop is in. */
  let closing: Token | undefined
  tokens.forEach((token, index) => {
    if (token === closing) closing = undefined
    else if (closing) {
      const next = tokens[index + 1]
      // In an action's prose, a `<files>` that is not closed is only a mention.
      kept.push(...passedOver(token, next?.kind === 'close' && next.name === 'files' ? next : undefined))
    } else {
      closing = actions.get(token)
      kept.push(closing ? { kind: 'action', start: token.end, end: closing.start } : token)
    }
  })
  return kept
}

/** The opening tag of each closed `<action>` -> its closing tag. */
function closedActions(tokens: Token[]): Map<Token, Token> {
  const actions = new Map<Token, Token>()
  const open: (Token & { name: 'task' | 'action' })[] = []
  const depth = { task: 0, action: 0 }
  for (const token of tokens) {
    if (!isTaskOrAction(token)) continue
    if (token.kind === 'open') {
      // An <action> outside any task is prose if a task begins inside it.
      if (token.name === 'task' && depth.task === 0) open.length = depth.action = 0
      open.push(token)
      depth[token.name] += 1
    } else if (depth[token.name] > 0) {
      // What was opened since, and not closed, ends here too.
      let opening = open.pop()
      for (; opening && opening.name !== token.name; opening = open.pop()) depth[opening.name] -= 1
      depth[token.name] -= 1
      if (opening?.name === 'action') actions.set(opening, token)
    }
  }
  return actions
}

function isTaskOrAction(token: Token): token is Token & { name: 'task' | 'action' } {
  return (token.kind === 'open' || token.kind === 'close') && (token.name === 'task' || token.name === 'action')
}

function withoutSamples(tokens: Token[], text: string): Token[] {
  const fences = text.includes('```') || text.includes('~~~') ? closedFences(text, ownedStretches(tokens)) : []
  if (fences.length === 0) return tokens
  const isFenced = isWithinAny(fences)
  const fenced = new Set(tokens.filter(({ start }) => isFenced(start)))
  const outside = tokens.filter((token) => !fenced.has(token))

  // Where every command is in a fence, or every task, the fence is only how the plan was written down.
  const keepsTasks = outside.some(opensTask) || !tokens.some(opensTask)
  const isCommand = ({ kind, start, end }: Token): boolean => kind === 'command' && text.slice(start, end).trim() !== ''
  if (!keepsTasks || !outside.some(isCommand)) return tokens

  return tokens.flatMap((token, index) => (fenced.has(token) ? passedOver(token, tokens[index + 1]) : token))
}

function opensTask(token: Token): boolean {
  return token.kind === 'open' && token.name === 'task'
}

/** The closed tasks, commands, statements and comments. A fence that stands inside one of those ends with it. */
function ownedStretches(tokens: Token[]): Stretch[] {
  const stretches: Stretch[] = []
  let task: Token | undefined
  for (const token of tokens) {
    if (opensTask(token)) task = token
    else if (token.kind === 'close' && token.name === 'task' && task) {
      stretches.push({ start: task.start, end: token.end })
      task = undefined
    } else if (!('name' in token) && token.kind !== 'passed-over') stretches.push(token)
  }
  return stretches.sort((a, b) => a.start - b.start)
}
