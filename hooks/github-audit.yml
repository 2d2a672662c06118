# A weekly naming audit. Copy this file to .github/workflows/naming-audit.yml.
# The report and its trend live on the branch `naming-audit`, because artifacts and caches expire.
name: Naming audit

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write

concurrency: naming-audit

jobs:
  audit:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    env:
      BRANCH: naming-audit
      GIT_AUTHOR_NAME: github-actions[bot]
      GIT_AUTHOR_EMAIL: github-actions[bot]@users.noreply.github.com
      GIT_COMMITTER_NAME: github-actions[bot]
      GIT_COMMITTER_EMAIL: github-actions[bot]@users.noreply.github.com
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Install naming-lint
        run: pip install "git+https://github.com/OWNER/naming-lint"
      - name: Fetch the last audit
        run: |
          existing=$(git ls-remote origin "refs/heads/$BRANCH")
          if [ -n "$existing" ]; then
            git fetch --depth 1 origin "refs/heads/$BRANCH"
            start=FETCH_HEAD
          else
            start=$(git commit-tree -m "Start the naming audit" "$(git mktree < /dev/null)")
          fi
          git worktree add --detach "$RUNNER_TEMP/report" "$start"
      - name: Audit
        run: |
          report="$RUNNER_TEMP/report"
          options=(--output "$report")
          if [ -f "$report/audit.json" ]; then
            options+=(--previous "$report/audit.json")
          fi
          naming-lint audit . "${options[@]}" | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
      - name: Keep the trend
        run: |
          git -C "$RUNNER_TEMP/report" add --all
          git -C "$RUNNER_TEMP/report" commit -m "Audit $GITHUB_SHA"
          git push origin "$(git -C "$RUNNER_TEMP/report" rev-parse HEAD):refs/heads/$BRANCH"
      - uses: actions/upload-artifact@v4
        with:
          name: naming-audit
          path: |
            ${{ runner.temp }}/report/index.html
            ${{ runner.temp }}/report/audit.json
