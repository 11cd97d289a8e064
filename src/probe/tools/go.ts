import type { Tools } from './types.js'
import { always, scaffolds, unlessOperand } from './usages.js'

/** Named files, versioned modules and the standard library build without a module. */
const needsModule = unlessOperand(/\.go$|@|^[a-z][a-z\d]*(?:\/|\.{3}|$)/)

export const go: Tools = {
  go: {
    core: true,
    blocks: true,
    manifest: { names: ['go.mod', 'go.work'], parents: 'ok' },
    environment: /\b(?:GO111MODULE=(?!on\b)|GOWORK=(?!off\b)|GOFLAGS=\S*modfile)/,
    flags: {
      directory: '-C --C',
      standalone: '-h -help --help',
      elsewhere: '-modfile --modfile',
      switch: '-v -x -race -short -cover -json',
      value: '-run -count -timeout -tags -o -bench -ldflags -coverprofile',
    },
    commands: {
      'build test vet run install generate fmt': {
        needsManifest: needsModule,
        flagsEnd: 'operand',
      },
      list: { needsManifest: (args) => args.options.length === 0 && needsModule(args), flagsEnd: 'operand' },
      'mod work': { commands: { 'tidy verify vendor graph': { needsManifest: always }, init: scaffolds } },
    },
    flagsEnd: 'operand',
  },
}
