# Publishes package.json's version. Start it by hand, on a commit of main whose checks have passed.
name: Release

on: workflow_dispatch

permissions: {}

concurrency: release

jobs:
  image:
    name: Image for ${{ matrix.arch }}
    if: github.ref == 'refs/heads/main'
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    permissions:
      contents: read
      packages: write # to push the image
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build, try and push it
        env:
          ARCH: ${{ matrix.arch }}
          GH_TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_SHA-$ARCH
          docker build --tag "$image" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          docker run --rm "$image" doctor --offline
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push "$image"

  tag:
    name: Tags
    needs: image
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write # to push the tags
      packages: write # to join the two images
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Join the images, and tag an action.yml that names their digest
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx imagetools create --tag "$image:$GITHUB_SHA" \
            "$image:$GITHUB_SHA-amd64" "$image:$GITHUB_SHA-arm64"
          digest=$(docker buildx imagetools inspect "$image:$GITHUB_SHA" \
            --format '{{json .Manifest}}' | jq --raw-output .digest)
          gh auth setup-git
          .ci/tag-release.sh "$image@$digest"
