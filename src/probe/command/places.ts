// Where a tool's own flags take it.
import { baseName } from '../../basics/paths.js'
import { type Word, isDynamic } from '../shell/word.js'
import type { ManifestKind, Option, Role } from '../tools/types.js'
import { mayBeMoved } from './arguments.js'
import type { DirectoryClaim, Place, ToolCall } from './claims.js'

interface Places {
  moves: DirectoryClaim[]
  /** Where it runs. */
  at: Place
  /** Where it looks for its manifest, and how. */
  project: Place
  manifest: ManifestKind | undefined
}

const MOVES = new Set<Role>(['directory', 'subdirectory', 'opaque-directory', 'project', 'prefix', 'manifest'])

const isMove = ({ role }: Option): boolean => role !== undefined && MOVES.has(role)

export function placesOf(call: ToolCall, start: Place): Places {
  const { tool, args, context } = call
  const lastMove = args.options.findLastIndex(isMove)
  if (lastMove < 0) return { moves: [], at: start, project: start, manifest: tool.manifest }

  const given = (role: Role): Word[] => args.flags.get(role) ?? []
  const moves: DirectoryClaim[] = []
  const isPrefix = args.flags.has('prefix')
  const use = args.usage.flagFolder?.(args)

  const doubts = {
    program: !tool.blocks,
    optional: use === 'optional' || args.flags.has('standalone'),
    flag: mayBeMoved(tool, args, (_, index) => index < lastMove),
  }

  function move(at: Place, word: Word, details?: Partial<DirectoryClaim>): DirectoryClaim {
    const claim: DirectoryClaim = {
      kind: 'directory',
      step: call.step,
      form: isPrefix ? 'prefix' : 'flag',
      core: isPrefix && !context.nested,
      mode: 'program',
      obstacle: context.obstacle,
      doubt: (['program', 'optional', 'flag'] as const).find((doubt) => doubts[doubt]),
      path: word.path,
      at,
      word,
      ...details,
    }
    moves.push(claim)
    return claim
  }

  let at = start
  for (const word of given('opaque-directory')) at = move(at, word, { obstacle: 'program' })
  for (const word of [...given('directory').slice(-1), ...given('subdirectory')]) at = move(at, word)

  const { manifest } = tool
  const named = given('project').at(-1)
  const file = given('manifest').at(-1) ?? (named && manifest?.path?.test(named.path) ? named : undefined)
  if (manifest && file) {
    const isFile = manifest.path?.test(file.path) ?? true
    const name = baseName(file.path)
    // A dynamic name leaves the whole path dynamic.
    const path = isFile && !isDynamic(name) ? file.path.slice(0, file.path.length - name.length) : file.path
    const names: ManifestKind['names'] = isFile ? [name] : manifest.names
    return { moves, at, project: move(at, file, { path, orFile: !isFile }), manifest: { names, parents: 'never' } }
  }

  const needless = use === 'ignored' || args.flags.has('standalone')
  const folder = needless ? undefined : given(isPrefix ? 'prefix' : 'project').at(-1)
  const project = folder ? move(at, folder) : at
  const pinned = manifest && use === 'pinned' && project !== start
  return { moves, at, project, manifest: pinned ? { ...manifest, parents: 'never' } : manifest }
}
