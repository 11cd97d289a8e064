// Many tests start the bundles in dist/, and would pass on stale code.
import { existsSync, readFileSync } from 'node:fs'
import { STAMP, hashOfSources } from './sources.js'

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hashOfSources()) {
  console.error('dist/ was not built from these sources, and the tests run it. Run `npm run bundle` first.')
  process.exit(1)
}
