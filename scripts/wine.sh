#!/usr/bin/env bash
# Runs Windows' own Python and wheels under Wine, on a virtual screen and in a network namespace with no way out.
#
#     scripts/wine.sh short          the short run that CI makes, in tests/windows
#     scripts/wine.sh test [ARGS]    the tests, with pytest's arguments
#     scripts/wine.sh standalone     builds dist/Menagerie-Windows-AMD64.zip, and plays it with no Python
#     scripts/wine.sh python ARGS    anything else
#
# Needs Debian's wine, wine64, xvfb, xdotool, openbox and iproute2, and micromamba. The rest goes in build/wine.
set -euo pipefail
cd "$(dirname "$0")/.."
work=${MENAGERIE_WINE:-$PWD/build/wine}
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
unset PYTHONDONTWRITEBYTECODE PYTHONPYCACHEPREFIX PYTHONPATH

install() {
    cmp -s requirements.txt "$work/installed" && return
    rm -rf "$work/python" "$work/wheels"
    micromamba create --quiet --yes --prefix "$work/python" --platform win-64 --channel conda-forge python=3.11
    rm -r "$work/python/lib"  # Packages laid out for Linux, in a folder that Windows could not tell from Lib.
    # pip reads the requirements as for Linux, and so misses what only Windows needs.
    local windows=(-qq --platform win_amd64 --python-version 3.11 --only-binary :all: colorama)
    python3 -m pip download --dest "$work/wheels" "${windows[@]}" -r requirements.txt pytest pytest-xdist hypothesis
    python3 -m pip install --target "$work/python/Lib/site-packages" --no-compile --no-deps \
        --root-user-action ignore "${windows[@]}" --no-index --find-links "$work/wheels" "$work"/wheels/*.whl
    python3 -m pip download --dest "$work/wheels" "${windows[@]}" 'pyinstaller<7' pillow pefile pywin32-ctypes
    cp requirements.txt "$work/installed"
}

if [[ -z ${MENAGERIE_IN_NAMESPACE:-} ]]; then
    mkdir -p "$WINEPREFIX"
    exec 9>"$work/lock"
    flock 9
    install
    # Whatever is still running at the end goes with the namespace.
    MENAGERIE_IN_NAMESPACE=1 exec unshare --map-root-user --net --pid --fork --kill-child --mount-proc \
        bash scripts/wine.sh "$@"
fi

ip link set lo up
# It listens only on an abstract socket, which belongs to the namespace.
read -r number < <(Xvfb -displayfd 1 -nolisten unix -nolisten tcp -noreset -screen 0 1920x1080x24 2>/dev/null)
export DISPLAY=:$number
wineserver --persistent
trap 'wineserver --kill; wineserver --wait' EXIT
[[ -d $WINEPREFIX/drive_c ]] || wine winecfg -v win10 2>/dev/null
# Under Wine 8, Python does not start if a standard stream is a file.
python() { : | wine "$work/python/python.exe" "$@" > >(cat) 2>&1; }

case ${1:-} in
test) python -m pytest "${@:2}" ;;
python) python "${@:2}" ;;
*) sed -n '2,9s/^# \?//p' scripts/wine.sh >&2; exit 2 ;;
esac
