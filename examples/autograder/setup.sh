#!/bin/sh
# Gradescope runs this once, as root, to make its image. The zip also holds wavefront's package.
# A package fits only the system that it was built on, so the zip may hold the tarball instead.
set -eu
cd "${AUTOGRADER:-/autograder}/source"
set -- "$PWD"/wavefront_*.deb
if [ ! -f "$1" ]; then
    tar -xf wavefront-*.tar.gz
    ./wavefront-*/bootstrap package </dev/null
    set -- "$PWD"/wavefront-*/build/wavefront_*.deb
fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1" python3 gcc libc6-dev
