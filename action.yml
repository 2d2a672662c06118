name: naming-lint
description: Point out bad names in what a pull request changes, and suggest better ones.
branding:
  icon: tag
  color: yellow

inputs:
  base:
    description: >-
      The branch or commit to compare with, or `none` to check whole files. By default, the base
      of the pull request, merge group or push.
    default: ""
  args:
    description: More arguments for `naming-lint check`, split at white space.
    default: ""
  fail:
    description: With `false`, findings do not fail the job.
    default: "true"
  working-directory:
    description: Where the repository is checked out.
    default: .

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.14"
        update-environment: false

    # hashFiles() cannot see an action's own files.
    - id: version
      name: Identify this version
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$(find pyproject.toml models/bundle naming_lint -type f ! -name '*.pyc' \
          | sort | xargs cat | git hash-object --stdin)
        echo "digest=$digest" >> "$GITHUB_OUTPUT"

    - id: installed
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/naming-lint
        key: naming-lint-${{ runner.os }}-${{ runner.arch }}-${{ steps.python.outputs.python-version }}-${{ steps.version.outputs.digest }}

    - name: Install
      if: steps.installed.outputs.cache-hit != 'true'
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -P -m pip install --quiet --target "$RUNNER_TEMP/naming-lint" "$GITHUB_ACTION_PATH"

    # Saved now, because a job that fails on findings saves nothing at its end.
    - if: steps.installed.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/naming-lint
        key: ${{ steps.installed.outputs.cache-primary-key }}

    - uses: actions/cache@v5
      with:
        path: ${{ inputs.working-directory }}/.naming-lint-cache
        key: naming-lint-results-${{ steps.version.outputs.digest }}-${{ github.sha }}
        restore-keys: naming-lint-results-${{ steps.version.outputs.digest }}-

    - name: Check names
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PYTHONPATH: ${{ runner.temp }}/naming-lint
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_FAIL: ${{ inputs.fail }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: bash "$GITHUB_ACTION_PATH/hooks/github-action.sh"
