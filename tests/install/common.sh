# shellcheck shell=bash
# Sourced by the scripts that use an installed Pipsum.

# shellcheck source=build-aux/build-trees.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../build-aux/build-trees.sh"

# use_prefix PREFIX: runs the desktop tests on it. A PREFIX outside /usr counts as the user's ~/.local.
use_prefix() {
  local data_home=()
  [[ $1 == /usr || $1 == /usr/* ]] || data_home=("XDG_DATA_HOME=$1/share")
  WD_A11Y=1 WD_SETTINGS=keyfile "$root/build-aux/with-display" \
    env "${data_home[@]}" LANGUAGE= LC_ALL=C.UTF-8 \
    /usr/bin/python3 -B "$root/tests/install/use_prefix.py" "$1"
}
