import type { Tools, Usage } from './types.js'
import { always, scaffolds } from './usages.js'

const buildsPackage: Usage = { verifies: true, needsManifest: always }

export const swift: Tools = {
  swift: {
    manifest: { names: ['Package.swift'], parents: 'ok' },
    flags: { directory: '--package-path', value: '--filter -c --configuration', standalone: '-h --help --version' },
    commands: { 'build test': buildsPackage, package: { commands: { init: scaffolds } } },
  },
  xcodebuild: {
    verifies: true,
    flags: { file: '-project -workspace', value: '-scheme -destination -configuration -sdk' },
  },
}
