// The vocabulary of the table of tools. A row describes a command line; it holds no logic.

/** What a flag means to the probe. The first group takes a value. */
export type Role =
  | 'value'
  /** Runs the tool in this directory. */
  | 'directory'
  /** Takes the manifest from this directory, but leaves the working directory alone. */
  | 'project'
  /** Names the manifest's file. */
  | 'manifest'
  /** Names a file that the tool needs. */
  | 'file'
  | 'selector'
  /** Takes the place of the operands that come before the files. */
  | 'pattern'
  /** Sends the tool to something that the probe does not follow: inline code, another root, another makefile. */
  | 'elsewhere'
  /** Changes directory in a way that the probe does not ground. */
  | 'opaque-directory'
  | SwitchRole

export type SwitchRole =
  | 'switch'
  /** The tool then needs nothing from the checkout, as with `--help`. */
  | 'standalone'
  /** Runs in packages other than the one at hand. */
  | 'recursive'
  /** Needs the crate's library. */
  | 'library'

export interface Manifest {
  /** Any of these will do. The first is the one that is reported. */
  names: readonly [string, ...string[]]
  /** Whether a manifest in a folder above is used, and whether that is worth a warning. */
  parents: 'never' | 'ok' | 'inherited'
  /** A directory flag turns the search of the parents off. */
  flagPins?: true
}

export interface FileRule {
  /** `filter`: it is there if it is part of any file's path. */
  match: 'path' | 'filter'
  /** Operands that come before the files, such as grep's pattern. */
  skip?: number
  /** Only the first operand is a file; the rest, flags too, belong to it. */
  firstOnly?: true
  /** What follows the path in an operand: `::test_name`, `:12`. */
  locator?: RegExp
  /** Endings that the tool adds by itself. */
  suffixes?: readonly string[]
  /** The file that is meant when the operand is a directory. */
  inside?: string
  /** The tool only asks whether the file is there, so the command may well expect a no. */
  question?: true
}

/** What running a program may leave behind. */
export type Effect =
  | 'nothing'
  | 'named'
  /** What it names, also inside its last operand; anything, if an operand is dynamic. */
  | 'writes'
  /** What it names, and the usual output folders. This is the default. */
  | 'builds'
  /** As `builds`, and a manifest. */
  | 'manifest'
  | 'anything'

/** One way to call a tool. */
export interface Usage {
  /** Subcommands, or flags that act as one, separated by spaces. Any other operand falls to this usage itself. */
  commands?: Record<string, Usage>
  needsManifest?: true
  /** An operand that matches makes the manifest needless. */
  unless?: RegExp
  /** The script is the subcommand's name (`named`), the first operand, or that operand if it is no binary. */
  script?: 'named' | 'operand' | 'operand-or-binary'
  /** Flags from the first operand on are not the tool's. */
  stopsAtOperand?: true
  /** No flag after this subcommand is the tool's: `git log -C` is not `git -C`. */
  stopsHere?: true
  /** The first operand selects a package, and the command line then starts over. */
  selects?: true
  /** After so many operands comes another command line. */
  wraps?: number
  /** The first operand is shell text. */
  shell?: true
  files?: FileRule
  effect?: Effect
  /** With operands, the call creates its directory and a manifest in it. */
  createsDirectory?: true
  /** The directory of a `project` flag need not exist. */
  ignoresProject?: true
}

export type SelectorStyle = 'npm' | 'pnpm' | 'yarn' | 'bun' | 'turbo' | 'cargo'

export interface Tool extends Usage {
  /** Flags by role, separated by spaces. The word after a flag that is not listed is left alone. */
  flags?: Partial<Record<Role, string>>
  /** `-abc` is `-a -b -c`, and `-Cdir` is `-C dir`. */
  clusters?: true
  manifest?: Manifest
  /** An assignment to an environment variable with which the tool does without that manifest. */
  environment?: RegExp
  /** Its `manifest` flag names a folder, unless the value matches this. */
  manifestFile?: RegExp
  /** How a `file` flag's value is read. */
  flagFiles?: FileRule
  /** Several directory flags add up; otherwise the last one wins. */
  directoriesAdd?: true
  /** Its `project` flag is grounded under `checks: core` too. */
  core?: true
  selectors?: SelectorStyle
  /** With a selector it needs no manifest where it runs: it searches the folders below. */
  searchesBelow?: true
  /** Scripts that run without an entry in the manifest, each with the file that it needs instead, if any. */
  builtinScripts?: Record<string, string | null>
  /** A script with a colon in its name may be any workspace's. */
  sharesScripts?: true
  /** The row was not checked against the real tool, so nothing that is found through it may block. */
  unverified?: true
}

/** Program names, separated by spaces -> row. */
export type Tools = Record<string, Tool>
