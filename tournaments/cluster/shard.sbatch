#!/bin/sh
# Runs one shard of a match or of self-play as a task of a Slurm job array.
#SBATCH --job-name=fivefold
#SBATCH --requeue
set -eu

if [ $# -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
    echo "Usage: sbatch --array=1-SHARDS shard.sbatch SHARDS DIR fivefold match|selfplay ..." >&2
    exit 2
fi
shards=$1
folder=$2
shift 2
mkdir -p -- "$folder"
exec "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$folder/$SLURM_ARRAY_TASK_ID"
