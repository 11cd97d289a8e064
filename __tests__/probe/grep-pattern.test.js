// What is said of a pattern, against real grep, on patterns that this file generates itself.
import { execFileSync, spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hasUnmatchedBracket, literalsOf } from '../../src/probe/tools/grep-pattern.ts'
import { hasProgram } from '../support/disk.js'

const isGnu = process.platform === 'linux' && execFileSync('grep', ['--version'], { encoding: 'utf8' }).includes('GNU')
const PROGRAMS = {
  basic: ['grep', '-G'],
  extended: ['grep', '-E'],
  fixed: ['grep', '-F'],
  perl: ['grep', '-P'],
  ripgrep: ['rg', '--no-config'],
}
const piece = fc.constantFrom(
  ...String.raw`a a b 1 . ( ) \( \) [ ] \[ ^ | \| { } \{ \} \b \. \\ * + [:alpha:] [[:alnum:]_(] [a[b](]`.split(' '),
  ' ',
)
const pattern = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''))

test.for(Object.keys(PROGRAMS))(
  '%s: the program rejects what is called unmatched, and finds what is called a literal',
  (dialect, { skip }) => {
    const [program, flag] = PROGRAMS[dialect]
    skip(!isGnu || !hasProgram(program))
    const seen = { rejected: 0, found: 0 }
    fc.assert(
      fc.property(pattern, (text) => {
        const status = (input) => spawnSync(program, [flag, '-q', '-e', text], { input }).status
        if (hasUnmatchedBracket(text, dialect)) {
          seen.rejected += 1
          expect(status('\n')).toBe(2)
          return
        }
        for (const literal of literalsOf(text, dialect)) {
          seen.found += 1
          expect(status(` ${literal.text} \n`)).not.toBe(1)
        }
      }),
      { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) },
    )
    expect(seen.found).toBeGreaterThan(10)
    expect(seen.rejected > 10).toBe(dialect !== 'fixed')
  },
)
