#!/usr/bin/env bash
# Runs the shards of a match or of self-play through GNU Parallel, and brings them back to DIR.
set -euo pipefail

usage() {
    echo "Usage: $0 SHARDS DIR [PARALLEL_OPTION...] -- fivefold match|selfplay [OPTION...]" >&2
    exit 2
}

[[ $# -ge 2 && $1 =~ ^[1-9][0-9]*$ ]] || usage
shards=$1
folder=$2
shift 2
options=()
while [[ $# -gt 0 && $1 != -- ]]; do
    options+=("$1")
    shift
done
[[ $# -ge 2 ]] || usage
shift

# As an argument, the command is safe from Parallel's replacement of {} and its like.
command="mkdir -p -- ${folder@Q} && ${*@Q} --out ${folder@Q}"
seq "$shards" | parallel --line-buffer --tagstring "shard {1}:" --return '{3}/{1}' "${options[@]}" \
    "eval {2}/{1} --shard {1}/$shards" :::: - ::: "$command" ::: "$folder"
