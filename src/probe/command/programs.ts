// One program's command line -> its claims, by its row in the table of tools.
import { baseName } from '../basics/paths.js'
import type { Call } from '../shell/steps.js'
import type { Word } from '../shell/word.js'
import type { ToolFinder } from '../tools/index.js'
import type { Effect } from '../tools/types.js'
import { readArguments } from './arguments.js'
import type { Claim, Place, ToolCall } from './claims.js'
import { type ShellContext, needsItsFiles } from './context.js'
import { fileClaims, localProgramClaims } from './files.js'
import { placesOf } from './places.js'
import { libraryClaim, manifestClaim, packageClaim } from './projects.js'

interface CommandLine {
  at: Place
  context: ShellContext
  words: Word[]
}

/** What a call hands on: another command line, or shell text. */
export type Inner = CommandLine | { at: Place; context: ShellContext; shell: Word }

const SCAFFOLDS = /^(?:init|(?:@[\w-]+\/)?create-.*)$/
const GENERATES =
  /(?:^|[^a-z])(?:(?:p?re|post)?build|(?:code)?gen(?!eral|eric)|setup|bootstrap|prepare|compile|bundle|export|scaffold)/i

/** Adds the call's claims, in the order that the tool meets them. */
export function claimProgram(
  { at, context, words }: CommandLine,
  step: Call,
  findTool: ToolFinder,
  claims: Claim[],
): Inner | undefined {
  const [word, ...others] = words
  if (!word) return undefined
  if (needsItsFiles(context)) claims.push(...localProgramClaims(word, at))
  const known = findTool(word.path)
  if (known) {
    const { name: program, tool } = known
    return claimTool({ program, tool, word, args: readArguments(tool, others), step, context }, at, claims)
  }
  const scaffolding = words.slice(0, 3).some(({ value }) => SCAFFOLDS.test(value))
  claims.push({
    kind: 'run',
    at,
    words: others,
    effect: scaffolding ? 'anything' : effectOfRunning(words.slice(0, 2), word.path.includes('/')),
  })
  return undefined
}

function claimTool(call: ToolCall, start: Place, claims: Claim[]): Inner | undefined {
  const { tool, args, context } = call
  const { usage, operands, words, flags } = args
  const creates = usage.project === 'created' && operands.length > 0
  if (creates) claims.push({ kind: 'run', at: start, words, effect: 'manifest' })

  const { moves, at, project, manifest } = placesOf(call, start)
  for (const move of moves) claims.push(move)

  claims.push({ kind: 'call', at, call })

  let inner: Inner | undefined
  if (!flags.has('standalone') && !flags.has('elsewhere')) {
    const selected = packageClaim(call, project)
    const needs = [
      manifest && manifestClaim(call, project, manifest),
      selected,
      libraryClaim(call, selected ?? project),
    ]
    for (const claim of [...needs, ...(needsItsFiles(context) ? fileClaims(call, at) : [])]) {
      if (claim) claims.push(claim)
    }
    inner = innerOf(call, flags.has('recursive') ? 'unknown' : (selected ?? at))
  }
  const scripts = usage.scripts?.(args).map(({ word }) => word) ?? []
  const program = usage.files?.runs && scripts.length === 0 ? operands.slice(0, 1) : []
  const effect = usage.effect ?? tool.effect ?? effectOfRunning([...scripts, ...program], program.length > 0)
  if (!inner && !creates) claims.push({ kind: 'run', at, words, effect })
  return inner
}

/** What a script, a target or a program of the project's own may leave behind, going by its name. */
function effectOfRunning(names: Word[], isOwnProgram: boolean): Effect {
  if (names.some(({ path }) => GENERATES.test(baseName(path)))) return 'generates'
  return isOwnProgram ? 'files' : 'builds'
}

function innerOf({ tool, args, context: outer }: ToolCall, at: Place): Inner | undefined {
  const { usage, rest, doubtful } = args
  const { wraps } = usage
  const [first] = rest
  if (!first || doubtful || wraps === undefined) return undefined
  const obstacle = outer.obstacle ?? (tool.blocks ? undefined : 'program')
  const context = { ...outer, nested: true, wrapped: true, obstacle }
  if (wraps === 'shell') return { at, context, shell: first }
  const program = rest.findIndex(({ value }, index) => index >= wraps && !/^\w+=/.test(value))
  return program < 0 ? undefined : { at, context, words: rest.slice(program) }
}
