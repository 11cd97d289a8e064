import type { Tools } from './types.js'
import { PYTEST_X, pathsWithLines, runsTests, scaffolds } from './usages.js'

const readProject = (text: string): { isUmbrella: boolean } => ({ isUmbrella: text.includes('apps_path') })

export const elixir: Tools = {
  mix: {
    flags: {
      switch: '--trace --cover --stale --failed --warnings-as-errors',
      value: '--only --exclude --include --seed --max-failures',
    },
    commands: {
      // An umbrella project runs the tests of each of its apps.
      test: {
        ...runsTests(/_test\.exs$/, {
          ...pathsWithLines,
          reach: (_, folder) => ({
            otherFolders: folder.has('apps') || folder.read('mix.exs', readProject)?.isUmbrella,
          }),
        }),
        rejects: [PYTEST_X],
      },
      'compile credo': { verifies: true },
      'new phx.new': scaffolds,
    },
    companions: { 'mix.exs': 'mix.lock' },
  },
}
