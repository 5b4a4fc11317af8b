# A pushed fix would leave dist/ stale.
fix: suggest
ignore:
  - dist/**
  # These hold bugs on purpose.
  - examples/**
# Without this, the build of .ci/check-dist.sh would be repeated for every run.
setup-command: npm ci --no-audit --no-fund
test-env:
  # See vitest.config.ts.
  WITHOUT_SANDBOX_TESTS: "true"
