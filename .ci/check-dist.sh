#!/usr/bin/env bash
# The Action runs the committed dist/, so it must be what the committed source builds.
set -euo pipefail

npm run build

changes=$(git status --porcelain --untracked-files=all -- dist)
if [[ -n $changes ]]; then
  echo "$changes" >&2
  echo 'dist/ is stale. Run "npm run build", and commit the result.' >&2
  exit 1
fi
