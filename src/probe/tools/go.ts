import type { FileRule, Tools } from './types.js'
import { always, programFile, scaffolds, unlessOperand } from './usages.js'

/** Named files, versioned modules and the standard library build without a module. */
const needsModule = unlessOperand(/\.go$|@|^[a-z][a-z\d]*(?:\/|\.{3}|$)/)

const packages: FileRule = { match: 'path', only: /^\.\.?\/|\.go$/, locator: /\/\.\.\.$/ }

export const go: Tools = {
  go: {
    core: true,
    blocks: true,
    manifest: { names: ['go.mod', 'go.work'], parents: 'ok' },
    companions: { 'go.mod': 'go.sum' },
    environment: /\b(?:GO111MODULE=(?!on\b)|GOWORK=(?!off\b)|GOFLAGS=\S*modfile)/,
    flags: {
      directory: '-C --C',
      standalone: '-h -help --help',
      elsewhere: '-modfile --modfile -args',
      switch: '-v -x -race -short -cover -json',
      value: '-run -count -timeout -tags -o -bench -ldflags -coverprofile -coverpkg -skip -p -parallel',
    },
    commands: {
      'build test vet': { needsManifest: needsModule, verifies: true, files: packages },
      'install generate fmt': { needsManifest: needsModule, files: packages },
      run: { needsManifest: needsModule, files: { ...packages, ...programFile } },
      list: { needsManifest: (args) => args.options.length === 0 && needsModule(args), flagsEnd: 'operand' },
      'mod work': { commands: { 'tidy verify vendor graph': { needsManifest: always }, init: scaffolds } },
    },
    flagsEnd: 'operand',
  },
}
