#!/usr/bin/env bash
# Tries a job array on a one-node Slurm cluster. It needs root and the package slurm-wlm. Slurm
# listens on every address, so all runs in a network namespace that has loopback alone.
if [ -z "${FIVEFOLD_OWN_NETWORK:-}" ]; then
    FIVEFOLD_OWN_NETWORK=1 exec unshare --net --uts "$0" "$@"
fi
# shellcheck source=tests/match/clusters/common.sh
. "$(dirname "$0")/common.sh"

ip link set lo up
ip address add 127.0.0.2/8 dev lo # With 127.0.0.1 alone, Slurm's look-ups find no IPv4.
hostname localhost

chmod 755 "$scratch"
mungekey --create --keyfile munge.key
munged --foreground --key-file "$scratch/munge.key" --socket "$scratch/munge.socket" \
    --pid-file "$scratch/munge.pid" --seed-file "$scratch/munge.seed" 2>munged.log &
servers+=($!)
await test -S munge.socket

mkdir state spool
export SLURM_CONF=$scratch/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=trial
SlurmctldHost=localhost(127.0.0.1)
AuthInfo=socket=$scratch/munge.socket
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES
END
slurmctld -D 2>slurmctld.log &
servers+=($!)
slurmd -D 2>slurmd.log &
servers+=($!)

node_is_idle() {
    [ "$(sinfo --noheader --format %T 2>/dev/null)" = idle ]
}
await node_is_idle || {
    tail ./*.log
    exit 1
}
sbatch --wait --array=1-2 "$scripts/shard.sbatch" 2 "my match" "${match[@]}"
sbatch --wait --array=1-2 "$scripts/shard.sbatch" 2 games "${selfplay[@]}"
check_shards "my match" games
