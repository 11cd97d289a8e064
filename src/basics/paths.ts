// Paths in the probe are relative to the repository root, use "/", and are "." for the root itself.
import { posix } from 'node:path'
import { MAX_PATH_DEPTH } from './limits.js'

/** A path that needs no normalizing: none of its names is empty or starts with a dot. */
const PLAIN = /^[^./][^/]*(?:\/[^./][^/]*){0,20}$/

/** Joins by text alone: `..` is applied without a look at the disk. */
export function join(base: string, relative: string): string {
  if (PLAIN.test(relative)) return child(base, relative)
  const path = posix.normalize(`${base}/${relative}`)
  return path.endsWith('/') ? path.slice(0, -1) : path
}

export function child(directory: string, name: string): string {
  return directory === '.' ? name : `${directory}/${name}`
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function parent(path: string): string {
  if (path === '.' || path === '..' || path.endsWith('/..')) return child(path, '..')
  const end = path.lastIndexOf('/')
  return end < 0 ? '.' : path.slice(0, end)
}

/** The folders that `path` names on its way, outermost first: `a` and `a/b` for `a/b/c`. */
export function ancestors(path: string): string[] {
  const found: string[] = []
  for (let end = path.indexOf('/'); end > 0 && found.length < MAX_PATH_DEPTH; end = path.indexOf('/', end + 1)) {
    found.push(path.slice(0, end))
  }
  return found
}

export function leavesRepository(path: string): boolean {
  return path === '..' || path.startsWith('../')
}

/** Whether `path` is `directory` or lies below it. */
export function isWithin(path: string, directory: string): boolean {
  return directory === '.' ? !leavesRepository(path) : path === directory || path.startsWith(`${directory}/`)
}

/** `path` as seen from a `directory` that it is within. */
export function relativeTo(directory: string, path: string): string {
  return directory === '.' ? path : path.slice(directory.length + 1) || '.'
}

/** POSIX, UNC and drive paths alike. */
export function isAbsolute(path: string): boolean {
  return /^(?:\/|[a-z]:)/i.test(path)
}
