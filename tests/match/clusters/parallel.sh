#!/usr/bin/env bash
# Tries GNU Parallel against an sshd on loopback, which accepts only a key made for this run.
# shellcheck source=tests/match/clusters/common.sh
. "$(dirname "$0")/common.sh"

ssh-keygen -q -t ed25519 -N '' -f host_key
ssh-keygen -q -t ed25519 -N '' -f user_key
cat >sshd_config <<END
ListenAddress 127.0.0.1
HostKey $scratch/host_key
AuthorizedKeysFile $scratch/user_key.pub
AuthenticationMethods publickey
StrictModes no
PidFile none
SetEnv HOME=$scratch
END
[ "$(id -u)" -ne 0 ] || mkdir -p /run/sshd

for _ in 1 2 3 4 5; do # The port may be taken.
    port=$((20000 + RANDOM % 10000))
    : >sshd.log
    /usr/sbin/sshd -D -f "$scratch/sshd_config" -p $port -E "$scratch/sshd.log" &
    await grep -Eq 'Server listening|Cannot bind' sshd.log
    if grep -q 'Server listening' sshd.log; then
        servers+=($!)
        break
    fi
done
[ ${#servers[@]} -eq 1 ]

echo "worker $(cat host_key.pub)" >known_hosts
cat >ssh_config <<END
HostName 127.0.0.1
Port $port
HostKeyAlias worker
UserKnownHostsFile $scratch/known_hosts
IdentityFile $scratch/user_key
IdentitiesOnly yes
BatchMode yes
KexAlgorithms curve25519-sha256
END

# The worker has a folder of its own, so the shards can arrive here only through ssh.
export PARALLEL_HOME=$scratch PARALLEL_SSH="ssh -F $scratch/ssh_config"
remote=(--sshlogin 2/worker --workdir "$scratch/worker")
"$scripts/parallel.sh" 2 "my match" "${remote[@]}" -- "${match[@]}" >/dev/null
"$scripts/parallel.sh" 2 games "${remote[@]}" -- "${selfplay[@]}" >/dev/null
[ -s "worker/my match/2/games.jsonl" ]
check_shards "my match" games

generation=("$build/fivefold" generation --games 4 --nodes 40 --deep 0 --epochs 0 --match-games 2
    --match-nodes 1)
launch=("$scripts/parallel.sh" 2 "{shards}" "${remote[@]}" --basefile "{network}" --)
"${generation[@]}" --out far --launch "${launch[*]@Q}" >/dev/null
"${generation[@]}" --out near >/dev/null
[ -s worker/far/000.net ]
cmp far/001.games near/001.games
echo "So does a generation's self-play."
