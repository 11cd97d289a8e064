// What a call needs of its project: a manifest, a script, a package.
import type { ManifestKind } from '../tools/types.js'
import { hasOption } from '../tools/usages.js'
import { mayBeMoved } from './arguments.js'
import { type ManifestClaim, type PackageClaim, type Place, type ToolCall, isNamed } from './claims.js'

export function manifestClaim(call: ToolCall, at: Place, manifest: ManifestKind): ManifestClaim | undefined {
  const { tool, word, args, scripts, context, flow } = call
  const { usage, operands, subcommand, doubtful, flags } = args
  // If it is not certain which word is the subcommand, it may be one that needs no manifest.
  if (usage.scripts && tool.commands && !subcommand && (doubtful || !operands[0] || operands[0].expands)) {
    return undefined
  }
  const inPackages = flags.has('selector') || flags.has('recursive')
  if ((flow.negated && !isNamed(at)) || (inPackages && tool.selectors?.searchesBelow)) return undefined
  const required = usage.needsManifest?.(args) ?? false
  if (!required && scripts.length === 0) return undefined

  const mayBlock = tool.blocks === true && isNamed(at)
  const moved = mayBeMoved(tool, args, ({ leads }) => leads)
  const doubt = context.obstacle
  return {
    kind: 'manifest',
    form: 'manifest',
    core: !context.wrapped && isNamed(at),
    manifest: inPackages && manifest.parents === 'inherited' ? { ...manifest, parents: 'ok' } : manifest,
    ifMissing: moved ? 'ignore' : mayBlock && !doubt ? 'block' : 'warn',
    doubt: mayBlock && !moved ? doubt : undefined,
    scripts: inPackages ? [] : scripts,
    required,
    // Other tools' manifests, such as a tsconfig.json, come with a project and are rarely listed.
    evenIfPromised: tool.blocks === true && !moved,
    at,
    word,
    call,
  }
}

export function packageClaim(call: ToolCall, at: Place): PackageClaim | undefined {
  const selectors = call.args.flags.get('selector') ?? []
  const style = call.tool.selectors
  const [script] = style?.rootScript && hasOption(call.args, style.rootScript) ? [] : call.scripts
  const all = script && call.args.options.find(({ name }) => style?.all?.split(' ').includes(name))
  const word = selectors[0] ?? all?.word
  return word && style && { kind: 'package', form: 'selector', script, style, at, word, call, selectors }
}
