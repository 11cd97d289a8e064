import type { Tools } from './types.js'
import { always, scaffolds, unlessOperand } from './usages.js'

export const go: Tools = {
  go: {
    core: true,
    blocks: true,
    manifest: { names: ['go.mod', 'go.work'], parents: 'ok' },
    environment: /\bGO111MODULE=(?!on\b)/,
    flags: {
      directory: '-C',
      switch: '-v -x -race -short -cover -json',
      value: '-run -count -timeout -tags -o -bench -ldflags -coverprofile',
    },
    commands: {
      // Named files, versioned modules and the standard library build without a module.
      'build test vet run list install generate fmt': {
        needsManifest: unlessOperand(/\.go$|@|^[a-z]+(?:\/[a-z\d]+)*$/),
        flagsEnd: 'operand',
      },
      'mod work': { commands: { 'tidy verify vendor graph': { needsManifest: always }, init: scaffolds } },
    },
    flagsEnd: 'operand',
  },
}
