# Add to .gitlab-ci.yml.
naming-lint:
  image: python:3.14
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
    PIP_CACHE_DIR: $CI_PROJECT_DIR/.cache/pip
  cache:
    key: naming-lint
    when: always
    paths: [.cache/pip, .naming-lint-cache]
  before_script:
    - pip install git+https://github.com/OWNER/naming-lint@main # Better: pin a tag or a commit.
  script:
    - naming-lint check --diff "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --format gitlab --exit-zero > gl-code-quality-report.json
    # For the log and the job's status. Add --exit-zero to let findings pass.
    - naming-lint check --diff "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
