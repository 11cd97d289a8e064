// Each hostile checkout gives its verdict under a cap on memory. Work that is not linear runs into the test's timeout.
import { expect, test } from 'vitest'
import { BARE_ENV, CLI, checkout, onWindows, run } from '../support/disk.js'
import { hostile, hostileLinks } from '../support/hostile.js'
import { verdictOf } from '../support/memory.js'

const BYTES = Number(process.env.HOSTILE_BYTES ?? 130_000)
const HEAP_MIB = 32 + Math.ceil(BYTES / 4000)

test.for(Object.entries({ ...hostile, ...(onWindows ? {} : hostileLinks) }))(
  '%s',
  async ([, [verdict, make]], { signal }) => {
    const args = [`--max-old-space-size=${HEAP_MIB}`, CLI, '--checks', 'extended', '--format', 'json']
    const { exit, stdout, stderr } = await run(process.execPath, args, {
      cwd: checkout(make(BYTES)),
      env: BARE_ENV,
      signal,
    })
    expect(stderr).toBe('')
    const { commands, counts, readError, problems } = JSON.parse(stdout)
    expect(exit).toBe(counts.blocker > 0 ? 1 : readError ? 2 : 0)
    // At the size limit, refusing the plan by name is an answer too.
    if (process.env.HOSTILE_BYTES && readError?.includes('for one plan')) return
    const found = [...new Set(commands.map(verdictOf)), ...problems.slice(0, 1).map(({ message }) => message)]
    expect(found).toEqual(
      verdict
        .split(', ')
        .filter(Boolean)
        .map((part) => expect.stringContaining(part)),
    )
  },
)
