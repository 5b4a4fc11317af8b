# A pushed fix would leave dist/ stale.
fix: suggest
ignore:
  - dist/**
  # These hold bugs on purpose.
  - examples/**
setup-command: |
  npm ci --no-audit --no-fund
  # Tests have no network, so `doctor` first downloads the Ruff that they use.
  XDG_CACHE_HOME=$PWD/.cache node dist/entry/bin.js doctor || true
test-env:
  # See vitest.config.ts.
  WITHOUT_SANDBOX_TESTS: "true"
