import { main } from './main.js'

const code = await main()
// A request that was given up on may still hold the process open, so it is ended once the log is out.
process.stdout.write('', () => process.exit(code))
