// The probe on a repository that is a map from path to content.
import { posix } from 'node:path'
import { Oversized } from '../../src/basics/limits.ts'
import { probeChange } from '../../src/probe/index.ts'
import { findAliases } from '../../src/probe/runs/find-aliases.ts'
import { probe } from '../../src/probe/runs/probe.ts'
import { openRepo } from '../../src/probe/repo/repo.ts'
import { Tree } from '../../src/probe/repo/tree.ts'
import { PLAN, bytesOf, planOf, repo } from './plans.js'

/** `touched` collects the absolute path of everything that the probe looks at. */
export function memoryDisk(files, { root = '/ws/repo', workspace = root, leftOut = [], submodules = [] } = {}) {
  const contents = new Map()
  const folders = new Map()
  const touched = []
  const enter = (path, kind) => {
    const above = posix.dirname(path)
    if (above === path) return
    if (!folders.has(above)) enter(above, 'directory')
    folders.set(above, (folders.get(above) ?? new Map()).set(posix.basename(path), kind))
  }
  for (const [path, content] of Object.entries(files)) {
    contents.set(posix.resolve(root, path), content)
    enter(posix.resolve(root, path), path.endsWith('/') ? 'directory' : content.linkTo ? 'link' : 'file')
  }
  const touch = (path) => touched[touched.push(posix.resolve(root, path)) - 1]

  return {
    touched,
    rootInWorkspace: posix.relative(workspace, root).split('/').filter(Boolean),
    rootName: posix.basename(root),
    list: (path) => folders.get(touch(path)) ?? new Map(),
    readLink: (path) => contents.get(touch(path)).linkTo,
    read(path, limit) {
      const bytes = bytesOf(contents.get(touch(path)))
      if (bytes.length > limit) throw new Oversized(limit)
      return bytes
    },
    locate: (path) =>
      `${posix.normalize(path)}/`.startsWith(`${workspace}/`) ? posix.relative(root, path) || '.' : undefined,
    leftOut: () => leftOut,
    submodules: () => new Set(submodules),
  }
}

export const settingsOf = (options = {}) => ({
  checks: 'core',
  plans: [],
  rootAliases: [],
  ignore: [],
  severity: {},
  ...options,
})

/** The options are the settings' and the disk's. */
export const repoOf = (files, options = {}) =>
  openRepo(new Tree(options.disk ?? memoryDisk(files, options)), settingsOf(options), options.budget)

/** Probes `only` those plans, or all. */
export const probeFiles = (files, { only, ...options } = {}) =>
  probe(repoOf(files, options), only && { files: only, named: { files: only } })

/** The history of a change whose base is the last of these maps of files. */
export const historyOf = (...commits) => ({
  basesWith: async () => [memoryDisk(commits.at(-1))],
  async kindsAt(path) {
    const entries = commits.map((files) => memoryDisk(files).list(posix.dirname(path)))
    return new Set(entries.flatMap((kinds) => kinds.get(posix.basename(path)) ?? []))
  },
})

/** Probes the change from one map of files to another. `renamed` maps a new path to its old one. */
export function probeBetween(
  before,
  after,
  { renamed = {}, base, history = historyOf(before), within, ignored, ...options } = {},
) {
  const differs = (path) => JSON.stringify(before[path]) !== JSON.stringify(after[path])
  const files = Object.keys({ ...before, ...after })
    .filter((path) => differs(path) && !Object.values(renamed).includes(path))
    .map((path) => ({
      path,
      from: renamed[path],
      status: !(path in after) ? 'removed' : path in before || renamed[path] ? 'edited' : 'added',
    }))
  base ??= { disk: () => memoryDisk(before), fetchWanted: async () => 'nothing-wanted' }
  return probeChange(
    repoOf(after, { checks: 'extended', scope: 'affected', ...options }),
    { files, base, history, ignored },
    { within, checksAll: options.scope === 'all' },
  )
}

/** The row of one command, in the sample repository. */
export const rowOf = (command, options = {}) =>
  probeFiles({ ...repo, ...options.files, [PLAN]: planOf(command) }, options).commands[0]

export const verdictOf = (row) => row.reason ?? row.status
export const verdictsOf = (files, options) => probeFiles({ ...repo, ...files }, options).commands.map(verdictOf)

/** What `plan-probe init` would list. */
export const aliasesOf = (files, options) => findAliases(repoOf(files, options), options?.remotes)
