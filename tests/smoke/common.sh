# shellcheck shell=bash
# What the tests of the real program share: a home of its own, and its log.

game=$1
home=$(mktemp -d)
log=$home/log
trap 'jobs -p | xargs -r kill 2>/dev/null; wait; sleep 1; rm -rf "$home"' EXIT
export XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home XDG_CACHE_HOME=$home XDG_CONFIG_HOME=$home NO_COLOR=1
export RUST_LOG=error,super_plumber=info
unset WAYLAND_DISPLAY
cd "$home" || exit

fail() {
    cat "$log"
    echo "FAILED: $1"
    exit 1
}

# Waits until the log has this many lines that match.
await() {
    for _ in $(seq 600); do
        (($(grep -c "$1" "$log") >= ${2:-1})) && return
        sleep 0.1
    done
    fail "the log never had '$1'"
}

# Starts the game with any arguments, and leaves its process id in `player`.
start() {
    "$game" "$@" &>"$log" &
    # shellcheck disable=SC2034
    player=$!
}
