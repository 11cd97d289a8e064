// One program's command line -> its claims, by its row in the table of tools.
import { baseName } from '../basics/paths.js'
import { type Arguments, readArguments } from './arguments.js'
import type { Claim, DirectoryClaim, Obstacle, PackageClaim, Place, Script } from './claims.js'
import { type Context, needsItsFiles } from './context.js'
import { toolNamed } from '../tools/index.js'
import type { Effect, FileRule, Manifest, Role, Tool } from '../tools/types.js'
import { type Word, isDynamic } from '../shell/word.js'

/** What a call hands on: another command line, or shell text. */
export type Inner = { at: Place; context: Context } & ({ words: Word[] } | { shell: Word })

const SCRIPT_FILE: FileRule = { match: 'path', suffixes: ['.bat', '.cmd', '.exe'] }
const LOCAL_PROGRAM = /^\.\.?\/|\/.*\.sh$/
const PATH_LIKE = /\/|\.\w/
const SCAFFOLDS = /^(?:init|(?:@[\w-]+\/)?create-.*)$/

export function claimProgram(words: Word[], at: Place, context: Context, claims: Claim[]): Inner | undefined {
  const word = words[0]
  if (!word) return undefined
  const others = words.slice(1)
  if (LOCAL_PROGRAM.test(word.path) && needsItsFiles(context)) {
    const file = { program: 'the shell', path: word.path, rule: SCRIPT_FILE, mayBeProse: false }
    claims.push({ kind: 'file', form: 'file', extended: true, at, word, ...file })
  }
  const known = toolNamed(word.path)
  if (known) return new Program(known.name, known.tool, word, others, context, claims).claim(at)
  const scaffolds = words.slice(0, 3).some(({ value }) => SCAFFOLDS.test(value))
  claims.push({ kind: 'run', at, words: others, effect: scaffolds ? 'anything' : 'builds' })
  return undefined
}

class Program {
  private readonly read: Arguments

  constructor(
    private readonly name: string,
    private readonly tool: Tool,
    private readonly word: Word,
    private readonly words: Word[],
    private readonly context: Context,
    private readonly claims: Claim[],
  ) {
    this.read = readArguments(tool, words)
  }

  claim(start: Place): Inner | undefined {
    const { usage, operands } = this.read
    const creates = usage.createsDirectory === true && operands.length > 0
    if (creates) this.run(start, 'manifest')

    let at = start
    for (const flag of this.flags('opaque-directory')) at = this.directory(at, flag, flag.path, 'program')
    const directories = this.flags('directory').slice(this.tool.directoriesAdd ? 0 : -1)
    for (const flag of directories) at = this.directory(at, flag, flag.path)
    const { project, manifest } = this.project(at, directories.length > 0)

    let inner: Inner | undefined
    if (!this.has('standalone') && !this.has('elsewhere')) {
      if (manifest && this.needsManifest()) this.manifest(project, manifest)
      const selected = this.packages(project)
      this.library(selected ?? project)
      if (needsItsFiles(this.context)) this.files(at)
      inner = this.inner(this.has('recursive') ? 'unknown' : (selected ?? at))
    }
    if (!inner && !creates) this.run(at, usage.effect ?? this.tool.effect ?? 'builds')
    return inner
  }

  private flags(role: Role): Word[] {
    return this.read.flags.get(role) ?? []
  }

  private has(role: Role): boolean {
    return this.read.flags.has(role)
  }

  private run(at: Place, effect: Effect): void {
    if (effect !== 'nothing') this.claims.push({ kind: 'run', at, words: this.words, effect })
  }

  private directory(at: Place, word: Word, path: string, obstacle?: Obstacle): DirectoryClaim {
    const { context, tool } = this
    const claim: DirectoryClaim = {
      kind: 'directory',
      form: tool.core ? 'prefix' : 'flag',
      extended: !tool.core || context.nested,
      mode: 'program',
      obstacle: obstacle ?? context.obstacle ?? (context.hasFallback ? 'handled' : undefined),
      at,
      word,
      path,
    }
    this.claims.push(claim)
    return claim
  }

  /** Where the manifest is looked for, and how, once the flags have had their say. */
  private project(at: Place, moved: boolean): { project: Place; manifest: Manifest | undefined } {
    const { manifest } = this.tool
    const needless = this.read.usage.ignoresProject ?? this.has('standalone')
    const folder = needless ? undefined : this.flags('project').at(-1)
    const file = this.flags('manifest').at(-1)
    if (manifest && file) {
      const isFile = this.tool.manifestFile?.test(file.path) ?? true
      const name = baseName(file.path)
      // A dynamic name leaves the whole path dynamic.
      const path = isFile && !isDynamic(name) ? file.path.slice(0, file.path.length - name.length) : file.path
      const names: Manifest['names'] = isFile ? [name] : manifest.names
      return { project: this.directory(at, file, path), manifest: { names, parents: 'never' } }
    }
    const project = folder ? this.directory(at, folder, folder.path) : at
    const pinned = manifest?.flagPins && (moved || folder)
    return { project, manifest: pinned ? { ...manifest, parents: 'never' } : manifest }
  }

