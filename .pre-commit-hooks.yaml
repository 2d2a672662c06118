# `--hook` is in `entry` because a user's `args` replace ours.
# The version is set because onnxruntime has no build for Python 3.15.
- id: naming-lint
  name: naming-lint
  description: Stop a commit that brings in a bad name, and suggest a better one.
  entry: naming-lint check --hook
  language: python
  language_version: python3.14
  files: (?i)\.(pyw?|java|[cm]?[jt]s|[jt]sx|go|st)$
  stages: [pre-commit, pre-push, manual]
  require_serial: true
  minimum_pre_commit_version: 3.2.0

- id: naming-lint-advisory
  name: naming-lint (advisory)
  description: Point out bad names, but let the commit through.
  entry: naming-lint check --hook --exit-zero
  language: python
  language_version: python3.14
  files: (?i)\.(pyw?|java|[cm]?[jt]s|[jt]sx|go|st)$
  stages: [pre-commit, pre-push, manual]
  require_serial: true
  minimum_pre_commit_version: 3.2.0
  verbose: true
