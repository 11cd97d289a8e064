// Where a tool's own flags take it.
import { baseName } from '../basics/paths.js'
import { type Word, isDynamic } from '../shell/word.js'
import type { ManifestKind, Role } from '../tools/types.js'
import type { DirectoryClaim, Place } from './claims.js'
import type { ToolCall } from './programs.js'

interface Places {
  moves: DirectoryClaim[]
  /** Where it runs. */
  at: Place
  /** Where it looks for its manifest, and how. */
  project: Place
  manifest: ManifestKind | undefined
}

export function placesOf({ tool, args, context }: ToolCall, start: Place): Places {
  const given = (role: Role): Word[] => args.flags.get(role) ?? []
  const moves: DirectoryClaim[] = []
  const isPrefix = args.flags.has('prefix')

  function move(at: Place, word: Word, path = word.path, opaque = !tool.blocks): DirectoryClaim {
    const claim: DirectoryClaim = {
      kind: 'directory',
      form: isPrefix ? 'prefix' : 'flag',
      core: isPrefix && !context.nested,
      mode: 'program',
      obstacle: opaque ? 'program' : (context.obstacle ?? (context.hasFallback ? 'handled' : undefined)),
      at,
      word,
      path,
    }
    moves.push(claim)
    return claim
  }

  let at = start
  for (const word of given('opaque-directory')) at = move(at, word, word.path, true)
  for (const word of given('directory').slice(tool.directoriesAdd ? 0 : -1)) at = move(at, word)

  const { manifest } = tool
  const file = given('manifest').at(-1)
  if (manifest && file) {
    const isFile = tool.manifestFile?.test(file.path) ?? true
    const name = baseName(file.path)
    // A dynamic name leaves the whole path dynamic.
    const path = isFile && !isDynamic(name) ? file.path.slice(0, file.path.length - name.length) : file.path
    const names: ManifestKind['names'] = isFile ? [name] : manifest.names
    return { moves, at, project: move(at, file, path), manifest: { names, parents: 'never' } }
  }

  const needless = args.usage.project === 'ignored' || args.flags.has('standalone')
  const folder = needless ? undefined : given(isPrefix ? 'prefix' : 'project').at(-1)
  const project = folder ? move(at, folder) : at
  const pinned = manifest && args.usage.pinned && project !== start
  return { moves, at, project, manifest: pinned ? { ...manifest, parents: 'never' } : manifest }
}
