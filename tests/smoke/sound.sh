#!/usr/bin/env bash
# Records the game through PulseAudio: a key's delay to its sound, and what happens when the device goes.
set -euo pipefail
# shellcheck source=tests/smoke/common.sh
source "$(dirname "$0")/common.sh"

# PulseAudio would otherwise start a session bus, which outlives the test.
export HOME=$home DBUS_SESSION_BUS_ADDRESS=disabled:
start_pulse() {
    pulseaudio -n --exit-idle-time=-1 -L module-native-protocol-unix -L 'module-null-sink sink_name=speakers rate=48000 norewinds=1' \
        -L 'module-null-sink sink_name=headset rate=48000 norewinds=1' &>/dev/null &
    server=$!
    sleep 2
}
start_pulse
pactl set-default-sink headset
echo 'pcm.!default pulse' >.asoundrc
mkdir super-plumber
echo '(version: 1, music: 0, vsync: false)' >super-plumber/settings.ron
printf 'M%40sF\n%42s\n' '' '' | tr ' ' - | sed '2y/-/X/' >flat.txt

openbox &>/dev/null &
sleep 1
start play flat.txt
await "screen: Play"
timeout 60 xdotool search --sync --onlyvisible --name 'Super Plumber' windowactivate --sync windowsize 426 240
sleep 3

# Jumps this many times, and prints the milliseconds from each key to the first sound in a sink.
delays() {
    parec --device "$1.monitor" --format s16le --channels 1 --rate 48000 --latency-msec 2 >sound.raw &
    local recorder=$! size
    sleep 2
    for _ in $(seq "$2"); do
        xdotool keydown --delay 0 z
        size=$(stat -c %s sound.raw)
        xdotool sleep 0.1 keyup z sleep 1.2
        od -An -v -td2 -w2 -j $((size / 2 * 2)) sound.raw | awk '!found && ($1 > 200 || $1 < -200) { print int(NR / 48); found = 1 }'
    done
    kill "$recorder"
}

measured=$(delays headset 11 | sort -n | xargs)
[[ $(wc -w <<<"$measured") == 11 ]] || fail "not every jump was heard: $measured"
echo "Milliseconds from a key to its sound: $measured"

pactl unload-module "$(pactl list short modules | awk '/headset/ { print $1 }')"
[[ -n $(delays speakers 1) ]] || fail "the sound did not move when the headset went"

kill "$server"
wait "$server" || true
start_pulse
pactl set-default-sink headset
sleep 5
[[ -n $(delays headset 1) ]] || fail "the sound did not come back with the device"
grep 'sound: ' "$log"
echo "The sound works."
