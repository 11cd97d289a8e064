import type { ManifestClaim } from '../command/claims.js'
import { baseName, child, parent } from '../basics/paths.js'
import { blocking, explain } from './missing.js'
import { fileNeed } from '../promises/needs.js'
import type { Directory, Outcome, Scene } from './outcome.js'
import { isScript, lacksScript } from './scripts.js'

export function groundManifest(claim: ManifestClaim, directory: Directory, scene: Scene): Outcome | undefined {
  const { names, parents } = claim.manifest
  const { program, script } = claim
  const outcome = (verdict: Outcome['verdict'], facts?: Outcome['facts']): Outcome => ({
    verdict,
    form: directory.form ?? claim.form,
    word: directory.word ?? script?.word ?? claim.word,
    target: directory.path,
    manifest: names[0],
    script: script?.word.value,
    facts: { program, lacks: names[0], written: directory.word ? undefined : '', ...facts },
  })
  if (directory.promised !== undefined) return outcome('pending_creation')

  const searched = parents === 'never' ? [directory.real] : scene.tree.upFrom(directory.real)
  const file = nearest(searched, names, scene)
  const state = file === undefined ? undefined : readScript(claim, file, scene)
  const isOwn = file !== undefined && parent(file) === directory.real
  if (state && (isOwn || parents !== 'inherited')) {
    if (state === 'ok') return outcome('ok')
    return state === 'lacking' ? outcome('script_missing') : outcome('manifest_unreadable', { cause: state })
  }
  if (!claim.required && !(script && isScript(script, scene))) return undefined

  const nearer = file === undefined ? searched : searched.slice(0, searched.indexOf(parent(file)))
  const paths = (folders: readonly string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => child(folder, name)))
  const alternatives = paths(directory.alternative === undefined ? [] : [directory.alternative])
  const { verdict, facts } = explain({ kind: 'manifest', paths: paths(nearer), alternatives }, scene)
  if (verdict !== 'missing') return outcome(verdict, facts)

  if (file !== undefined) {
    const mayGainIt = scene.promises.keeps(fileNeed(file, file), scene.site)
    if (state !== 'lacking' || script?.optional || mayGainIt) return outcome('manifest_inherited')
  }
  // Only what the command itself names, and is sure to need, can block.
  if (directory.word && claim.certain) return outcome(blocking('no_manifest', scene), { ...facts, file })
  if (scene.settings.checks === 'core') return undefined
  const target = child(directory.path, names[0])
  return { ...outcome('path_missing', { ...facts, written: '' }), word: claim.word, target }
}

/** A manifest that is a link out of the workspace is there, as far as anyone can tell. */
export function nearest(folders: readonly string[], names: readonly string[], { tree }: Scene): string | undefined {
  for (const folder of folders) {
    for (const name of names) {
      const { kind } = tree.lookup(child(folder, name))
      if (kind === 'file' || kind === 'outside') return child(folder, name)
    }
  }
  return undefined
}

function readScript(claim: ManifestClaim, file: string, scene: Scene): 'ok' | 'lacking' | 'malformed' | 'oversized' {
  if (baseName(file) !== 'package.json') return 'ok'
  const found = scene.manifests.package(file)
  return found.unreadable ?? (claim.script && lacksScript(claim.script, claim.tool, found, scene) ? 'lacking' : 'ok')
}
