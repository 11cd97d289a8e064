import { cached } from '../../basics/collections.js'
import type { Checks } from '../contract/settings.js'
import { dart } from './dart.js'
import { docker } from './docker.js'
import { dotnet } from './dotnet.js'
import { elixir } from './elixir.js'
import { golang } from './go.js'
import { installedTools, node } from './javascript.js'
import { jvm } from './jvm.js'
import { make } from './make.js'
import { packageManagers } from './package-managers.js'
import { php } from './php.js'
import { python } from './python.js'
import { ruby } from './ruby.js'
import { rust } from './rust.js'
import { swift } from './swift.js'
import { readers, system } from './system.js'
import type { ManifestKind, Role, Tool, Usage } from './types.js'

const JAVASCRIPT = [packageManagers, node, installedTools]
const OTHER_LANGUAGES = [python, make, rust, golang, jvm, dotnet, dart, swift, ruby, php, elixir]
const ECOSYSTEMS = [...JAVASCRIPT, ...OTHER_LANGUAGES, docker, readers, system]

export const TOOLS: ReadonlyMap<string, Tool> = new Map(ECOSYSTEMS.flatMap((rows) => [...byEachName(rows)]))

export function manifestNames({ names, standIns = [] }: ManifestKind): string[] {
  return [...names, ...standIns]
}

/** A tool that is installed in the project, or carries a version or a Windows ending, is still that tool. */
const INSTALLED = /^(?:.*\/)?(?:node_modules\/\.bin|vendor\/bin|\.?venv\/(?:bin|Scripts))\//
const BUILD_SCRIPT = /^.*\/(?=(?:configure|autogen\.sh|bootstrap|gradlew|mvnw|rspec|phpunit)$)/
const ENDING = /(?<=.)@[\w.^-]+$|\.(?:exe|cmd)$|(?<=^python3)\.\d+$/

/** The rows that a run knows, and all that follows from them. Under `core`, no other row can have any effect. */
export class Toolbox {
  private readonly rows: ReadonlyMap<string, Tool>
  /** Manifest -> the files that come with it unlisted. */
  readonly companions: ReadonlyMap<string, string>
  /** The manifests to which a plan's prose may add a script. */
  readonly scriptLists: ReadonlySet<string>
  /** The manifests that make a new folder a project, which a scaffolder fills. */
  readonly projectFiles: ReadonlySet<string>

  constructor(readonly checks: Checks) {
    this.rows = new Map([...TOOLS].filter(([, { core }]) => core ?? checks === 'extended'))
    const tools = [...this.rows.values()]
    this.companions = new Map(tools.flatMap(({ companions = {} }) => [...byEachName(companions)]))
    const withScripts = checks === 'core' ? [] : tools.filter(({ scripts }) => scripts)
    this.scriptLists = new Set(withScripts.flatMap(({ manifest }) => manifest?.names ?? []))
    this.projectFiles = new Set(
      tools.flatMap(({ core, manifest }) => (core && manifest ? manifestNames(manifest) : [])),
    )
  }

  find(program: string): { name: string; tool: Tool } | undefined {
    const bare = (): string => program.replace(INSTALLED, '').replace(BUILD_SCRIPT, '').replace(ENDING, '')
    const name = this.rows.has(program) ? program : bare()
    const tool = this.rows.get(name)
    return tool && { name, tool }
  }
}

const roles = new Map<Tool, Map<string, Role>>()
const subcommands = new Map<Usage, Map<string, Usage>>()

export function roleOf(tool: Tool, flag: string): Role | undefined {
  const flags = cached(roles, tool, () =>
    byEachName(Object.fromEntries(Object.entries(tool.flags ?? {}).map(([role, names]) => [names, role as Role]))),
  )
  return flags.get(flag) ?? (flag.startsWith('--no-') ? 'switch' : undefined)
}

export function subcommandOf(usage: Usage, name: string): Usage | undefined {
  return cached(subcommands, usage, () => byEachName(usage.commands ?? {})).get(name)
}

function byEachName<T>(table: Record<string, T>): Map<string, T> {
  return new Map(Object.entries(table).flatMap(([names, row]) => names.split(' ').map((name) => [name, row] as const)))
}
