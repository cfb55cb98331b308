#!/usr/bin/env bash
# Runs Windows' own Python and wheels under Wine, on a virtual screen and in a network namespace with no way out.
#
#     scripts/wine.sh short [ARGS]   the short run that CI makes, in tests/windows
#     scripts/wine.sh test [ARGS]    the other tests; any arguments go to pytest
#     scripts/wine.sh standalone     builds dist/Menagerie-Windows-AMD64.zip, and plays it with no Python
#     scripts/wine.sh python ARGS    anything else
#
# Needs micromamba, and from Debian: wine wine64 iproute2 xvfb xdotool openbox wmctrl x11-utils x11-xkb-utils
# binutils-mingw-w64-x86-64. The rest is installed in build/wine, or in the folder MENAGERIE_WINE.
set -euo pipefail
cd "$(dirname "$0")/.."
work=${MENAGERIE_WINE:-$PWD/build/wine}
export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine 8's XInput can be unloaded while its own thread still runs, which crashes a program as it quits.
# Without the debugger, a program that crashes ends instead of waiting on a dialog.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,xinput1_4,xinput1_3,xinput9_1_0,winedbg.exe="
export WINDOWS_PYTHON=$work/python/python.exe PIP_DISABLE_PIP_VERSION_CHECK=1
unset PYTHONDONTWRITEBYTECODE PYTHONPYCACHEPREFIX PYTHONPATH

pip() { "$work/linux/bin/pip" -qq "$@"; }

install() {
    cmp -s requirements.txt "$work/installed" && return
    local wanted=(-r requirements.txt pytest pytest-xdist hypothesis zxing-cpp)
    local windows=(--platform win_amd64 --python-version 3.11 --only-binary :all:)
    rm -rf "$work"/{linux,python,wheels}
    python3 -m venv "$work/linux"
    pip install --no-compile "${wanted[@]}"
    micromamba create --quiet --yes --prefix "$work/python" --platform win-64 --channel conda-forge python=3.11
    rm -r "$work/python/lib"  # Packages laid out for Linux, in a folder that Windows could not tell from Lib.
    # pip reads the requirements as for Linux, so what only Windows needs is named here.
    pip download --dest "$work/wheels" "${windows[@]}" "${wanted[@]}" colorama
    pip install --target "$work/python/Lib/site-packages" --no-compile --no-deps "${windows[@]}" "$work"/wheels/*.whl
    pip download --dest "$work/wheels" "${windows[@]}" 'pyinstaller<7' pillow pefile pywin32-ctypes
    cp requirements.txt "$work/installed"
}

if [[ ! ${1:-} =~ ^(short|test|standalone|python)$ ]]; then
    sed -n '2,10s/^# \?//p' scripts/wine.sh >&2
    exit 2
fi

if [[ -z ${MENAGERIE_IN_NAMESPACE:-} ]]; then
    mkdir -p "$WINEPREFIX"
    exec 9>"$work/lock"
    flock 9
    install
    # Whatever is still running at the end goes with the namespace.
    MENAGERIE_IN_NAMESPACE=1 exec unshare --map-root-user --net --pid --fork --kill-child --mount-proc \
        bash scripts/wine.sh "$@"
fi

# A home network, with nobody else on it.
ip link set lo up
ip link add eth0 type veth peer name nowhere
ip address add 10.77.9.2/24 broadcast + dev eth0
ip link set eth0 up
ip link set nowhere up
ip route add default via 10.77.9.1
# It listens only on an abstract socket, which belongs to the namespace.
read -r number < <(Xvfb -displayfd 1 -nolisten unix -nolisten tcp -noreset -screen 0 1600x1000x24 2>/dev/null)
export DISPLAY=:$number
wineserver --persistent
trap 'wineserver --kill; wineserver --wait' EXIT
wine winecfg -v win10 >/dev/null 2>&1
# Windows 10 has this library and Wine 8 does not. cryptography needs its one function, for random bytes.
printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/random.def"
x86_64-w64-mingw32-ld --shared --entry 0 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$work/random.def"

# Under Wine 8, Python does not start if a standard stream is a file.
python() { : | wine "$WINDOWS_PYTHON" "$@" > >(cat) 2>&1; }
from_linux() { "$work/linux/bin/python" -m pytest -q -rs -p no:cacheprovider "$@"; }

case $1 in
short)
    python -m pytest -q -rs -p no:cacheprovider tests/windows/test_system.py
    from_linux tests/windows/test_programs.py "${@:2}"
    ;;
test)
    # These drive Linux's own programs: browsers, git, namespaces and X.
    python -m pytest --ignore tests/desktop --ignore tests/phones "${@:2}"
    ;;
standalone)
    # conda keeps Python's libraries in a folder of their own, which PyInstaller finds by the path.
    WINEPATH=$(winepath -w "$work/python/Library/bin") PIP_NO_INDEX=1 PIP_FIND_LINKS=$(winepath -w "$work/wheels") \
        python scripts/build_standalone.py
    from_linux tests/windows/test_standalone.py
    ;;
python) python "${@:2}" ;;
esac
