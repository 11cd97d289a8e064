// git's blobs, many to a process.
import { existsSync, lstatSync } from 'node:fs'
import { join, relative } from 'node:path'
import { gitBytes, topLevel } from './git.js'
import { toPosix } from './system-paths.js'

/** Path -> the id that git would give its content, for those that are plain files. */
export function idsOnDisk(root: string, entries: { path: string }[]): Map<string, string | undefined> {
  const paths = entries.map(({ path }) => path)
  const files = paths.filter((path) => existsSync(join(root, path)) && lstatSync(join(root, path)).isFile())
  if (files.length === 0) return new Map()
  const top = topLevel(root) ?? root
  const quoted = (path: string): string => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`
  const input = files.map((path) => quoted(toPosix(relative(top, join(root, path))))).join('')
  const ids = gitBytes(top, ['hash-object', '--stdin-paths'], { input }).toString().split('\n')
  return new Map(files.map((path, index) => [path, ids[index]]))
}

/** Id -> content. One that git does not have is left out. */
export function readBlobs(root: string, ids: string[]): Map<string, Uint8Array> {
  const blobs = new Map<string, Uint8Array>()
  let output: Buffer
  const input = ids.map((id) => `${id}\n`).join('')
  try {
    // In a partial clone, cat-file fetches each missing object on its own, and pack-objects all at once.
    if (ids.length > 1) {
      gitBytes(root, ['pack-objects', '--stdout', '--quiet', '--window=0', '--compression=0'], { input })
    }
    output = gitBytes(root, ['cat-file', '--batch'], { input })
  } catch {
    // A partial clone may fail to fetch them.
    return blobs
  }
  for (let start = 0; start < output.length;) {
    const content = output.indexOf('\n', start) + 1
    const [id = '', , size] = output.toString('latin1', start, content - 1).split(' ')
    if (size !== undefined) blobs.set(id, output.subarray(content, content + Number(size)))
    start = size === undefined ? content : content + Number(size) + 1
  }
  return blobs
}
