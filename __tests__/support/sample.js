// The pull request that the demo, the README's picture and the run under act show.
import { plan, summaryOf, task } from './plans.js'

export const SAMPLE_PLAN = '.planning/phases/03-cart/03-01-PLAN.md'

export const sampleFiles = {
  'web/package.json': { name: 'web', scripts: { lint: 'eslint .', test: 'vitest run' } },
  'web/src/cart.ts': '',
  '.planning/phases/02-catalog/02-01-PLAN.md': plan(task('cd web && npm test', 'web/src/catalog.ts', 'List products')),
  '.planning/phases/02-catalog/02-01-SUMMARY.md': 'Done.\n',
}

export const samplePlans = {
  [SAMPLE_PLAN]: plan(
    task('cd ../../frontend && npm run lint', 'web/src/cart.ts', 'Lint the storefront') +
      task('cd web &amp;&amp; npm test | tail -5', 'web/src/cart.test.ts', 'Test the cart', 'non-zero exit') +
      task('cd checkout && npm test', 'checkout/package.json', 'Start the checkout service') +
      task('cd /Users/dev/shop/web && npm test', '', 'Test it all again'),
  ),
}

/** What the pull request adds besides the plan. GSD opens one once the phase is executed. */
export const sampleWork = {
  [summaryOf(SAMPLE_PLAN)]: '---\nstatus: complete\n---\n',
  'checkout/package.json': '{ "scripts": { "test": "node --test" } }\n',
}
