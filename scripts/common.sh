# shellcheck shell=bash
# What the scripts share. Each says what it installs before it does.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
PATH="$PATH:$HOME/.cargo/bin"

# Installs whichever of these Debian packages are missing. Other systems are told what to look for.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "If this fails, install your system's equivalents of: $*"
        return 0
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_rust() {
    local wanted found
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
    if [[ -n $found ]] && printf '%s\n' "$wanted" "$found" | sort -CV; then
        return 0
    fi
    echo "Installing Rust $wanted with rustup, under $HOME/.cargo and $HOME/.rustup"
    PATH="$HOME/.cargo/bin:$PATH"
    if ! command -v rustup >/dev/null; then
        need_packages curl ca-certificates
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
    fi
    rustup toolchain install --no-self-update "$wanted"
    export RUSTUP_TOOLCHAIN=$wanted
}

need_to_build() {
    need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
    need_rust
}

need_to_play() {
    need_packages libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1
}

need_to_browse() {
    need_packages chromium
    command -v npm >/dev/null || need_packages nodejs npm
    echo "Installing the browser test's packages with npm, under web/node_modules"
    npm --prefix web ci --no-audit --no-fund
    CHROMIUM=${CHROMIUM:-$(command -v chromium)}
    export CHROMIUM
}
