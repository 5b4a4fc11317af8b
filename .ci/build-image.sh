#!/usr/bin/env bash
# Builds the Dockerfile in the current folder as image $1, with no Docker engine.
# With PULL_BASE_IMAGE=true it starts from the real base image, and otherwise from a stand-in.
set -euo pipefail

image=${1:?Name the image to build.}

base=(--pull)
if [[ ${PULL_BASE_IMAGE:-} != true ]]; then
  stand_in=$("$(dirname "$0")/stand-in-base.sh")
  base=(--pull-never --build-arg "BASE_IMAGE=$stand_in")
fi

# buildah's default limits may be higher than this machine lets a process ask for.
open_files=$(ulimit -Hn)

# No layer is cached, as in a job on GitHub. A failed step leaves no mounted container behind.
buildah build --tag "$image" "${base[@]}" --no-cache --force-rm \
  --format docker --network host --isolation oci --runtime runc \
  --ulimit "nofile=$open_files:$open_files" --ulimit nproc=4096:4096 .
