name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run --portable
        shell: bash

  act:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - name: Allow the loopback-only namespace
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci && bash .ci/runner

  action:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: read
      checks: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Write a plan
        run: echo '<automated>cd src && cd .. && npm run lint</automated>' > PLAN.md
      - uses: ./
        id: probe
        with:
          scope: all
          check-name: plan-probe (${{ matrix.os }})
          artifact-name: plan-probe-report-${{ matrix.os }}
      - run: test "$RESULT" = 'ok 1'
        env:
          RESULT: ${{ steps.probe.outputs.status }} ${{ steps.probe.outputs.commands }}
