#!/usr/bin/env bash
# Prints the name of a stand-in for the Dockerfile's base image, for machines that cannot pull one:
# Debian 13 and Node 24, with this machine's certificates and Python index.
set -euo pipefail

readonly HOST_BUNDLE=/etc/ssl/certs/ca-certificates.crt
readonly BUNDLE=/etc/ssl/build-machine.crt
readonly NODE_PREFIX=/usr/local/lib/node

index_url=${PIP_INDEX_URL:-$(python3 -m pip config get global.index-url 2>/dev/null || true)}
recipe=$(cat "$0" "$HOST_BUNDLE" - <<<"$index_url" | sha256sum | cut -c1-12)
image=localhost/codecraft-base:$recipe

debian_mirror() {
  # shellcheck disable=SC2016 # apt fills in the field.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

make_image() {
  root=$(mktemp -d)
  trap 'rm -rf --one-file-system "$root"' EXIT
  chmod 755 "$root"

  debootstrap --variant=minbase trixie "$root" "$(debian_mirror)" | tail -n 1
  rm -rf "$root"/var/cache/apt/archives/*.deb "$root"/var/lib/apt/lists/*
  # The official image is as slim.
  printf 'path-exclude /usr/share/%s/*\n' doc locale man >"$root/etc/dpkg/dpkg.cfg.d/slim"
  printf 'Dir::Cache::%s "";\n' pkgcache srcpkgcache >"$root/etc/apt/apt.conf.d/slim"
  # The official image has this user, so its uid is taken.
  chroot "$root" useradd --uid 1000 --create-home node

  micromamba create --yes --quiet --always-copy --channel conda-forge \
    --prefix "$root$NODE_PREFIX" --relocate-prefix "$NODE_PREFIX" nodejs=24
  ln -s "$NODE_PREFIX"/bin/{node,npm,npx} "$root/usr/local/bin/"

  install -D --mode=644 "$HOST_BUNDLE" "$root$BUNDLE"
  local changes=(--change 'ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin')
  for name in SSL_CERT_FILE PIP_CERT NODE_EXTRA_CA_CERTS; do
    changes+=(--change "ENV $name=$BUNDLE")
  done
  if [[ -n $index_url ]]; then changes+=(--change "ENV PIP_INDEX_URL=$index_url"); fi

  tar --create --directory "$root" . | podman import --quiet "${changes[@]}" - "$image"
}

if ! podman image exists "$image"; then make_image >&2; fi
echo "$image"
