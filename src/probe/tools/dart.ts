import type { Tools } from './types.js'
import { paths, scaffolds } from './usages.js'

export const dart: Tools = {
  flutter: {
    core: true,
    flags: { switch: '--coverage --update-goldens', value: '--name --plain-name -t --tags -r --reporter -d' },
    commands: { test: { files: paths }, create: scaffolds },
  },
}
