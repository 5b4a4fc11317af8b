ARG BASE_IMAGE=docker.io/library/node:24-trixie-slim
FROM ${BASE_IMAGE}

# GitHub builds this image in every job, so no program is compiled here. Perl's library is a third
# of what apt brings, for git's mail and Subversion commands, and is never unpacked.
# Tests expect the English locale of GitHub's own runners, and PostgreSQL sorts text by it.
# Without zstd, the Actions cache is compressed with gzip, which is several times slower.
RUN apt-get update --option Acquire::Languages=none \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        --option Dpkg::Options::=--force-unsafe-io \
        --option 'Dpkg::Options::=--path-exclude=/usr/share/perl/*' \
        --option 'Dpkg::Options::=--path-exclude=/usr/lib/*/perl/*' \
        ca-certificates git python3 python3-venv locales tzdata zstd \
    && localedef --inputfile en_US --charmap UTF-8 en_US.UTF-8 \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/* /usr/share/i18n

# The sandbox's users may read these tools, and only root may change them.
ENV CODECRAFT_TOOLS=/opt/codecraft/tools
COPY dist/tool-pins.txt /opt/codecraft/dist/
RUN export PIP_CONSTRAINT=/opt/codecraft/dist/tool-pins.txt PIP_ONLY_BINARY=:all: PIP_NO_CACHE_DIR=1 \
    && export PYTHONPATH="$(echo /usr/share/python-wheels/pip-*.whl)" PIP_ROOT_USER_ACTION=ignore \
    && python3 -m pip install --no-compile --target /tmp/tools ruff uv \
    && python3 -m pip install --no-compile --target "$CODECRAFT_TOOLS" griffelib \
    && python3 -m pip download --dest "$CODECRAFT_TOOLS/wheels" pytest coverage \
    && install -D --target-directory "$CODECRAFT_TOOLS/bin" /tmp/tools/bin/ruff /tmp/tools/bin/uv \
    && chmod -R a+rX "$CODECRAFT_TOOLS" \
    && rm -rf /tmp/tools

COPY dist/ /opt/codecraft/dist/

# No shell: dash drops variables such as INPUT_GITHUB-TOKEN. No USER: the runner's mounts need root,
# and so does the sandbox, to give each run a user of its own.
ENTRYPOINT ["/usr/local/bin/node", "/opt/codecraft/dist/entry/bin.js"]
CMD ["action"]
