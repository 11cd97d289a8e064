import { baseName } from '../../basics/paths.js'
import { readPackage } from './package-json.js'
import type { Folder } from './types.js'

/** A root manifest -> where it names the project. Of a scoped name or a module's path, the last part counts. */
const NAMES: Record<string, RegExp> = {
  'pyproject.toml Cargo.toml': /^name *= *["']([^"'\n]+)/m,
  'go.mod': /^module +(\S+)/m,
  'pubspec.yaml': /^name: *([\w-]+)/m,
  'settings.gradle settings.gradle.kts': /^rootProject\.name *= *["']([^"'\n]+)/m,
}

/** What the manifests in this folder call the project. */
export function projectNames(folder: Folder): string[] {
  const others = Object.entries(NAMES).flatMap(([files, pattern]) =>
    files.split(' ').map((file) => folder.read(file, (text) => [pattern.exec(text)?.[1]])?.[0]),
  )
  const ofJson = ['package.json', 'composer.json'].map((file) => folder.read(file, readPackage)?.name)
  return [...ofJson, ...others].flatMap((name) => (name ? baseName(name) : []))
}
