// Each hostile checkout gives a report under a cap on memory. Work that is not linear runs into the test's timeout.
import { expect, test } from 'vitest'
import { CLI, checkout, onWindows, run } from '../support/disk.js'
import { hostile, hostileLinks } from '../support/hostile.js'

const BYTES = Number(process.env.HOSTILE_BYTES ?? 500_000)
const HEAP_MIB = Math.ceil(BYTES / 4000)

test.for(Object.entries({ ...hostile, ...(onWindows ? {} : hostileLinks) }))('%s', async ([, make], { signal }) => {
  const args = [`--max-old-space-size=${HEAP_MIB}`, CLI, '--checks', 'extended', '--format', 'json']
  const { exit, stdout, stderr } = await run(process.execPath, args, { cwd: checkout(make(BYTES)), signal })
  expect(stderr).toBe('')
  const { counts, readError } = JSON.parse(stdout)
  expect(exit).toBe(counts.blocker > 0 ? 1 : readError ? 2 : 0)
})
