# Copy to .github/workflows/naming-lint.yml.
name: naming-lint

on: pull_request

permissions:
  contents: read

jobs:
  names:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/naming-lint@main # Better: pin a tag or a commit.
