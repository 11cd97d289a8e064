import type { Tools } from './types.js'
import { always, scaffolds } from './usages.js'

const readConfig = (text: string): { namesPom: boolean } => ({
  namesPom: /(?:^|\s)(?:-f(?![afn]e?\s)|--file)/.test(text),
})

export const jvm: Tools = {
  mvn: {
    core: true,
    blocks: true,
    clusters: true,
    verifies: true,
    companions: { 'pom.xml': 'mvnw mvnw.cmd' },
    manifest: { names: ['pom.xml'], path: /\.(?:xml|pom)$/, parents: 'never' },
    environment: /\bMAVEN_ARGS=/,
    doesWithout: (_, folder) =>
      folder.has('.mvn/extensions.xml') ||
      folder.upward().some((above) => above.read('.mvn/maven.config', readConfig)?.namesPom),
    flags: {
      manifest: '-f --file',
      standalone: '-v --version -h --help',
      switch: '-q -B -o -U -X -e -N -V -C -am -amd -fae -ff -fn -ntp --quiet --batch-mode --offline',
      value: '-D -P -T -s -pl -rf --projects --settings',
    },
    commands: {
      'clean validate compile test-compile test package integration-test verify install site deploy': {
        needsManifest: always,
      },
      'archetype:generate': scaffolds,
    },
  },

  mvnw: { verifies: true },
  'gradle gradlew': {
    verifies: true,
    companions: { 'build.gradle build.gradle.kts settings.gradle settings.gradle.kts': 'gradlew gradlew.bat' },
  },
}
