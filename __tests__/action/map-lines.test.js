import { expect, test } from 'vitest'
import { mapLines } from '../../src/action/head.ts'

// Each letter is a line.
test.each([
  ['abc', 'abc', '123'],
  ['xyabc', 'abc', '11123'],
  ['ac', 'xyabc', '35'],
  ['aXYd', 'abcd', '1234'],
  ['aXYZd', 'abd', '12223'],
  ['abXY', 'ab', '1222'],
  ['aabab', 'abab', '11234'],
])('%s at the head %s', (merged, head, lines) => {
  expect(mapLines([...merged].join('\n'), [...head].join('\n')).join('')).toBe(lines)
})
