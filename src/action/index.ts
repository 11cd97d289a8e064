import { main } from './job.js'

// A log that cannot be written says nothing about the plans.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

const code = (process.exitCode = await main())
// A request that was given up on may still hold the process open, so it is ended once the log is out.
process.stdout.write('', () => process.exit(code))
