// What a command asserts about the checkout. Claims are made from its text alone, in the order that it runs.
import type { Form } from '../contract/report.js'
import type { Allowance } from '../shell/allowances.js'
import type { Flow } from '../shell/flow.js'
import type { Call } from '../shell/steps.js'
import type { Word } from '../shell/word.js'
import type { Arguments, Effect, FileRule, ManifestKind, Script, SelectorStyle, Tool } from '../tools/types.js'

export type Claim = TargetClaim | ImpliedClaim | SeenCall | SideEffect | Question

/** A claim about a word of the command. */
export type TargetClaim = DirectoryClaim | ManifestClaim | PackageClaim | FileClaim | SyntaxFault

/** Where something runs: at the project root, where an earlier claim leads, or somewhere that cannot be known. */
export type Place = 'start' | 'unknown' | DirectoryClaim | PackageClaim

/** Why a change of directory is not grounded. */
export type Obstacle = Enclosure | Allowance | 'operands' | 'origin' | 'program' | 'flag' | 'optional' | 'core'
type Enclosure = 'branch' | 'loop' | 'function' | 'backticks'

interface Base {
  at: Place
  word: Word
  form: Form
}

export interface DirectoryClaim extends Base {
  kind: 'directory'
  step: Call
  /** Undefined for `cd -` and a bare `cd`. */
  path: string | undefined
  /** The shell's `cd` takes `..` by text unless it is given `-P`. A program starts from the real directory. */
  mode: 'shell' | 'physical' | 'program'
  obstacle: Obstacle | undefined
  /** Why a missing directory would be no proof. Unlike an obstacle, this matters only once it is missing. */
  doubt?: Obstacle | undefined
  /** The tool takes a file here as well. */
  orFile?: boolean
  /** It is one of the two forms of `checks: core`. */
  core: boolean
  /** Its path is taken for a dynamic one only because of `checks: core`. */
  withheld?: true
}

/** Where in the command a call stands. */
export interface Surroundings {
  /** It is inside a subshell, a block or a wrapper. */
  nested: boolean
  /** It is seen through a wrapper, which only `checks: extended` does. */
  wrapped: boolean
  obstacle: Obstacle | undefined
}

/** A command line of a tool that has a row. */
export interface ToolLine {
  program: string
  tool: Tool
  word: Word
  args: Arguments
  /** The scripts, targets or recipes that it names literally. */
  scripts: Script[]
}

export interface ToolCall extends ToolLine {
  /** The shell's step that it is, or that wraps it. */
  step: Call
  context: Surroundings
  flow: Flow
}

export interface ManifestClaim extends Base {
  kind: 'manifest'
  call: ToolCall
  manifest: ManifestKind
  /** Whether the call needs the manifest. One that runs a known script needs it in any case. */
  required: boolean | 'usually'
  scripts: Script[]
  /** Only what the command itself names, and is sure to need, can block. */
  ifMissing: 'block' | 'warn' | 'ignore'
  /** Why its absence from a directory that the command names is no proof. */
  doubt: Obstacle | undefined
  /** The manifest is looked for even if the directory itself is only promised. */
  evenIfPromised: boolean
  /** The tool is called directly, in a directory that the command names. */
  core: boolean
}

export interface PackageClaim extends Base {
  kind: 'package'
  call: ToolCall
  style: SelectorStyle
  /** With none, every package is selected. */
  selectors: Word[]
  script: Script | undefined
}

export interface FileClaim extends Base {
  kind: 'file'
  program: string
  path: string
  rule: FileRule
  /** It counts if it is there, and is no fault if not: it may be prose, or the command allows for its absence. */
  optional?: boolean
  /** Set if the word only implies the file, as `--test a` does. These are the other paths where it may be. */
  implied?: string[]
  /** A runner with no operand: any test of its kind will do. */
  anyTest?: true
  /** It is source code to test or lint, which no earlier script is going to write. */
  isSource?: boolean
  /** It is only a fault if the path is there from the project root. */
  ifMisplaced?: true
  /** The command line that it is part of, for a rule's `reach`. */
  args?: Arguments
}

/** The files that a call needs of its package without naming them, as `cargo --lib` does. */
export interface ImpliedClaim {
  kind: 'implied'
  at: Place
  call: ToolCall
}

/** No claim of its own: a call for the rules to look at. */
interface SeenCall {
  kind: 'call'
  at: Place
  /** Where it looks for its manifest. */
  project: Place
  call: ToolCall
}

/** No claim of its own: what a program may leave behind for the claims after it. */
export interface SideEffect {
  kind: 'run'
  step: Call
  at: Place
  words: readonly Word[]
  effect: Effect
}

/** No claim of its own: a call that may test for a path. */
interface Question {
  kind: 'question'
  at: Place
  step: Call
}

interface SyntaxFault extends Base {
  kind: 'syntax'
}

/** Whether the command itself names the way to this place. */
export function isNamed(place: Place): boolean {
  return typeof place !== 'string' && (place.kind === 'directory' || isNamed(place.at))
}
