// What a plan's prose names.
import { expect, test } from 'vitest'
import { Budget } from '../../src/basics/budget.ts'
import { createdFiles, quotedNames } from '../../src/probe/plan/mentions.ts'

test.each([
  ['Create a.ts and b.ts, then c.ts', ['a.ts', 'b.ts']],
  ['Create a.ts beside b.ts', ['a.ts']],
  ['Create a new unit test file at a.ts', ['a.ts']],
  ['Create a new unit test file right at a.ts', []],
  ['Create a new unit test file at a.ts and b.ts', ['a.ts', 'b.ts']],
])('%s', (action, files) => expect(createdFiles(action, new Budget())).toEqual(files))

test('a name counts in prose and in a comment, and not in a command', () => {
  expect([...quotedNames('Add "a". <!-- and "b" --><automated>npm run "c"</automated>')]).toEqual(['a', 'b'])
})
