import type { Tools } from './types.js'
import { PYTEST_X, pathsWithLines, runsProgram } from './usages.js'

export const ruby: Tools = {
  bundle: { blocks: true, commands: { exec: runsProgram }, companions: { Gemfile: 'Gemfile.lock' } },
  rspec: {
    verifies: true,
    flags: {
      switch: '--fail-fast --color --dry-run',
      value: '-e --example -t --tag -f --format -r --require -I -o --out',
    },
    files: pathsWithLines,
    rejects: [PYTEST_X],
  },
}
