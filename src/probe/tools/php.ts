import type { Tools } from './types.js'
import { PYTEST_X, testsFiles } from './usages.js'

const flags = {
  switch: '--testdox --stop-on-failure --parallel',
  value: '--filter --testsuite --group -c --configuration -d',
}

export const php: Tools = {
  phpunit: { flags, ...testsFiles, rejects: [PYTEST_X] },
  php: {
    flags,
    commands: { artisan: { commands: { test: testsFiles } }, 'vendor/bin/phpunit ./vendor/bin/phpunit': testsFiles },
    companions: { 'composer.json': 'composer.lock' },
  },
}
