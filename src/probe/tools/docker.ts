// What follows a service or an image runs inside it, and is not looked at.
import type { Tools, Usage } from './types.js'

const inContainer: Usage = { flagsEnd: 'here' }
const composeCommands: Usage['commands'] = { 'exec run logs rm down up ps cp': inContainer, build: { verifies: true } }
const flags = { file: '-f --file', value: '-t --tag --target --build-arg -p --project-name --profile --env-file' }

export const docker: Tools = {
  docker: {
    flags,
    commands: {
      build: { verifies: true },
      buildx: { commands: { build: { verifies: true } }, flagsEnd: 'operand' },
      compose: { commands: composeCommands, flagsEnd: 'operand' },
    },
    flagsEnd: 'operand',
  },
  'docker-compose': { flags, commands: composeCommands, flagsEnd: 'operand' },
}
