// What a call needs of its project: a manifest, a script, a package, a library.
import { isDynamic } from '../shell/word.js'
import type { Arguments, ManifestKind, Script } from '../tools/types.js'
import { mayBeMoved } from './arguments.js'
import { type LibraryClaim, type ManifestClaim, type PackageClaim, type Place, isNamed } from './claims.js'
import type { ToolCall } from './programs.js'

export function manifestClaim(call: ToolCall, at: Place, manifest: ManifestKind): ManifestClaim | undefined {
  const { program, tool, word, args, context } = call
  const { usage, operands, subcommand, doubtful, flags } = args
  // A word that cannot be placed may be a subcommand that needs none.
  if (tool.commands && !subcommand && (doubtful || !operands[0] || operands[0].expands)) return undefined
  const inPackages = flags.has('selector') || flags.has('recursive')
  if (context.negated || (inPackages && tool.selectors?.searchesBelow)) return undefined
  const required = usage.needsManifest?.(args) ?? false
  const script = scriptOf(args)
  if (!required && !script) return undefined

  const certain = tool.blocks && context.obstacle === undefined && !context.hasFallback && !context.forgiven
  const moved = mayBeMoved(tool, args, ({ leads }) => leads)
  return {
    kind: 'manifest',
    form: 'manifest',
    core: !context.wrapped && isNamed(at),
    manifest: inPackages && manifest.parents === 'inherited' ? { ...manifest, parents: 'ok' } : manifest,
    ifMissing: moved ? 'ignore' : certain && isNamed(at) ? 'block' : 'warn',
    script: inPackages ? undefined : script,
    required,
    at,
    word,
    program,
    tool,
    args,
  }
}

export function packageClaim({ program, tool, args }: ToolCall, at: Place): PackageClaim | undefined {
  const selectors = args.flags.get('selector') ?? []
  const [word] = selectors
  const style = tool.selectors
  return (
    word &&
    style && { kind: 'package', form: 'selector', script: scriptOf(args), style, at, word, program, tool, selectors }
  )
}

export function libraryClaim({ program, tool: { manifest }, args }: ToolCall, at: Place): LibraryClaim | undefined {
  const word = args.flags.get('library')?.[0]
  if (!word || !manifest || !args.usage.needsManifest || args.flags.has('recursive')) return undefined
  return { kind: 'library', form: 'file', at, word, manifest, program: `${program} ${word.value}` }
}

function scriptOf(args: Arguments): Script | undefined {
  return args.usage.scripts?.(args).find(({ word }) => !isDynamic(word.value))
}
