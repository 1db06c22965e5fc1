# shellcheck shell=bash
# What every build and package must do. Sourced by CI steps, after .ci/common.sh.

NATIVE_TOOL=$PWD/build/release/fivefold

# Usage: engine_plays COMMAND
# The engine plays itself at both games, in an empty folder, under the native build's referee.
engine_plays() {
    local game
    for game in gomoku tiles; do
        env -C "$(mktemp -d -p "$SCRATCH")" "$NATIVE_TOOL" match --game $game \
            --engine "$1 --game $game" --engine "$1 --game $game" \
            --games 2 --nodes 2000 --start-ms 60000 --json >"$SCRATCH/match.json" 2>"$SCRATCH/log" ||
            fail "No match of $game with $1: $(cat "$SCRATCH/log")"
        jq -e '.complete and .games == 2 and .moves >= 8 and all(.engines[]; .forfeits == 0)' \
            "$SCRATCH/match.json" >/dev/null ||
            fail "$1 did not play whole games of $game: $(cat "$SCRATCH/match.json")"
    done
}

# Usage: tool_plays COMMAND...
# The command, which takes the options of `fivefold play`, shows a game to its end.
tool_plays() {
    quietly "$@" --watch --nodes 1000
    grep -Eq ' wins: |^Draw: ' "$SCRATCH/log" || fail "$* did not finish a game"
}

# Usage: programs_play FOLDER
programs_play() {
    tool_plays env -C "$SCRATCH" "$1/fivefold" play
    engine_plays "$1/pbrain-fivefold"
}

# Prints what a bench command found and how many nodes it took, without the speed.
bench_result() {
    "$@" | tr -d '\r' | sed -E 's/ [0-9]+ nps$//'
}

# Usage: same_bench ENGINE...
# In both games, the engine finds the native build's moves and scores, with the same node counts.
same_bench() {
    local game native other
    for game in gomoku tiles; do
        native=$(bench_result "$NATIVE_TOOL" bench --game $game)
        other=$(bench_result "$@" --bench --game $game)
        grep -Eq '^[1-9][0-9]* nodes$' <<<"$native" || fail "The $game bench gave no node count"
        diff <(echo "$native") <(echo "$other") || fail "The $game bench differs under $*"
        echo "$game: ${native##*$'\n'} under $*"
    done
}
