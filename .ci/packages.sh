# shellcheck shell=bash disable=SC2034
# The Debian packages that the project needs, and how they are installed. Sourced by the scripts.

build_packages=(g++ cmake ninja-build libgif-dev libgl-dev libpulse-dev libsdl2-dev libxcb1-dev qt6-base-dev
    qt6-multimedia-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n qt6-wayland
    fonts-dejavu-core fonts-wqy-microhei)
test_packages=(at-spi2-core dbus-daemon xvfb xdotool x11-utils x11-xkb-utils pulseaudio pulseaudio-utils
    openbox weston)
deb_packages=(dpkg-dev file)
bench_packages=(gnome-nibbles ksnakeduel python3 xauth)
windows_packages=(dpkg-dev g++-mingw-w64-x86-64-posix icoutils librsvg2-bin nsis qt6-base-dev-tools
    qt6-shadertools-dev)
# The two other games are for the tests that import their levels.
ci_packages=(appstream ccache clang-format-16 clang-tidy-22 desktop-file-utils git gnome-nibbles
    libglib2.0-bin lintian mold nsnake python3 shared-mime-info "${deb_packages[@]}")

# Fails if that version of the system's Qt is too old. An empty one is not known yet.
check_qt() {
    [[ -n $1 ]] && dpkg --compare-versions "$1" lt 6.4 || return 0
    cat >&2 <<TEXT
This system has Qt ${1%%[+-]*} and Beansnake needs 6.4 or newer, so nothing is installed.
Debian 12 and Ubuntu 24.04 have that. Or install a newer Qt, with Multimedia, and name its folder:
  CMAKE_PREFIX_PATH=/path/to/qt ./run
TEXT
    return 1
}

offered_qt() {
    apt-cache show --no-all-versions qt6-base-dev 2>/dev/null | sed -n 's/^Version: //p' || true
}

has_own_qt() {
    local prefix prefixes
    IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH-}"
    for prefix in "${prefixes[@]}"; do
        [[ -d $prefix/lib/cmake/Qt6 ]] && return
    done
    return 1
}

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        cat >&2 <<'TEXT'
This system has no apt, so nothing is installed. Beansnake needs:
  a C++20 compiler, CMake 3.22, Ninja, giflib 5, a font with Chinese characters, and
  Qt 6.4 or newer with Widgets, Multimedia, Test, the Linguist tools and Qt's translations.
Gamepads need SDL2, and sound through PulseAudio or PipeWire needs libpulse's headers.
The tests also need Xvfb, xdotool, setxkbmap, Openbox, Weston, D-Bus, Node.js and PulseAudio with pactl and parec.
TEXT
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $package == qt6-* ]] && has_own_qt && continue
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] \
            || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        has_own_qt || check_qt "$(dpkg-query -W -f='${Version}' qt6-base-dev)"
        return
    fi
    has_own_qt || check_qt "$(offered_qt)" || return

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update >&2
    # A fresh system had no lists to ask before.
    has_own_qt || check_qt "$(offered_qt)" || return
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# A Node.js from elsewhere has its own npm, with which Debian's would conflict.
install_web_tools() {
    local packages=(chromium)
    command -v npm >/dev/null || packages+=(nodejs npm)
    install_packages "${packages[@]}"
}
