// What the probe takes for ignored, against `git check-ignore`.
import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkout, git, writeFiles } from '../support/disk.js'
import { repoOf, rowOf } from '../support/memory.js'

const oneOf = (text) => fc.constantFrom(...text.split('¦'))
const joined = (part, separator, maxLength) =>
  fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(separator))

const segment = oneOf('a¦b¦data¦*¦*¦**¦a*¦*.c¦*a*¦?¦[ab]¦[!a]¦[a-d]ata¦[[:alpha:]].c¦d*t*¦\\a¦?**a¦a b¦a\\ b¦A')
const line = fc
  .tuple(oneOf('¦¦¦!¦!¦#'), oneOf('¦¦/'), joined(segment, '/', 3), oneOf('¦¦/¦  ¦\0a'))
  .map((parts) => parts.join(''))
const path = joined(oneOf('a¦a¦b¦data¦metadata¦a.c¦a b'), '/', 4)

test('a path is ignored exactly when git says so', () => {
  const root = checkout({})
  git(root, 'init', '-q')
  const seen = { true: 0, false: 0 }
  fc.assert(
    fc.property(
      joined(line, '\n', 5),
      joined(line, '\n', 3),
      fc.array(path, { minLength: 30, maxLength: 30 }),
      (top, nested, paths) => {
        const files = { '.gitignore': top, 'a/.gitignore': nested }
        const args = [
          '-c',
          'core.ignorecase=false',
          '-c',
          'core.excludesFile=',
          'check-ignore',
          '--no-index',
          '--stdin',
          '-z',
        ]
        const { stdout } = spawnSync('git', args, {
          cwd: writeFiles(root, files),
          input: paths.join('\0'),
          encoding: 'utf8',
        })
        const { omissions } = repoOf(files)
        const ignored = paths.filter((file) => omissions.isIgnored(file, file === 'a'))
        expect(ignored).toEqual(stdout.split('\0').filter(Boolean))
        seen.true += ignored.length
        seen.false += paths.length - ignored.length
      },
    ),
    { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) },
  )
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(300)
})

test.each([
  ['\0', 'missing_dir'],
  ['?', 'missing_dir'],
  ['[!a]', 'missing_dir'],
  ['gone/*', 'not_in_checkout'],
  ['gone\0x', 'not_in_checkout'],
])('with the line %j, a missing folder is %s', (line, reason) => {
  expect(rowOf('cd gone', { files: { '.gitignore': `dist\n${line}` } }).reason).toBe(reason)
})
