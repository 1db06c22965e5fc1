#!/bin/sh
# Builds the Gomocup entry, build/windows/fivefold-gomocup.zip, installing any missing packages.
set -eu
cd "$(dirname "$0")/../.."
. cmake/apt.sh

install_packages cmake ninja-build dpkg-dev gcc-mingw-w64-x86-64-posix
cmake --preset windows -DFIVEFOLD_WERROR="${FIVEFOLD_WERROR:-OFF}"
cmake --build --preset windows --target package

zip=build/windows/fivefold-gomocup.zip
bytes=$(wc -c <"$zip")
if [ "$bytes" -ge 8000000 ]; then
    echo "$zip has $bytes bytes: Gomocup takes 8 MB or more only with approval" >&2
    exit 1
fi
echo "Built $zip ($bytes bytes)"
