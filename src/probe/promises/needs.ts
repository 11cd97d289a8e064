// Declarations and needs meet as keys, so that whether something is promised is a few lookups however many plans
// there are.
import { ancestors, baseName, child, isWithin, parent } from '../../basics/paths.js'
import type { Repo } from '../repo/repo.js'

/** Any one of these keys satisfies it. */
export type Need = readonly string[]

/** This path, or one below it, is declared. */
const PATH = 'path:'
/** This folder is declared whole, or by its manifest. Scaffolders fill such a folder with files that no one lists. */
const WHOLE = 'whole:'
/** A glob below this folder is declared, for files with this ending. `*.ts` is the root alone, `**` any folder. */
const GLOB = 'glob:'
/** A manifest of this name is declared where there is none yet. */
const NEW = 'new:'
/** This file comes with the work, though no one lists it. */
const IMPLIED = 'implied:'
/** This manifest is declared by a plan that quotes this name. */
const SCRIPT = 'script:'
/** This file is listed in `files_deleted`. */
const DELETED = 'deleted:'

/** The path, or of a glob the folders before its first wildcard. */
export function literalStartOf(path: string): string {
  const wildcard = path.search(/[*?]/)
  return wildcard < 0 ? path : path.slice(0, Math.max(0, path.lastIndexOf('/', wildcard))) || '.'
}

export function keysOfDeclaration(path: string, { tree, tools }: Repo): string[] {
  const literal = literalStartOf(path)
  const name = baseName(path)
  const keys = [...ancestors(literal), literal].map((declared) => PATH + declared)
  keys.push(WHOLE + literal)
  if (literal !== path) keys.push(`${GLOB}${literal === '.' && path !== name ? '**' : literal}:${endingOf(name)}`)
  if (tools.projectFiles.has(name) && !tree.exists(path)) keys.push(WHOLE + parent(path), NEW + name)
  const companions = tools.companions.get(name)?.split(' ') ?? []
  return [...keys, ...companions.map((companion) => keyOfImplied(child(parent(path), companion)))]
}

export function keyOfImplied(file: string): string {
  return IMPLIED + file
}

export function keyOfDeletion(file: string): string {
  return DELETED + file
}

/** A file that a plan deletes was there too, and so were its folders. */
export function keysOfPast(key: string): string[] {
  if (!key.startsWith(DELETED)) return [key]
  const file = key.slice(DELETED.length)
  return [...ancestors(file), file].map((path) => PATH + path)
}

export function keyOfScript(manifest: string, name: string): string {
  return `${SCRIPT}${manifest}:${name}`
}

/** `gap` is the first part of `path` that is missing. */
export function directoryNeed(path: string, gap: string): Need {
  const missing = ancestors(path).filter((folder) => isWithin(folder, gap))
  return [PATH + path, ...missing.map((folder) => WHOLE + folder)]
}

export function fileNeed(path: string, gap: string): Need {
  const endings = ['', endingOf(baseName(path))]
  const folders = ['**', ...(path.includes('/') ? ancestors(path) : ['.'])]
  const globs = folders.flatMap((folder) => endings.map((ending) => `${GLOB}${folder}:${ending}`))
  return [...directoryNeed(path, gap), ...globs, keyOfImplied(path)]
}

export function newManifestNeed(name: string): Need {
  return [NEW + name]
}

/** The last name of each path that would do. */
export function namesIn(need: Need): string[] {
  const paths = need.filter((key) => !key.startsWith(GLOB)).map((key) => key.slice(key.indexOf(':') + 1))
  return [...new Set(paths.map(baseName))]
}

export function takesGlobs(need: Need): boolean {
  return need.some((key) => key.startsWith(GLOB))
}

/** The promised paths, and the folders above those that are declared. */
export function pathsOfKeys(keys: Iterable<string>): string[] {
  return [...keys].flatMap((key) =>
    key.startsWith(PATH) || key.startsWith(IMPLIED) ? key.slice(key.indexOf(':') + 1) : [],
  )
}

function endingOf(name: string): string {
  return /\.\w+$/.exec(name)?.[0] ?? ''
}
