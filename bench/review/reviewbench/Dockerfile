# Build it in this folder, on the image of the repository's own Dockerfile.
ARG CODECRAFT_IMAGE=localhost/codecraft:bench
FROM ${CODECRAFT_IMAGE}

COPY adapter.mjs settings.yml /opt/codecraft/bench/review/reviewbench/
WORKDIR /work/repo
ENTRYPOINT ["/usr/local/bin/node", "/opt/codecraft/bench/review/reviewbench/adapter.mjs"]
CMD []
