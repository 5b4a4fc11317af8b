#!/usr/bin/env bash
# Tags vX.Y.Z and vX on a commit beside HEAD, whose action.yml pulls image $1 and builds nothing.
set -euo pipefail

image=${1:?Name the image by its digest.}
if [[ ! $image =~ ^[a-z0-9._/-]+@sha256:[0-9a-f]{64}$ ]]; then
  echo "$image is no image with a digest." >&2
  exit 2
fi

version=v$(node --print 'require("./package.json").version')
major=${version%%.*}
if [[ -n $(git ls-remote origin "refs/tags/$version") ]]; then
  echo "$version is released already. Raise the version in package.json and src/core/version.ts." >&2
  exit 1
fi

git switch --quiet --detach
sed --in-place "s|^  image: Dockerfile$|  image: docker://$image|" action.yml
git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
  commit --quiet --message "Release $version" action.yml

# Only the major tag may move, and neither does unless both can.
git push --atomic origin "HEAD:refs/tags/$version" "+HEAD:refs/tags/$major"
