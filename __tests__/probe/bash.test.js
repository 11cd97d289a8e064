// The probe against real bash, on chains of cd that this file generates itself.
import { execFileSync } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { localDisk } from '../../src/checkout/local-disk.ts'
import { checkout, onWindows } from '../support/disk.js'
import { probeFiles } from '../support/memory.js'
import { link, planOf } from '../support/plans.js'

const names = fc.constantFrom('a', 'a', 'b', 'b', 'c d', 'l', 'm')
const pathOf = (name, maxLength) => fc.array(name, { minLength: 1, maxLength }).map((parts) => parts.join('/'))
const path = pathOf(fc.oneof({ weight: 3, arbitrary: names }, fc.constantFrom('..', '..', '.', 'f')), 3)

const folder = pathOf(fc.constantFrom('a', 'b', 'c d'), 3)
const tree = fc
  .tuple(fc.array(folder, { minLength: 3, maxLength: 8 }), path, path, path)
  .map(([folders, ...targets]) => ({
    ...Object.fromEntries(folders.map((name) => [`${name}/`, ''])),
    'a/f': '',
    l: link(targets[0]),
    'a/l': link(targets[1]),
    'b/m': link(targets[2]),
  }))

const spellings = [(text) => `"${text}"`, (text) => `'${text}/'`, (text) => text.replaceAll(' ', '\\ ')]
const cd = fc
  .tuple(fc.constantFrom('', '', '-P ', '-- '), fc.constantFrom(...spellings), path)
  .map(([flag, spell, text]) => `cd ${flag}${spell(text)}`)
const chain = fc
  .tuple(fc.array(cd, { minLength: 1, maxLength: 3 }), fc.constantFrom(' && ', ' || exit 1; ', ' || exit 1\n'))
  .map(([steps, separator]) => steps.join(separator))

test.skipIf(onWindows)('a blocker means that cd fails, and ok that it ends in the target', () => {
  const seen = { broken: 0, ok: 0 }
  fc.assert(
    fc.property(tree, fc.array(chain, { minLength: 40, maxLength: 40 }), (files, chains) => {
      const root = checkout({ ...files, 'PLAN.md': planOf(...chains) })
      const script = chains.map((text) => `(${text} && pwd -P) 2>/dev/null || echo failed`).join('\n')
      const options = { cwd: root, env: { PATH: process.env.PATH }, encoding: 'utf8' }
      const ends = execFileSync('bash', ['--norc', '-c', script], options).split('\n')

      for (const [index, row] of probeFiles({}, { disk: localDisk(root, root) }).commands.entries()) {
        if (!(row.status in seen)) continue
        seen[row.status] += 1
        const expected = row.status === 'ok' ? realpathSync(join(root, row.target)) : 'failed'
        expect([row.command, ends[index]]).toEqual([row.command, expected])
      }
    }),
    { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 35), endOnFailure: true },
  )
  expect(Math.min(seen.ok, seen.broken)).toBeGreaterThan(100)
})
