#!/usr/bin/env bash
# Under a Wayland compositor with no screen: a pasted link plays, keys move the hero, and a link is copied.
# shellcheck disable=SC2119
set -euo pipefail
# shellcheck source=tests/smoke/common.sh
source "$(dirname "$0")/common.sh"
unset DISPLAY

printf 'xwayland disable\noutput * resolution 852x480\n' >sway.conf
# Sway refuses to run as root.
as_user=()
((EUID != 0)) || { chown nobody "$home" && as_user=(setpriv --reuid nobody --regid nogroup --clear-groups); }
WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 "${as_user[@]}" sway --config sway.conf &>"$log" &
sleep 2
export WAYLAND_DISPLAY=wayland-1
[[ -S $WAYLAND_DISPLAY ]] || fail "sway did not start"
# The seat has a keyboard only while a virtual one exists.
wtype -s 300000 &

# The game takes keys by their place, and wtype numbers its keys in the order that they are first named.
names=([1]=Escape [29]=Control_L [32]=d [45]=x [46]=c [47]=v)
keymap=()
for code in $(seq 47); do
    keymap+=(-p "${names[code]:-U01$((code + 10))}")
done
keys() {
    wtype "${keymap[@]}" -s 500 "$@" -s 500
}

printf 'M%40sF\n%42s\n' '' '' | tr ' ' - | sed '2y/-/X/' >flat.txt
"$game" run flat.txt --inputs '-*3000' --record idle.ron >/dev/null
"$game" link --replay idle.ron --site https://example.org/ | wl-copy
ALSA_CONFIG_PATH=/dev/null start
await "screen: Title"
sleep 3
keys -P Control_L -k v -p Control_L
await "screen: Watch"
keys -k c
await "The link is copied"
[[ $(wl-paste) == "$("$game" link --replay idle.ron)" ]] || fail "the clipboard does not have the link"
keys -k x -s 500 -P d -s 1000 -p d -k Escape
await paused:
sed -n 's/.*paused: //p' "$log" | jq -e '.x > 20' >/dev/null || fail "the hero should have moved"
echo "Wayland works."
