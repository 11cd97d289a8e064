import type { Tools } from './types.js'
import { firstPath, scaffolds } from './usages.js'

export const dotnet: Tools = {
  dotnet: {
    core: true,
    flags: {
      file: '--project',
      switch: '--nologo',
      value: '--filter -c --configuration -f --framework -v --verbosity -l --logger -o --output -r --runtime',
    },
    commands: { 'test build restore publish clean pack': { files: firstPath }, run: {}, new: scaffolds },
    flagsEnd: 'operand',
  },
}
