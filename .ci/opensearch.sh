# Source this from bash. It starts OpenSearch on a free loopback port, exports its address as
# LINGO_TEST_OPENSEARCH and defines stop_opensearch. The first run installs it under .ci/work/.

stop_opensearch() {
    if [ -n "${opensearch_pid:-}" ]; then
        kill "$opensearch_pid" 2>/dev/null || true
        wait "$opensearch_pid" 2>/dev/null || true
    fi
    if [ -n "${opensearch_scratch:-}" ]; then rm -rf "$opensearch_scratch"; fi
    unset opensearch_pid opensearch_scratch LINGO_TEST_OPENSEARCH
}

start_opensearch() {
    local prefix home log as_user=()
    prefix="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/work/opensearch"
    if [ ! -x "$prefix/bin/opensearch" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "Installing OpenSearch needs micromamba, which is not on the PATH." >&2
            return 1
        fi
        micromamba create -y -q -p "$prefix" --override-channels -c conda-forge opensearch || return 1
    fi

    # OpenSearch writes to its own folder, so each run gets a fresh copy.
    opensearch_scratch="$(mktemp -d /tmp/lingo-opensearch.XXXXXX)"
    home="$opensearch_scratch/home"
    log="$opensearch_scratch/output.log"
    cp -RL "$prefix/libexec/opensearch" "$home"
    mkdir -p "$home/plugins" "$home/tmp"
    if [ "$(id -u)" = 0 ]; then # it refuses to run as root
        as_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
        if ! "${as_user[@]}" "$prefix/lib/jvm/bin/java" -version >/dev/null 2>&1; then
            cp -a "$prefix" "$opensearch_scratch/prefix" # the checkout is closed to other users
            prefix="$opensearch_scratch/prefix"
        fi
        chown -R nobody "$opensearch_scratch"
    fi

    (
        cd "$home" || exit 1
        export OPENSEARCH_JAVA_HOME="$prefix/lib/jvm" OPENSEARCH_TMPDIR="$home/tmp"
        export OPENSEARCH_JAVA_OPTS="-Xms512m -Xmx512m -XX:TieredStopAtLevel=1"
        exec ${as_user[@]+"${as_user[@]}"} bin/opensearch \
            -Ediscovery.type=single-node -Enetwork.host=127.0.0.1 \
            -Ehttp.port=0 -Etransport.port=0 -Enode.portsfile=true \
            -Ecluster.routing.allocation.disk.threshold_enabled=false
    ) >"$log" 2>&1 </dev/null &
    opensearch_pid=$!

    for _ in $(seq 180); do
        if [ -s "$home/logs/http.ports" ] && grep -q "recovered \[0\] indices" "$log"; then
            LINGO_TEST_OPENSEARCH="http://$(head -n 1 "$home/logs/http.ports")"
            export LINGO_TEST_OPENSEARCH
            return 0
        fi
        kill -0 "$opensearch_pid" 2>/dev/null || break
        sleep 1
    done
    echo "OpenSearch did not start:" >&2
    tail -n 30 "$log" >&2
    stop_opensearch
    return 1
}

start_opensearch
