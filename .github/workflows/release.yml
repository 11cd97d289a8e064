name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # all the branches
      # A clone, an install from git and the plugin all take the default branch, and would miss the release.
      - name: Refuse a tag that is not on the default branch
        env:
          BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          if ! git merge-base --is-ancestor HEAD "refs/remotes/origin/$BRANCH"; then
            echo "$GITHUB_REF_NAME is not on $BRANCH. Push that branch, and then run this workflow again." >&2
            exit 1
          fi
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Compare the tag with the package, dist/ and the changelog
        run: node .ci/release-notes.js "$GITHUB_REF_NAME"
      - uses: mamba-org/setup-micromamba@v3
      - name: Allow the loopback-only namespace
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  # The only job that can write, so it installs nothing, and its action is pinned.
  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0 # all the tags
      - name: Create the release, unless an earlier attempt did
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          node .ci/release-notes.js "$GITHUB_REF_NAME" > "$RUNNER_TEMP/notes.md"
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "$GITHUB_REF_NAME" --notes-file "$RUNNER_TEMP/notes.md"
      - name: Move the major tag, unless a newer release has it
        run: |
          major=${GITHUB_REF_NAME%%.*}
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9.]+$' | tail -n 1)
          if [ "$newest" = "$GITHUB_REF_NAME" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          fi
