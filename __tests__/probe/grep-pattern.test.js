// What is said of a pattern, against real grep, on patterns that this file generates itself.
import { execFileSync, spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hasUnmatchedBracket, literalsOf } from '../../src/probe/tools/grep-pattern.ts'

const isGnu = process.platform === 'linux' && execFileSync('grep', ['--version'], { encoding: 'utf8' }).includes('GNU')
const FLAGS = { basic: '-G', extended: '-E', fixed: '-F' }
const piece = fc.constantFrom(
  ...String.raw`a a b 1 . ( ) \( \) [ ] \[ ^ | \| { } \{ \} \b \. \\ * + [:alpha:]`.split(' '),
  ' ',
)
const pattern = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''))

test.skipIf(!isGnu)('grep rejects what is called unmatched, and finds what is called a literal', () => {
  const seen = { rejected: 0, found: 0 }
  fc.assert(
    fc.property(pattern, fc.constantFrom(...Object.keys(FLAGS)), (text, dialect) => {
      const status = (input) => spawnSync('grep', [FLAGS[dialect], '-q', '-e', text], { input }).status
      if (hasUnmatchedBracket(text, dialect)) {
        seen.rejected += 1
        expect(status('')).toBe(2)
        return
      }
      for (const literal of literalsOf(text, dialect)) {
        seen.found += 1
        expect(status(` ${literal.text} \n`)).not.toBe(1)
      }
    }),
    { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 400) },
  )
  expect(Math.min(seen.rejected, seen.found)).toBeGreaterThan(40)
})
