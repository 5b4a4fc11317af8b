#!/usr/bin/env bash
# Installs what the checks need. Linters go in .cache/, and system packages only if they are missing.
set -euo pipefail

PATH=$PATH:$PWD/.cache/bin

readonly ACTIONLINT_VERSION=1.7.12

install_system_packages() {
  local missing=()
  # By command and not by package: a machine with Docker has its runc from a rival package.
  for name in git buildah podman runc debootstrap shellcheck; do
    command -v "$name" >/dev/null || missing+=("$name")
  done
  # For the tests of the runners, and of the sandbox's network.
  command -v javac >/dev/null || missing+=(default-jdk-headless)
  command -v mvn >/dev/null || missing+=(maven)
  command -v ip >/dev/null || missing+=(iproute2)
  /usr/bin/python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
  if ((${#missing[@]} == 0)); then return; fi

  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq "${missing[@]}"
}

# The versioned package, because golang-go adds /usr/bin/go, and two tests need a PATH without Go.
install_go() {
  if command -v go >/dev/null; then return; fi

  apt-get update -qq
  local package
  package=$(apt-cache depends golang-go | grep -o 'golang-1\.[0-9]*-go')
  DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq "$package"
  mkdir -p .cache/bin
  ln -sf "/usr/lib/go-${package//[^0-9.]/}/bin/go" .cache/bin/go
}

install_python_linters() {
  python3 -m venv .cache/lint
  # mypy reads the types of pytest and coverage, which our Python imports.
  .cache/lint/bin/pip install --quiet --constraint src/workspace/tool-pins.txt \
    ruff pytest coverage mypy zizmor
}

install_actionlint() {
  local prefix=$PWD/.cache/actionlint
  if "$prefix/bin/actionlint" -version 2>/dev/null | grep -F "$ACTIONLINT_VERSION"; then return; fi

  rm -rf "$prefix"
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --channel conda-forge --prefix "$prefix" \
      "actionlint=$ACTIONLINT_VERSION"
  else
    GOBIN=$prefix/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION"
  fi
}

install_system_packages
install_go
install_python_linters
install_actionlint
npm ci --no-audit --no-fund
