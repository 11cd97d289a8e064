import type { Word } from '../shell/word.js'
import type { Tools } from './types.js'
import { PYTEST_X, firstPath, scaffolds } from './usages.js'

/** Flags after the project are dotnet's too, up to `--`. */
function ownWords(words: readonly Word[]): readonly Word[] {
  const dashes = words.findIndex(({ value }) => value === '--')
  return dashes < 0 ? words : words.slice(0, dashes)
}

export const dotnet: Tools = {
  dotnet: {
    core: true,
    flags: {
      file: '--project',
      switch: '--nologo',
      value: '--filter -c --configuration -f --framework -v --verbosity -l --logger -o --output -r --runtime',
    },
    commands: {
      test: {
        verifies: true,
        files: firstPath,
        rejects: [{ ...PYTEST_X, of: ({ words }) => ownWords(words).find(({ value }) => value === '-x') }],
      },
      build: { verifies: true, files: firstPath },
      'restore publish clean pack': { files: firstPath },
      run: {},
      new: scaffolds,
    },
    flagsEnd: 'operand',
  },
}
