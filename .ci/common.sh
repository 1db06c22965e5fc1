# shellcheck shell=bash
# Sourced by every step, which runs in the repository's root.
set -euo pipefail

JOBS=$(nproc)
export CMAKE_BUILD_PARALLEL_LEVEL=$JOBS
export FIVEFOLD_WERROR=ON

# A folder outside the checkout, removed when the step ends.
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$SCRATCH/log" 2>&1 || {
        cat "$SCRATCH/log"
        fail "Failed: $*"
    }
}

# Usage: build PRESET [TARGET...]. Costs nothing if another step has built the same, and waits for
# one that is doing so.
build() {
    local preset=$1
    shift
    mkdir -p build
    {
        flock 9
        [ -f "build/$preset/build.ninja" ] || quietly cmake --preset "$preset"
        quietly cmake --build --preset "$preset" ${1:+--target} "$@" -- -k 0
    } 9>"build/$preset.lock"
}

# Prints the project's files that match the patterns, each followed by a null byte.
sources() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

# Runs a command that starts sanitized programs. Their runtimes crash at random on kernels that
# randomise many address bits, so that is turned off where the system allows it.
sanitized() {
    if setarch -R true 2>/dev/null; then
        setarch -R "$@"
    else
        "$@"
    fi
}
