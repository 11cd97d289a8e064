import type { Tools, Usage } from './types.js'
import { runsTests, scaffolds, testsFiles } from './usages.js'

const flags = {
  switch: '--coverage --update-goldens --fatal-infos --fatal-warnings',
  value: '-n -N --name --plain-name -t --tags -x --exclude-tags -r --reporter -d',
}

const commands: Usage['commands'] = {
  test: {
    ...runsTests(/_test\.dart$/),
    rejects: [
      {
        of: ({ options }) => options.find(({ name, value }) => name === '-x' && !value)?.word,
        why: 'here it excludes tags, and no tag follows it',
      },
    ],
  },
  analyze: testsFiles,
  build: { verifies: true },
  create: scaffolds,
}

export const dart: Tools = {
  flutter: { core: true, flags, commands, companions: { 'pubspec.yaml': 'pubspec.lock' } },
  dart: { flags, commands },
}
