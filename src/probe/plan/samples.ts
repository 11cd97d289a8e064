// A plan may show what a task looks like, in a code fence. Those tags are no part of it.
import type { Stretch } from '../../basics/text.js'
import type { Token } from './markup.js'

const FENCE = /^[ \t]*(`{3,}(?!`)|~{3,}(?!~))([^`\n]*)$/gm

export function withoutSamples(tokens: Token[], text: string): Token[] {
  const fences = text.includes('```') || text.includes('~~~') ? closedFences(text, ownedStretches(tokens)) : []
  if (fences.length === 0) return tokens
  const isFenced = isWithinAny(fences)
  const outside = tokens.filter(({ start }) => !isFenced(start))
  // Where every command is in a fence, or every task, the fence is only how the plan was written down.
  const isTask = (token: Token): boolean => token.kind === 'open' && token.name === 'task'
  const keepsTasks = outside.some(isTask) || !tokens.some(isTask)
  const isCommand = ({ kind, start, end }: Token): boolean => kind === 'command' && text.slice(start, end).trim() !== ''
  return keepsTasks && outside.some(isCommand) ? outside : tokens
}

/** The closed tasks, the commands and the comments. A fence in one of those is its own affair. */
function ownedStretches(tokens: Token[]): Stretch[] {
  const stretches: Stretch[] = []
  let task: Token | undefined
  for (const token of tokens) {
    if (!('name' in token)) stretches.push(token)
    else if (token.name === 'task' && token.kind === 'open') task = token
    else if (token.name === 'task' && task) {
      stretches.push({ start: task.start, end: token.end })
      task = undefined
    }
  }
  return stretches.sort((a, b) => a.start - b.start)
}

function closedFences(text: string, owned: Stretch[]): Stretch[] {
  const isOwned = isWithinAny(owned)
  const fences: (Stretch & { hasLanguage: boolean })[] = []
  let open: { start: number; marks: string; hasLanguage: boolean } | undefined
  let hasStray = false
  for (const { 1: marks = '', 2: language = '', index } of text.matchAll(FENCE)) {
    if (isOwned(index) || (open && !marks.startsWith(open.marks))) continue
    const hasLanguage = language.trim() !== ''
    if (open && !hasLanguage) fences.push({ ...open, end: index })
    hasStray ||= open !== undefined && hasLanguage
    open = open && !hasLanguage ? undefined : { start: index, marks, hasLanguage }
  }
  // With a stray one about, a bare fence may as well close a block as open one.
  return hasStray || open ? fences.filter(({ hasLanguage }) => hasLanguage) : fences
}

/** The stretches are in order, and the offsets that are asked about ascend. */
function isWithinAny(stretches: Stretch[]): (offset: number) => boolean {
  let next = 0
  return (offset) => {
    while ((stretches[next]?.end ?? Infinity) <= offset) next += 1
    return (stretches[next]?.start ?? Infinity) <= offset
  }
}
