import type { Tools } from './types.js'
import { PYTEST_X, runsTests } from './usages.js'

const tests = runsTests(/Test\.php$/)
const flags = {
  switch: '--testdox --stop-on-failure --parallel',
  value: '--filter --testsuite --group -c --configuration -d',
}

export const php: Tools = {
  phpunit: { flags, ...tests, rejects: [PYTEST_X] },
  php: {
    flags,
    commands: { artisan: { commands: { test: tests } }, 'vendor/bin/phpunit ./vendor/bin/phpunit': tests },
    companions: { 'composer.json': 'composer.lock' },
  },
}
