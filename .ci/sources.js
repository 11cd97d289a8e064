// One hash of all that dist/ is built from. The bundler stores it, and `npm test` compares it.
import { createHash } from 'node:crypto'
import { readFileSync, readdirSync, statSync } from 'node:fs'

export const STAMP = 'dist/sources.sha256'
const INPUTS = ['src', 'integrations', 'docs/reasons.md', 'package-lock.json', 'tsconfig.json', '.ci/bundle.js']

/** Hidden files are an editor's or the system's. */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path]
  const names = readdirSync(path).filter((name) => !name.startsWith('.'))
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`))
}

export function hashOfSources() {
  const hash = createHash('sha256')
  for (const file of INPUTS.flatMap(filesIn)) {
    hash.update(`${file}\0${readFileSync(file, 'utf8').replaceAll('\r\n', '\n')}\0`)
  }
  return `${hash.digest('hex')}\n`
}
