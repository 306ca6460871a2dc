# Source this from bash. `start_server opensearch` and `start_server solr` each start a stock server
# on a free loopback port and export its address, as LINGO_TEST_OPENSEARCH or LINGO_TEST_SOLR.
# `stop_server` stops it. One runs at a time, and the first run installs it under .ci/work/.

servers_work="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/work"

# Each takes a port, and runs in a fresh copy of the server's folder.
run_opensearch() {
    mkdir -p plugins tmp
    export OPENSEARCH_JAVA_HOME=$JAVA_HOME OPENSEARCH_TMPDIR=$PWD/tmp
    export OPENSEARCH_JAVA_OPTS="-Xms512m -Xmx512m -XX:TieredStopAtLevel=1"
    exec bin/opensearch -Ediscovery.type=single-node -Enetwork.host=127.0.0.1 \
        -Ehttp.port="$1" -Etransport.port=0 -Ecluster.routing.allocation.disk.threshold_enabled=false
}

run_solr() {
    export SOLR_JAVA_HOME=$JAVA_HOME SOLR_OPTS=-XX:TieredStopAtLevel=1 SOLR_ULIMIT_CHECKS=false
    exec bin/solr start --foreground --host 127.0.0.1 --port "$1"
}

# Solr also listens 1000 below its port, and 1000 above.
free_port() {
    python3 - <<'PYTHON'
import contextlib, random, socket
while True:
    port = random.randrange(20_000, 30_000)
    with contextlib.suppress(OSError):
        for step in (-1000, 0, 1000):
            socket.create_server(("127.0.0.1", port + step)).close()
        print(port)
        break
PYTHON
}

stop_server() {
    if [ -n "${server_pid:-}" ]; then
        kill "$server_pid" 2>/dev/null || true
        wait "$server_pid" 2>/dev/null || true
    fi
    if [ -n "${server_scratch:-}" ]; then rm -rf "$server_scratch"; fi
    unset server_pid server_scratch LINGO_TEST_OPENSEARCH LINGO_TEST_SOLR
}

start_server() {
    local package ready prefix port as_user=()
    case $1 in
    opensearch) package=opensearch ready=_cat/indices ;;
    solr) package=apache-solr ready="solr/admin/collections?action=LIST" ;;
    *) echo "Usage: start_server opensearch|solr" >&2 && return 1 ;;
    esac
    stop_server
    prefix=$servers_work/$package
    [ -x "$prefix/bin/$1" ] ||
        micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$package" || return 1

    server_scratch=$(mktemp -d "/tmp/lingo-$1.XXXXXX")
    cp -RL "$prefix/libexec/$package" "$server_scratch/home" # a server writes to its own folder
    if [ "$(id -u)" = 0 ]; then # neither runs as root
        as_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
        if ! "${as_user[@]}" "$prefix/lib/jvm/bin/java" -version >/dev/null 2>&1; then
            cp -a "$prefix" "$server_scratch/prefix" # the checkout is closed to other users
            prefix=$server_scratch/prefix
        fi
        chown -R nobody "$server_scratch"
    fi

    port=$(free_port)
    (
        cd "$server_scratch/home" && export JAVA_HOME=$prefix/lib/jvm && export -f "run_$1" &&
            exec ${as_user[@]+"${as_user[@]}"} bash -c "run_$1 $port"
    ) >"$server_scratch/log" 2>&1 </dev/null &
    server_pid=$!

    for _ in $(seq 180); do
        if no_proxy=127.0.0.1 python3 -c 'import sys, urllib.request as r; r.urlopen(sys.argv[1], timeout=5)' \
            "http://127.0.0.1:$port/$ready" 2>/dev/null; then
            export "LINGO_TEST_${1^^}=http://127.0.0.1:$port"
            return 0
        fi
        kill -0 "$server_pid" 2>/dev/null || break
        sleep 1
    done
    echo "$1 did not start:" >&2
    tail -n 30 "$server_scratch/log" >&2
    stop_server
    return 1
}
