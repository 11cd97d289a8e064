// What a command asserts about the checkout. Claims are made from its text alone, in the order that it runs.
import type { Effect, FileRule, Manifest, SelectorStyle, Tool } from '../tools/types.js'
import type { Word } from '../shell/word.js'

export type Claim = DirectoryClaim | ManifestClaim | PackageClaim | FileClaim | LibraryClaim | Run | SyntaxFault

/** Where something runs: at the project root, where an earlier claim leads, or somewhere that cannot be known. */
export type Place = 'start' | 'unknown' | DirectoryClaim | PackageClaim

export type Form = 'cd' | 'prefix' | 'pushd' | 'flag' | 'manifest' | 'selector' | 'file' | 'syntax'

/** Why a change of directory is not grounded under any setting. */
export type Obstacle = 'branch' | 'loop' | 'function' | 'backticks' | 'handled' | 'operands' | 'origin' | 'program'

interface Base {
  at: Place
  word: Word
  form: Form
  /** Only `checks: extended` grounds it. */
  extended: boolean
}

export interface DirectoryClaim extends Base {
  kind: 'directory'
  /** Undefined for `cd -` and a bare `cd`. */
  path: string | undefined
  /** The shell's `cd` takes `..` by text unless it is given `-P`. A program starts from the real directory. */
  mode: 'shell' | 'physical' | 'program'
  obstacle: Obstacle | undefined
}

export interface Script {
  word: Word
  /** It may be the name of a binary instead. */
  mayBeBinary: boolean
  /** The command is content if there is no such script. */
  optional: boolean
}

export interface ManifestClaim extends Base {
  kind: 'manifest'
  program: string
  tool: Tool
  manifest: Manifest
  /** False when the tool gets by without one, unless `script` is a script. */
  required: boolean
  script: Script | undefined
  /** The call runs whenever the command does, and its failure is the command's. */
  certain: boolean
}

export interface PackageClaim extends Base {
  kind: 'package'
  program: string
  tool: Tool
  style: SelectorStyle
  selectors: Word[]
  script: Script | undefined
}

export interface FileClaim extends Base {
  kind: 'file'
  program: string
  path: string
  rule: FileRule
  /** A plain word among other operands, which is as likely prose as a path. */
  mayBeProse: boolean
}

/** `cargo --lib`. */
export interface LibraryClaim extends Base {
  kind: 'library'
}

/** No claim of its own: what a program may leave behind for the claims after it. */
export interface Run {
  kind: 'run'
  at: Place
  words: Word[]
  effect: Effect
}

export interface SyntaxFault extends Base {
  kind: 'syntax'
}
