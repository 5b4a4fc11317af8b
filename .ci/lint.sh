#!/usr/bin/env bash
# Runs every static check, and names all that failed.
set -euo pipefail

PATH=$PWD/.cache/lint/bin:$PWD/.cache/actionlint/bin:$PWD/node_modules/.bin:$PATH
failed=()

check() {
  echo "-- $*"
  "$@" || failed+=("$*")
}

mapfile -t product_python < <(find src -name '*.py' | sort)

check biome ci --error-on-warnings .
check tsc
check ruff check --no-fix .
check ruff format --check .
check mypy --strict "${product_python[@]}"
check depcruise src
check knip
check tsx scripts/generate-docs.ts --check
check actionlint
check zizmor --offline --quiet .github/workflows action.yml
check shellcheck .ci/run .ci/*.sh

if ((${#failed[@]} > 0)); then
  printf 'Failed: %s\n' "${failed[@]}" >&2
  exit 1
fi
