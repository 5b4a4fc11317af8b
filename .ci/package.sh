#!/usr/bin/env bash
# Installs the package outside the checkout, from its archive and from a git URL, and uses it.
set -euo pipefail

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

commit_all() {
  git add --all
  git -c user.name=CI -c user.email=ci@example.com commit --quiet --message "$1"
}

# The files as they are, committed or not.
mkdir "$scratch/source"
git ls-files -z --cached --others --exclude-standard |
  tar --create --null --files-from - --ignore-failed-read |
  tar --extract --directory "$scratch/source"
cd "$scratch/source"
git init --quiet
commit_all 'The source'
archive=$scratch/$(npm pack --silent --pack-destination "$scratch")

mkdir "$scratch/shop"
cd "$scratch/shop"
git init --quiet --initial-branch=main
cp -r "$checkout/examples/shop/base/." .
commit_all 'The base'
cp -r "$checkout/examples/shop/head/." .

for source in "$archive" "git+file://$scratch/source"; do
  echo "-- $source, on Node $(node --version)"
  user=$(mktemp -d --tmpdir="$scratch")
  cd "$user"
  echo '{ "type": "module" }' >package.json
  npm install --silent --no-audit --no-fund "$source"

  node_modules/.bin/codecraft analyze --repo-path "$scratch/shop" --base main --model none \
    --compare off --fail-on none --format json --output report.json
  cp "$checkout/.ci/library-user.mts" .
  "$checkout/node_modules/.bin/tsc" --strict --module nodenext --types node \
    --typeRoots "$checkout/node_modules/@types" library-user.mts
  node library-user.mjs
done
