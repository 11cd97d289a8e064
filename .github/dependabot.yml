version: 2
updates:
  # These packages are bundled, so each pull request needs dist/ rebuilt: see docs/contributing.md.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      minor-updates:
        update-types: [minor, patch]
    ignore:
      # The types are those of the oldest Node that the CLI supports.
      - dependency-name: '@types/node'
        update-types: ['version-update:semver-major']

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ['*']
