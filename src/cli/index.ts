#!/usr/bin/env node
// The hook runs after every write of an agent, so the probe is only loaded once it is needed.
import { readFileSync } from 'node:fs'
import { readWrite } from './hook-event.js'

async function start(args: string[]): Promise<number> {
  if (args.length !== 1 || args[0] !== 'hook') return (await import('./main.js')).main(args)
  const write = readWrite(readFileSync(0))
  if (write.files.length > 0) await (await import('./hook.js')).answer(write)
  return 0
}

start(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    // Only the hook comes here. It never exits with 2, which some agents take as a veto.
    process.stderr.write(`plan-probe: ${(error as Error).message}\n`)
    process.exitCode = 1
  },
)
