// Preloaded into each timed process: reports its peak resident memory, in KiB, on a pipe of its own.
const { writeSync } = require('node:fs')

process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)))
