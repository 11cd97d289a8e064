version: 2
updates:
  # These packages are bundled, so each pull request needs dist/ rebuilt: see docs/contributing.md.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      minor-updates:
        update-types: [minor, patch]
    ignore:
      # The types are those of the oldest Node that the CLI supports.
      - dependency-name: '@types/node'
        update-types: ['version-update:semver-major']
      # TypeScript 7 crashes ncc.
      - dependency-name: typescript
        update-types: ['version-update:semver-major']
      # The next majors of these need Node 22, and the tests also run on Node 20.
      - dependency-name: vitest
        update-types: ['version-update:semver-major']
      - dependency-name: '@vitest/*'
        update-types: ['version-update:semver-major']
      - dependency-name: fast-check
        update-types: ['version-update:semver-major']

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ['*']
