name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      # The tests read the report with pdftotext.
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y poppler-utils
      - if: runner.os == 'macOS'
        run: brew install poppler
      - if: runner.os == 'Windows'
        run: |
          & "$env:CONDA\Scripts\conda.exe" create -y -p C:\poppler --override-channels -c conda-forge poppler
          Add-Content $env:GITHUB_PATH C:\poppler\Library\bin
      - run: python run.py test
