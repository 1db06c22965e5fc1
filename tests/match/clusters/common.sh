# shellcheck shell=bash
# Sourced by the trials of the cluster scripts. Each takes the build folder as its argument, starts
# servers of its own on loopback, and checks that shards run through them equal one local run.
set -euo pipefail

build=$(realpath "${1:?Give the build folder}")
# shellcheck disable=SC2034 # The trials use it.
scripts=$(realpath "$(dirname "$0")/../../../tournaments/cluster")
scratch=$(mktemp -d)
servers=()
cd "$scratch"

clean_up() {
    [ ${#servers[@]} -eq 0 ] || kill "${servers[@]}" 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

match=("$build/fivefold" match --games 8 --nodes 200 --rule "freestyle,renju"
    --engine "${build@Q}/pbrain-fivefold" --name "it's {} {#} \$HOME" --info max_node=600
    --engine "${build@Q}/pbrain-fivefold")
selfplay=("$build/fivefold" selfplay --games 4 --nodes 100 --threads 1)

# Usage: await COMMAND... Repeats it until it succeeds, for at most a minute.
await() {
    local end=$((SECONDS + 60))
    until "$@"; do
        [ $SECONDS -lt $end ] || {
            echo "Gave up waiting for: $*" >&2
            return 1
        }
        sleep 0.1
    done
}

# Prints what a match's folder says, but for the times.
untimed() {
    grep -Eiv 'longest|late' "$1/result.json"
    sed 's/,"timesMs".*//' "$1/games.jsonl" | sort
}

# Usage: check_shards MATCH_DIR SELFPLAY_DIR, each with two shards.
check_shards() {
    "${match[@]}" --out whole >/dev/null
    "$build/fivefold" report --out merged "$1"/*
    diff <(untimed whole) <(untimed merged)
    for shard in 1 2; do
        "${selfplay[@]}" --shard $shard/2 --out local-$shard >/dev/null
        cmp local-$shard "$2/$shard"
    done
    echo "The shards equal the local runs."
}
