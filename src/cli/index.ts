#!/usr/bin/env node
// The hook runs after every write of an agent, so the probe is only loaded once it is needed.
import { readFileSync } from 'node:fs'
import Module from 'node:module'
import { readWrite } from './hook-event.js'

async function start(args: string[]): Promise<number> {
  if (args[0] !== 'hook' || args.includes('--help') || args.includes('-h')) {
    return (await import('./main.js')).main(args)
  }
  const write = readWrite(readFileSync(0))
  if (write.files.size === 0) return 0
  // Compiling is a third of a call. From Node 22 on, it is done once.
  const loader = Module as { enableCompileCache?: () => unknown }
  loader.enableCompileCache?.()
  const { answer } = await import('./hook.js')
  answer(write, args.slice(1))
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
