// The vocabulary of the table of tools. A row describes a command line, with a function for what only it needs.
import type { Finder } from '../../basics/citations.js'
import type { Word } from '../shell/word.js'

/** Program names, separated by spaces -> row. */
export type Tools = Record<string, Tool>

export interface Tool extends Usage {
  /** `checks: core` knows the row. To `core`, any other program is an unknown one. */
  core?: true
  /** The row was held against the real tool, so a directory or manifest that is found missing through it is a proof. */
  blocks?: true
  /** Flags by role, separated by spaces. The word after a flag that is not listed is left alone. */
  flags?: Partial<Record<Role, string>>
  /** `-abc` is `-a -b -c`, and `-Cdir` is `-C dir`. */
  clusters?: true

  manifest?: ManifestKind
  /** An assignment to an environment variable with which the tool does without its manifest or configuration. */
  environment?: RegExp
  /** Whether it runs in this folder with no manifest. */
  doesWithout?: (args: Arguments, folder: Folder) => boolean
  /** Manifests -> the lockfiles and wrappers that come with them unlisted. Names are separated by spaces. */
  companions?: Record<string, string>
  /** The files that its flags imply, each as the paths from the manifest's folder of which any one will do. */
  implies?: (args: Arguments, folder: Folder) => { flag: Word; name: string; paths: string[] }[]
  selectors?: SelectorStyle
  /** Whether it runs a script that the manifest in `folder` does not list. */
  runsUnlisted?: (script: string, folder: Folder, isInWorkspace: () => boolean) => boolean
}

/**
 * `pinned`: the manifest must be in that very folder. Otherwise the folder need not exist: the call does not look at it,
 * may not, or makes it.
 */
export type FlagFolder = 'pinned' | 'ignored' | 'optional' | 'created'

/** One way to call a tool. */
export interface Usage {
  /** Subcommands, or flags that act as one, separated by spaces. Any other operand falls to this usage itself. */
  commands?: Record<string, Usage>
  /** The tool's own flags end at the first operand, or at this subcommand: `git log -C` is not `git -C`. */
  flagsEnd?: 'operand' | 'here'
  /** `usually`: some version does without, so its absence proves nothing unless a script is run. */
  needsManifest?: (args: Arguments) => boolean | 'usually'
  /** What it makes of the folder that a flag names, if that is not simply where it starts to look. */
  flagFolder?: (args: Arguments) => FlagFolder
  /** The scripts, targets or recipes that the call runs. */
  scripts?: (args: Arguments) => Script[]
  /** After so many operands comes another command line; or the first operand is shell text; or a function finds that line. */
  wraps?: number | 'shell' | ((rest: Word[]) => Word[])
  files?: FileRule
  /** Files that it reads, and that are only looked for where a search for an absence depends on them. */
  reads?: FileRule
  /** Finds the paths that a script on its command line opens, each as the last group of a match. */
  opens?: RegExp
  /** The word with which it prints a verdict that its exit status does not give. */
  onlyPrints?: (args: Arguments) => Word | undefined
  effect?: Effect
  /** It tests, builds or lints, so its exit status is what a plan is after. On a tool, this holds for every usage. */
  verifies?: true
  /** Command lines that it was measured to refuse, or to read only in part. On a tool, these hold for every usage. */
  rejects?: readonly Rejection[]
}

/** What a flag means to the probe. The first group takes a value. */
export type Role =
  | 'value'
  /** Runs the tool in this directory. The last one wins. */
  | 'directory'
  /** As `directory`, but several add up. */
  | 'subdirectory'
  /** Takes the manifest from this directory, but leaves the working directory alone. */
  | 'project'
  /** As `project`, and `checks: core` grounds it. */
  | 'prefix'
  /** Names the manifest's file. */
  | 'manifest'
  /** Names a file that the tool needs. A folder stands for the manifest in it. */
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

/** A command line, sorted by what a tool's row knows about it. */
export interface Arguments {
  /** All that follows the program's name. */
  words: readonly Word[]
  usage: Usage
  subcommand: Word | undefined
  /** The value of each flag that was given, or the flag itself if it takes none. */
  flags: Map<Role, Word[]>
  /** The same in order, with the unknown ones. */
  options: Option[]
  operands: Word[]
  /** Words after an unknown flag: its value or an operand, no one can say. */
  unplaced: Word[]
  /** An unplaced word came before the first operand, so that one may not be the first. */
  doubtful: boolean
  /** What is not the tool's own: from the operand that its flags stop at, or after `--`. */
  rest: Word[]
}

export interface Option {
  name: string
  word: Word
  /** Undefined if the row does not list it. */
  role: Role | undefined
  /** For an unknown flag, the word that may be its value. */
  value?: Word | undefined
  /** It stands before the subcommand and the operands. */
  leads: boolean
}

export interface Script {
  word: Word
  /** It may be the name of a binary instead. */
  mayBeBinary?: boolean
  /** The command is content if there is no such script. */
  optional?: boolean
  /** Only `checks: extended` takes it for a script, and its absence only warns. */
  advisory?: boolean
  /** It is the name of a tool that has a row, and that tool runs if there is no such script. */
  isTool?: boolean
  /** The words that are added to its text, by the package manager that this folder uses. */
  passed?: (folder: Folder) => readonly Word[]
}

