import type { Tools } from './types.js'
import { PYTEST_X, pathsWithLines, scaffolds } from './usages.js'

export const elixir: Tools = {
  mix: {
    flags: {
      switch: '--trace --cover --stale --failed --warnings-as-errors',
      value: '--only --exclude --include --seed --max-failures',
    },
    commands: {
      test: { verifies: true, files: pathsWithLines, rejects: [PYTEST_X] },
      'compile credo': { verifies: true },
      'new phx.new': scaffolds,
    },
    companions: { 'mix.exs': 'mix.lock' },
  },
}
