import { cached } from '../basics/collections.js'
import { dart } from './dart.js'
import { docker } from './docker.js'
import { dotnet } from './dotnet.js'
import { elixir } from './elixir.js'
import { go } from './go.js'
import { javascript } from './javascript.js'
import { jvm } from './jvm.js'
import { make } from './make.js'
import { packageManagers } from './package-managers.js'
import { php } from './php.js'
import { python } from './python.js'
import { readers } from './readers.js'
import { ruby } from './ruby.js'
import { rust } from './rust.js'
import { swift } from './swift.js'
import { system } from './system.js'
import type { ManifestKind, Role, Tool, Usage } from './types.js'
import { typescript } from './typescript.js'

const ECOSYSTEMS = [
  packageManagers,
  javascript,
  typescript,
  python,
  make,
  rust,
  go,
  jvm,
  dotnet,
  dart,
  swift,
  ruby,
  php,
  elixir,
  docker,
  readers,
  system,
]

export const TOOLS: ReadonlyMap<string, Tool> = new Map(ECOSYSTEMS.flatMap((rows) => [...byEachName(rows)]))

export function manifestNames({ names, standIns = [] }: ManifestKind): string[] {
  return [...names, ...standIns]
}

/** A tool that is installed in the project, or carries a version or a Windows ending, is still that tool. */
const INSTALLED = /^(?:.*\/)?(?:node_modules\/\.bin|vendor\/bin|\.?venv\/(?:bin|Scripts))\//
const BUILD_SCRIPT = /^.*\/(?=(?:configure|autogen\.sh|bootstrap|gradlew|mvnw|rspec|phpunit)$)/
const ENDING = /(?<=.)@[\w.^-]+$|\.(?:exe|cmd)$|(?<=^python3)\.\d+$/

export type ToolFinder = (program: string) => { name: string; tool: Tool } | undefined

export function toolNamed(program: string): ReturnType<ToolFinder> {
  const name = TOOLS.has(program)
    ? program
    : program.replace(INSTALLED, '').replace(BUILD_SCRIPT, '').replace(ENDING, '')
  const tool = TOOLS.get(name)
  return tool && { name, tool }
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

export function byEachName<T>(table: Record<string, T>): Map<string, T> {
  return new Map(Object.entries(table).flatMap(([names, row]) => names.split(' ').map((name) => [name, row] as const)))
}
