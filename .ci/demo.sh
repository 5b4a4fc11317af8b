#!/usr/bin/env bash
# Runs the demo as a newcomer would: not as root, with an empty home, and with nothing installed.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch"/{clone,home}
git ls-files -z --cached --others --exclude-standard |
  tar --create --null --files-from - --ignore-failed-read |
  tar --extract --directory "$scratch/clone"
chown -R nobody:nogroup "$scratch"

# Of the environment, only what it takes to reach the package indexes goes along.
for name in $(compgen -e); do
  case ${name^^} in
  PIP_* | UV_* | NPM_CONFIG_* | *_PROXY | SSL_CERT_* | *_CA_BUNDLE | NODE_EXTRA_CA_CERTS) ;;
  *) export -n "${name?}" ;;
  esac
done

cd "$scratch/clone"
HOME=$scratch/home PATH=$(dirname "$(command -v node)"):/usr/local/bin:/usr/bin:/bin \
  setpriv --reuid=nobody --regid=nogroup --clear-groups npm run demo | tee "$scratch/output"

expect() {
  if ! grep --quiet --fixed-strings "$1" "$scratch/output"; then
    echo "The demo showed no $2." >&2
    exit 1
  fi
}

expect 'Verified fix.' 'verified fix'
expect 'compare/crash' 'crash proven by the comparison'
expect 'It only undoes this part of the change' 'suggestion to undo the crash'
expect 'call shipping(' 'behaviour change'
