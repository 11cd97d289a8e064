import { readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { PROJECT } from './support/disk.js'

test('no import leads back to its own file, not even that of a type', () => {
  const files = readdirSync(join(PROJECT, 'src'), { recursive: true }).filter((file) => file.endsWith('.ts'))
  const importsOf = (file) => {
    const imports = readFileSync(join(PROJECT, 'src', file), 'utf8').matchAll(/from '(\.[^']*)\.js'/g)
    return Array.from(imports, ([, path]) => join(dirname(file), `${path}.ts`))
  }
  const visited = new Set()
  const cyclesFrom = (file, way) => {
    if (way.includes(file)) return [[...way.slice(way.indexOf(file)), file].join(' -> ')]
    if (visited.has(file)) return []
    visited.add(file)
    return importsOf(file).flatMap((next) => cyclesFrom(next, [...way, file]))
  }
  expect(files.flatMap((file) => cyclesFrom(file, []))).toEqual([])
  expect(visited.size).toBe(files.length)
})
