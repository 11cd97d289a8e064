// One program's command line -> its claims, by its row in the table of tools.
import { baseName } from '../../basics/paths.js'
import type { Flow } from '../shell/flow.js'
import type { Word } from '../shell/word.js'
import type { Toolbox } from '../tools/toolbox.js'
import type { Effect } from '../tools/types.js'
import { type Claim, type FileClaim, type Place, type Surroundings, type ToolCall, isNamed } from './claims.js'
import { fileClaims, inlineClaims, localProgramClaim } from './file-claims.js'
import { placesOf } from './places.js'
import { manifestClaim, packageClaim } from './projects.js'
import { ownProgram, readLine, wrappedWords } from './tool-lines.js'

interface CommandLine {
  at: Place
  context: Surroundings
  words: Word[]
}

export interface InnerShell extends Omit<CommandLine, 'words'> {
  shell: Word
  flags: readonly Word[]
}

/** What a call hands on: another command line, or shell text. */
export type Inner = CommandLine | InnerShell

const SCAFFOLDS = /^(?:init|(?:@[\w-]+\/)?create-.*)$/
const GENERATES =
  /(?:^|[^a-z])(?:(?:p?re|post)?build|(?:code)?gen(?!eral|eric)|setup|bootstrap|prepare|compile|bundle|export|scaffold|init)/i

/** Adds the call's claims, in the order that the tool meets them. */
export function claimProgram(
  { at, context, words }: CommandLine,
  { step, flow }: Pick<ToolCall, 'step' | 'flow'>,
  tools: Toolbox,
  claims: Claim[],
): Inner | undefined {
  const [word, ...others] = words
  if (!word) return undefined
  const isExtended = tools.checks === 'extended'
  const program = isExtended && needsItsFiles(flow) ? localProgramClaim(word, at) : undefined
  if (program) claims.push(program)
  const line = readLine(words, tools)
  const call = line && { step, context, flow, ...line }
  if (call && call.tool !== ownProgram) return claimTool(call, at, isExtended, claims)
  if (call) claims.push({ kind: 'call', at, project: at, call })
  claims.push({ kind: 'run', step, at, words: others, effect: effectOfUnknown(word, others) })
  return undefined
}

function needsItsFiles({ negated, isFallback }: Flow): boolean {
  return !negated && !isFallback
}

function claimTool(call: ToolCall, start: Place, isExtended: boolean, claims: Claim[]): Inner | undefined {
  const { step, args } = call
  const { words, flags } = args
  const creates = args.usage.flagFolder?.(args) === 'created'
  if (creates) claims.push({ kind: 'run', step, at: start, words, effect: 'manifest' })

  const { moves, at, project, manifest } = placesOf(call, start)
  for (const move of moves) claims.push(move)

  const isHere = !flags.has('standalone') && !flags.has('elsewhere')
  const isOnePackage = isHere && !flags.has('recursive')
  const selected = isHere ? packageClaim(call, project) : undefined
  const ofManifest = isHere && manifest ? manifestClaim(call, project, manifest) : undefined
  if (isExtended) claims.push({ kind: 'call', at, project: isOnePackage ? (selected ?? project) : 'unknown', call })
  if (ofManifest) claims.push(ofManifest)
  if (isExtended) {
    if (selected) claims.push(selected)
    if (isHere && call.tool.implies) claims.push({ kind: 'implied', at: selected ?? project, call })
    for (const claim of filesOf(call, at, isHere)) claims.push(claim)
  }

  const inner = isHere ? innerOf(call, isOnePackage ? (selected ?? at) : 'unknown') : undefined
  if (!inner && !creates) claims.push({ kind: 'run', step, at, words: withoutInputs(call), effect: effectOf(call) })
  return inner
}

/** `isHere`: no flag sends the tool to something other than its operands. */
function filesOf(call: ToolCall, at: Place, isHere: boolean): FileClaim[] {
  if (!needsItsFiles(call.flow)) return []
  const inScript = isNamed(at) && !call.flow.rescue.secondTry ? inlineClaims(call, at) : []
  return isHere ? [...fileClaims(call, at), ...inScript] : inScript
}

/** The words that may name something that the call creates. What it only reads is none of them. */
function withoutInputs(call: ToolCall): readonly Word[] {
  const { words, usage } = call.args
  if (!usage.reads) return words
  const inputs = new Set(fileClaims(call, 'unknown', usage.reads).map(({ word }) => word))
  return words.filter((word) => !inputs.has(word))
}

function effectOf({ tool, word, args, scripts }: ToolCall): Effect {
  const { usage, operands, words } = args
  const program = usage.files?.runs && scripts.length === 0 ? operands[0] : undefined
  if (program) return generates(program) ? 'generates' : 'files'
  const stated = usage.effect ?? tool.effect
  if (stated) return stated
  if (scripts.some((script) => generates(script.word))) return 'generates'
  // `core` takes this tool for an unknown program. Assuming less here would block under `extended` what `core` excuses.
  return tool.core ? 'builds' : effectOfUnknown({ ...word, path: baseName(word.path) }, words)
}

/** What a program with no row may leave behind, going by its first words. */
function effectOfUnknown(program: Word, words: readonly Word[]): Effect {
  const first = [program, ...words.slice(0, 2)]
  if (first.some(({ value }) => SCAFFOLDS.test(value))) return 'anything'
  if (first.slice(0, 2).some(generates)) return 'generates'
  return program.path.includes('/') ? 'files' : 'builds'
}

function generates({ path }: Word): boolean {
  return GENERATES.test(baseName(path))
}

function innerOf({ tool, args, context: outer }: ToolCall, at: Place): Inner | undefined {
  const { usage, rest, doubtful } = args
  const [shell] = rest
  if (!shell || doubtful) return undefined
  const context = { nested: true, wrapped: true, obstacle: outer.obstacle ?? (tool.blocks ? undefined : 'program') }
  if (usage.wraps === 'shell') return { at, context, shell, flags: args.words.slice(0, -rest.length) }
  const words = wrappedWords(args)
  return words.length > 0 ? { at, context, words } : undefined
}
