- kind: broken-script
  category: logic
  severity: medium
  file: clean.sh
  code: |2
      #!/bin/bash
    ! rm -rf "$OUTPUT_DIR/"*
    + rm -rf "${OUTPUT_DIR:?}/"*
      make

- kind: broken-script
  category: logic
  severity: medium
  file: check
  code: |2
      #!/usr/bin/env bash
      failures=0
    - git ls-files | while read -r name; do
    + while read -r name; do
        [ -s "$name" ] || failures=$((failures + 1))
    - done
    + done < <(git ls-files)
    * exit "$failures"
