#!/usr/bin/env bash
# Goes from the title into 1-1, moves one hero and then two, and closes the window. `scripts/test-window` gives it a display.
# shellcheck disable=SC2119
set -euo pipefail

# shellcheck source=tests/smoke/common.sh
source "$(dirname "$0")/common.sh"

# Pauses for the nth time, requires something of the status that is logged, and resumes.
require() {
    xdotool key Escape
    await paused: "$1"
    sed -n 's/.*paused: //p' "$log" | tail -1 | jq -e "$2" >/dev/null || fail "expected $2"
    sleep 0.5
    xdotool key Escape
}

status=0
VK_DRIVER_FILES=/none VK_ICD_FILENAMES=/none WGPU_BACKEND=vulkan timeout 60 "$game" 2>"$log" || status=$?
if ((status != 2)) || ! grep -q "needs a graphics driver" "$log" || grep -q panicked "$log"; then
    fail "with no GPU it should say so"
fi

openbox &>/dev/null &
sleep 1
# No sound card is to be found with this configuration.
ALSA_CONFIG_PATH=/dev/null start
await "screen: Title"
window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Super Plumber')
timeout 60 xdotool windowactivate --sync "$window"
sleep 2
for step in Return:Slots Return:Story Escape:Map Return:Play; do
    xdotool key "${step%:*}"
    await "screen: ${step#*:}"
    sleep 0.5
done

sleep 2
require 1 '.tick > 20 and .x < 100'
xdotool keydown Right keydown x sleep 1.2 keyup x keyup Right
require 2 '.x > 100 and .outcome == "playing"'

# Back from the first step, a second player joins on the right half of the keyboard, and they go opposite ways at once.
xdotool keydown Left sleep 1.2 keyup Left key l sleep 4
require 3 '.outcome == "playing"'
xdotool keydown a keydown Right sleep 1 keyup a keyup Right sleep 1
require 4 '.outcome == "playing"'
await heroes: 4
sed -n 's/.*heroes: //p' "$log" | tail -2 | jq -es '.[1][0] < .[0][0] - 8 and .[1][1] > .[0][1] + 4' >/dev/null ||
    fail "two heroes should have moved apart"

xdotool key alt+F4
timeout 30 tail --pid "$player" -f /dev/null || fail "the window did not close"
wait "$player" || fail "closing the window gave status $?"
! grep -E 'ERROR|panicked' "$log" || fail "an error was logged"
"$game" run --replay "$home/super-plumber/replays/last.ron" || fail "the attempt's replay does not verify"
grep -q 'level: "1-1"' "$home/super-plumber/saves/slot-1.ron" || fail "the game was not saved"

# At 150%, three times the view is higher than this screen.
WINIT_X11_SCALE_FACTOR=1.5 ALSA_CONFIG_PATH=/dev/null start
await "screen: Title"
sleep 2
eval "$(timeout 60 xdotool search --sync --onlyvisible --name 'Super Plumber' getwindowgeometry --shell)"
((Y + HEIGHT <= 860 && WIDTH <= 1400)) || fail "the first window, $WIDTH by $HEIGHT at $Y, does not fit the screen"
echo "The window works."
