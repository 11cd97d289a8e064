// Prints the changelog's section for a tag, and fails if the tag, the package and dist/ disagree. It needs no install.
import './fresh.js'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const read = (file) => readFileSync(file, 'utf8')
const versionIn = (file) => JSON.parse(read(file)).version

const [tag] = process.argv.slice(2)
// dist/ is fresh, so the Action's bundle has the same version as the CLI's.
const versions = {
  'package.json': versionIn('package.json'),
  'package-lock.json': versionIn('package-lock.json'),
  'dist/cli/capability.json': versionIn('dist/cli/capability.json'),
  'dist/cli/.claude-plugin/plugin.json': versionIn('dist/cli/.claude-plugin/plugin.json'),
  'dist/cli/index.js': execFileSync(process.execPath, ['dist/cli/index.js', '--version'], { encoding: 'utf8' }).trim(),
}
const problems = Object.entries(versions)
  .filter(([, version]) => `v${version}` !== tag)
  .map(([file, version]) => `The tag is ${tag}, but ${file} has the version ${version}.`)

const sections = read('CHANGELOG.md').split(/^## /m).slice(1)
const section = sections.find((text) => `v${text}`.startsWith(`${tag}\n`))
const notes = section?.slice(section.indexOf('\n')).trim()
if (!notes) problems.push(`CHANGELOG.md has no section for ${tag}.`)

if (problems.length > 0) {
  console.error(problems.join('\n'))
  process.exit(1)
}
console.log(notes)
