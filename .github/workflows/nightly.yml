# Runs the benchmarks and the conformance suite on each machine, keeps the results on the branch
# nightly-history, and builds the dashboard. The last job fails if anything needs attention.
name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

jobs:
  measure:
    strategy:
      fail-fast: false
      matrix:
        include: # a line for each machine; a hosted runner's hardware differs from night to night
          - {machine: hosted-cpu, runner: ubuntu-24.04, device: cpu}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # so that commits are ordered by ancestry
      - run: ci/setup hub
      - name: Measure
        # With exec, a cancelled job's signal reaches ferry, which records what it has.
        run: >-
          exec .venv/bin/ferry nightly --history out/tonight --step-timeout 1800
          --machine ${{ matrix.machine }} --device ${{ matrix.device }}
      - uses: actions/upload-artifact@v4
        if: ${{ always() }}
        with:
          name: night-${{ matrix.machine }}
          path: out/tonight
          overwrite: true

  publish:
    needs: measure
    if: ${{ always() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: Check out the history
        run: |
          git worktree add --detach history
          cd history
          if git ls-remote --exit-code --heads origin nightly-history; then
            git fetch --depth=1 origin nightly-history
            git switch --create nightly-history FETCH_HEAD
          else
            git switch --orphan nightly-history
          fi
      - uses: actions/download-artifact@v4
        with:
          pattern: night-*
          merge-multiple: true
          path: history
      - name: Keep tonight's results
        working-directory: history
        run: |
          git add --all
          if ! git diff --cached --quiet; then
            git -c user.name=nightly -c user.email=nightly@invalid commit -m "Add a night's results"
            git push origin nightly-history
          fi
      - run: ci/setup hub
      - name: Build the dashboard
        shell: bash
        run: >-
          .venv/bin/ferry dashboard history -o site --json site/alerts.json --strict
          | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: dashboard
          path: site
          retention-days: 7
          overwrite: true
