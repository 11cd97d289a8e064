import * as Bash from 'unbash'
import type { Budget } from '../../basics/budget.js'
import { MAX_COMMAND_DEPTH, Unreadable } from '../../basics/limits.js'
import { maskPlaceholders, partsOf, toWord } from './quoting.js'
import type { Call, Group, Step } from './steps.js'
import type { Source, Word } from './word.js'

export interface Parsed {
  source: Source
  /** What stands before the first syntax error. */
  steps: Step[]
  /** The text at that error. */
  error: Word | undefined
}

type Node = Bash.Statement | Bash.AndOr | Bash.PipelineNode | Bash.CompoundList | Bash.TestExpression

export function parseShell(source: Source, budget: Budget, depth = 0): Parsed {
  const { rescans, deepest } = measure(source.text)
  if (deepest > MAX_COMMAND_DEPTH) throw tooDeep()
  budget.spend('shellCharacter', source.text.length)
  budget.spend('rescannedCharacter', source.text.length * rescans)
  try {
    return reduce(Bash.parse(maskPlaceholders(source.text)), source, depth)
  } catch (error) {
    // The parser has no limit of its own on some forms, such as functions within functions.
    throw error instanceof RangeError ? tooDeep() : error
  }
}

function reduce(script: ReturnType<typeof Bash.parse>, source: Source, depth: number): Parsed {
  const errors = script.errors ?? []
  if (errors.some(({ message }) => /nesting|depth/i.test(message))) throw tooDeep()
  const errorAt = errors.reduce((first, { pos }) => Math.min(first, pos), Infinity)
  const reducer = new Reducer(source, errorAt)
  return { source, steps: reducer.all(script.commands, depth), error: reducer.error() }
}