export interface Rejection {
  /** Flags separated by spaces, each perhaps with its `=value`; or a function that finds the word. */
  of: string | ((args: Arguments, program: string) => Word | undefined)
  /** Completes "vitest stops with an error at -x: …". */
  why: string
  /** Whether it holds for the project around this folder. `planSays` searches the plan's text. */
  when?: (folder: Folder, args: Arguments, planSays: (text: string) => boolean) => boolean
  /** Earlier work that declares a file which `when` reads only excuses the call if its prose matches this. */
  excuse?: RegExp
  /** The tool does not stop at the word. It passes over it, or runs nothing and exits with 0. */
  instead?: 'drops' | 'idles'
}

export interface FileRule {
  /** A filter is there if it is part of any file's path: from the working directory, or the whole of it. */
  match: 'path' | 'filter' | 'absolute-filter'
  /** Operands that come before the files, such as grep's pattern. */
  skip?: number
  /** Only the first operand is a file; the rest, flags too, belong to it. */
  firstOnly?: true
  /** That file is a program, which the tool runs. */
  runs?: true
  /** Operands that do not match are no files. */
  only?: RegExp
  /** What follows the path in an operand: `::test_name`, `:12`. */
  locator?: RegExp
  /** Endings that the tool adds by itself. */
  suffixes?: readonly string[]
  /** The file that is meant when the operand is a directory. */
  inside?: string
  /** The paths of the tests that it runs when it is given no operand. */
  tests?: RegExp
  /** How far its configuration takes it beyond the usual: to files of any name, or to other folders. */
  reach?: (args: Arguments, folder: Folder) => Reach
  /** The tool only asks whether the file is there, so the command may well expect a no. */
  question?: true
}

export interface Reach {
  anyName?: boolean
  otherFolders?: boolean
}

/** What running a program may leave behind. */
export type Effect =
  | 'nothing'
  | 'named'
  /** What it names, also inside its last operand; anything, if an operand is dynamic. */
  | 'writes'
  /** What it names, and the usual output folders. This is the default. */
  | 'builds'
  /** As `builds`, and a program of any name. */
  | 'compiles'
  /** As `builds`, and a manifest. */
  | 'manifest'
  /** As `builds`, and any file: it is one of the project's own programs. */
  | 'files'
  /** As `files`, and any folder: its name is like `build` or `setup`. */
  | 'generates'
  | 'anything'

export interface ManifestKind {
  /** The first is the one that is reported. */
  names: readonly [string, ...string[]]
  /** Files of another format that the tool takes instead. They are not read. */
  standIns?: readonly string[]
  /** Where a flag takes a folder or the manifest itself, what the path of the latter looks like. */
  path?: RegExp
  /** Whether a manifest in a folder above is used, and whether that is worth a warning. */
  parents: 'never' | 'ok' | 'inherited'
  read?: Reader<Manifest>
  /** Where it lists its scripts. */
  findScripts?: Finder
  /** One that cannot be read is worth a warning. */
  mustParse?: true
}

export interface Manifest {
  name?: string | undefined
  /** Scripts, targets or recipes, each with its text if that is a command. */
  scripts: ReadonlyMap<string, string | null>
  /** `scripts` lists them all. If not, no script is ever called missing. */
  complete: boolean
  /** The recipes that take the words after them as arguments. */
  takeArguments?: ReadonlySet<string>
  /** The targets that are declared, and have no rule. */
  withoutRule?: ReadonlySet<string>
  /** Name -> version, as written. */
  dependencies?: ReadonlyMap<string, string>
}

export interface SelectorStyle {
  manifest: ManifestKind
  /** The globs of the workspace whose root is this folder. Without it, every package of the repository counts. */
  members?: (folder: Folder) => string[]
  /** With no workspace it searches the folders below, so it needs no manifest where it runs. */
  searchesBelow?: true
  /** What a selector that is taken for a path looks like. */
  path?: RegExp
  /** A name may leave its scope off. */
  unscoped?: true
  /** A folder selects all the packages below it. */
  folders?: true
  /** What may follow a name to pin its version. */
  version?: RegExp
  /** The flags that select every package. */
  all?: string
  /** The flags with which the script is the root's, whichever package is selected. */
  rootScript?: string
  /** It also selects dependencies. */
  dependencies?: true
}

/** Throws if the text is malformed. */
export type Reader<T> = (text: string) => T

/** A folder of the checkout, as a row's functions see it. */
export interface Folder {
  has(name: string): boolean
  names(): string[]
  /** A folder by its path from this one. */
  at(path: string): Folder
  /** Undefined if the file is missing or cannot be read. */
  read<T extends object>(name: string, reader: Reader<T>): T | undefined
  /** Keeps where a fact was read, for the finding that may rest on it. */
  cite(name: string, note: string, find?: Finder): void
  /** This folder and each above it, nearest first. */
  upward(): Folder[]
}
