# Grades a student's repository at every push. Save it there as .github/workflows/check.yml.
name: Check the lab

on: [push, workflow_dispatch]

permissions:
  contents: read

env:
  LAB: twist
  # The course's wheel: a path in this repository, or an https address.
  WHEEL: .github/grader-*.whl

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Install the grader
        run: |
          python3 -m venv "$RUNNER_TEMP/grader"
          # shellcheck disable=SC2086 # The shell expands the pattern.
          "$RUNNER_TEMP/grader/bin/pip" install --no-index $WHEEL
          echo "$RUNNER_TEMP/grader/bin" >> "$GITHUB_PATH"

      - name: Grade
        run: grader check . --lab "$LAB"