/** Estimates the parser's work before it starts: how often it will rescan the text (256 times at most), and the nesting. */
function measure(text: string): { rescans: number; deepest: number } {
  let [openings, hereDocuments, depth, deepest] = [0, 0, 0, 0]
  for (const token of text.match(/[$<>][({]|[`)]|<</g) ?? []) {
    if (token === ')') depth = Math.max(0, depth - 1)
    else if (token === '<<') hereDocuments += 1
    else openings += 1
    if (token.endsWith('(')) deepest = Math.max(deepest, ++depth)
  }
  return { rescans: Math.min(openings, 256) + hereDocuments / 16, deepest }
}

export function tooDeep(): Unreadable {
  return new Unreadable(`is nested deeper than the limit of ${MAX_COMMAND_DEPTH}`)
}

function group(scope: Group['scope'], steps: Step[]): Group {
  return { kind: 'group', scope, steps }
}

/** Turns the parser's tree into steps. */
class Reducer {
  /** An error inside a substitution, which spoils only that. */
  private innerErrorAt = Infinity

  constructor(
    private readonly source: Source,
    private errorAt: number,
  ) {}

  all(nodes: readonly (Node | undefined)[], depth: number): Step[] {
    if (depth > MAX_COMMAND_DEPTH) throw tooDeep()
    const steps: Step[] = []
    for (const node of nodes) if (node && node.pos < this.errorAt) steps.push(this.step(node, depth))
    return steps
  }

  /** The run of text at the first error, or the last one when the error is that the text ended. */
  error(): Word | undefined {
    const { text } = this.source
    const offset = Math.min(this.errorAt, this.innerErrorAt)
    if (offset === Infinity) return undefined
    let pos = Math.max(0, Math.min(offset, text.trimEnd().length - 1))
    if (pos < offset) while (pos > 0 && /\S/.test(text.charAt(pos - 1))) pos -= 1
    pos += Math.max(0, text.slice(pos).search(/\S/))
    return this.word(/^\S{0,40}/u.exec(text.slice(pos))?.[0] ?? '', pos)
  }

  private step(node: Node, depth: number): Step {
    const nested = (scope: Group['scope'], ...nodes: (Node | undefined)[]): Group =>
      group(scope, this.all(nodes, depth + 1))

    switch (node.type) {
      case 'Command':
        this.noticeParenthesis(node)
        return this.call([...node.prefix, ...(node.name ? [node.name, ...node.suffix] : [])], depth, node.prefix.length)
      case 'Statement':
        return node.background ? group('background', [this.step(node.command, depth)]) : this.step(node.command, depth)
      case 'AndOr': {
        const steps = this.all(node.commands, depth)
        return { kind: 'list', items: steps.map((step, index) => ({ operator: node.operators[index - 1], step })) }
      }
      case 'Pipeline': {
        const steps = this.all(node.commands, depth)
        const negated = node.prefixes.some(({ type }) => type === 'Negation')
        return group(negated ? 'negation' : 'sequence', steps.length > 1 ? [group('pipeline', steps)] : steps)
      }
      case 'CompoundList':
        return group('sequence', this.all(node.commands, depth))
      case 'Redirected': {
        const steps = [this.step(node.command, depth)]
        return { kind: 'group', scope: 'sequence', steps, redirections: this.call(node.redirects, depth) }
      }
      case 'BraceGroup':
        return nested('block', node.body)
      case 'Subshell':
      case 'Coproc':
        return nested('subshell', node.body)
      case 'Function':
        return nested('function', node.body)
      case 'If':
        return nested('if', ...[node, ...node.elif].flatMap(({ clause, then }) => [clause, then]), node.else)
      case 'Case':
        return nested('branch', ...node.items.map((item) => item.body))
      case 'While':
        return nested('loop', node.clause, node.body)
      case 'For':
      case 'ArithmeticFor':
      case 'Select':
        return nested('loop', node.body)
      case 'ArithmeticCommand':
        return { ...this.test([], node, depth), pos: node.pos, end: node.end }

      // [[ … ]] is read as the calls of `test` that it stands for.
      case 'TestCommand':
      case 'TestGroup':
        return nested('block', node.expression)
      case 'TestNot':
        return nested('negation', node.operand)
      case 'TestLogical': {
        const steps = this.all(node.operands, depth + 1)
        const items = steps.map((step, index) => ({ operator: index > 0 ? node.operator : undefined, step }))
        return group('block', [{ kind: 'list', items }])
      }
      case 'TestUnary':
        return this.test([node.operand], node, depth, node.operator)
      case 'TestBinary':
        return this.test([node.left, node.right], node, depth, node.operator)
    }
  }

  /** The parser drops a parenthesis that follows a program's name, so that `cd (the app)` would be `cd the app`. */
  private noticeParenthesis({ name, suffix }: Bash.Command): void {
    const gap = name ? this.source.text.slice(name.end, suffix[0]?.pos ?? name.end).indexOf('(') : -1
    if (name && gap >= 0) this.errorAt = Math.min(this.errorAt, name.end + gap)
  }

  private test(operands: Bash.Word[], { pos }: Node, depth: number, operator = ''): Call {
    const call = this.call(operands, depth)
    call.words.splice(call.words.length - 1, 0, this.word(operator, pos))
    return { ...call, words: [this.word('test', pos), ...call.words], inDoubleBrackets: true }
  }

  /** `assignments` is how many of the parts stand before the program's name. */
  private call(parts: readonly (Bash.CommandArgument | Bash.Redirection)[], depth: number, assignments = 0): Call {
    const [pos, end] = [parts[0]?.pos ?? 0, parts.at(-1)?.end ?? 0]
    const call: Call = {
      kind: 'call',
      words: [],
      assigns: assignments === parts.length ? /^\w+/.exec(this.source.text.slice(pos, end))?.[0] : undefined,
      inputs: [],
      outputs: [],
      redirected: false,
      muted: false,
      substitutions: [],
      cut: false,
      depth,
      source: this.source,
      pos,
      end,
    }
    parts.forEach((part, index) => {
      if (part.type === 'HereDoc') call.inputs.push(this.word(part.body.text, part.body.pos))
      else if (part.type === 'HereString') {
        if (part.target) call.inputs.push(toWord(part.target, this.source))
      } else if (part.type === 'Redirect') {
        if (part.target && part.operator.includes('>')) call.outputs.push(toWord(part.target, this.source))
        const text = this.source.text.slice(part.pos, part.end)
        call.redirected ||= /^[1&]?>/.test(text)
        call.muted ||= /^[2&]>/.test(text)
      } else if (part.end >= this.errorAt && !this.endsCleanly(part.end)) call.cut = true
      else {
        if (index >= assignments) call.words.push(toWord(part, this.source))
        if (/[(`]/.test(part.text)) call.substitutions.push(...this.substitutions(part, depth))
      }
    })
    return call
  }

  /** `app/` in `cd app/(auth)` is not a word that its author wrote; `web` in `(cd web` is. */
  private endsCleanly(end: number): boolean {
    return end === this.errorAt && this.source.text[end] !== '('
  }

  private substitutions(word: Bash.CommandArgument, depth: number): Step[] {
    if (this.source.expanded) return []
    return partsOf(word).flatMap((part) => {
      if (part.type !== 'CommandExpansion' && part.type !== 'ProcessSubstitution') return []
      // A script with a source of its own had escaped backticks, and positions that are not the plan's.
      if (!part.script || part.script.source !== undefined) return []
      const [error] = part.script.errors ?? []
      if (error) this.innerErrorAt = Math.min(this.innerErrorAt, error.pos)
      if (error) return []
      return group(part.text.startsWith('`') ? 'backticks' : 'subshell', this.all(part.script.commands, depth + 1))
    })
  }

  private word(value: string, pos: number): Word {
    const end = Math.min(pos + value.length, this.source.text.length)
    return { value, path: value, expands: false, source: this.source, pos, end }
  }
}