  private script(): Script | undefined {
    const { usage, operands, subcommand, doubtful } = this.read
    const word = usage.script === 'named' ? subcommand : doubtful ? undefined : operands[0]
    if (!usage.script || !word || isDynamic(word.value) || /^\/|#/.test(word.value)) return undefined
    const optional = this.words.some(({ value }) => value === '--if-present')
    return { word, mayBeBinary: usage.script === 'operand-or-binary', optional }
  }

  private inPackages(): boolean {
    return this.has('selector') || this.has('recursive')
  }

  private needsManifest(): boolean {
    const { usage, operands, unplaced, subcommand, doubtful } = this.read
    const first = operands[0]
    // A word that cannot be placed may be a subcommand that needs none.
    if (this.tool.commands && !subcommand && (doubtful || !first || first.expands)) return false
    if (this.context.negated || (this.inPackages() && this.tool.searchesBelow)) return false
    const { unless } = usage
    if (unless && [...operands, ...unplaced].some(({ value, expands }) => expands || unless.test(value))) return false
    return usage.needsManifest ?? this.script() !== undefined
  }

  private manifest(at: Place, manifest: Manifest): void {
    const { name: program, tool, context, word } = this
    const { usage } = this.read
    const inPackages = this.inPackages()
    const script = inPackages ? undefined : this.script()
    this.claims.push({
      kind: 'manifest',
      form: 'manifest',
      extended: context.wrapped,
      manifest: inPackages && manifest.parents === 'inherited' ? { ...manifest, parents: 'ok' } : manifest,
      required: usage.needsManifest === true,
      certain: context.obstacle === undefined && !context.hasFallback,
      at,
      word,
      program,
      tool,
      script,
    })
  }

  private packages(at: Place): PackageClaim | undefined {
    const { name: program, tool } = this
    const selectors = this.flags('selector')
    const word = selectors[0]
    if (!word || !tool.selectors) return undefined
    const claim: PackageClaim = {
      kind: 'package',
      form: 'selector',
      extended: true,
      style: tool.selectors,
      script: this.script(),
      at,
      word,
      program,
      tool,
      selectors,
    }
    this.claims.push(claim)
    return claim
  }

  private library(at: Place): void {
    const word = this.flags('library')[0]
    if (word && this.read.usage.needsManifest && !this.has('recursive')) {
      this.claims.push({ kind: 'library', form: 'file', extended: true, at, word })
    }
  }

  private files(at: Place): void {
    const { usage, operands, doubtful } = this.read
    const { flagFiles } = this.tool
    const claim = (word: Word, rule: FileRule, alone: boolean): void => {
      const path = rule.locator ? word.path.replace(rule.locator, '') : word.path
      const mayBeProse = !(alone ? /[\p{L}\p{N}]/u.test(path) : PATH_LIKE.test(path))
      this.claims.push({
        kind: 'file',
        form: 'file',
        extended: true,
        at,
        word,
        program: this.name,
        path,
        rule,
        mayBeProse,
      })
    }
    if (flagFiles) for (const word of this.flags('file')) claim(word, flagFiles, true)

    const rule = usage.files
    if (!rule || (rule.firstOnly && doubtful)) return
    if (rule.question && (this.context.obstacle || this.context.hasFallback)) return
    const files = operands.slice(this.has('pattern') ? 0 : rule.skip).filter(({ value }) => value !== '-')
    for (const word of files) claim(word, rule, files.length === 1 && !doubtful)
  }

  private inner(at: Place): Inner | undefined {
    const { usage, rest, doubtful } = this.read
    const first = rest[0]
    if (!first || doubtful) return undefined
    const obstacle = this.context.obstacle ?? (this.tool.unverified ? 'program' : undefined)
    const context = { ...this.context, nested: true, wrapped: true, obstacle }
    if (usage.shell) return { at, context, shell: first }
    if (usage.wraps === undefined) return undefined
    const program = rest.findIndex(({ value }, index) => index >= (usage.wraps ?? 0) && !/^\w+=/.test(value))
    return program < 0 ? undefined : { at, context, words: rest.slice(program) }
  }
}
