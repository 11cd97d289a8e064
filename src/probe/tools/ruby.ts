import type { Tools } from './types.js'
import { PYTEST_X, pathsWithLines, runsProgram, runsTests } from './usages.js'

export const ruby: Tools = {
  bundle: { blocks: true, commands: { exec: runsProgram }, companions: { Gemfile: 'Gemfile.lock' } },
  rspec: {
    flags: {
      switch: '--fail-fast --color --dry-run',
      value: '-e --example -t --tag -f --format -r --require -I -o --out',
    },
    ...runsTests(/_spec\.rb$/, pathsWithLines),
    rejects: [PYTEST_X],
  },
}
