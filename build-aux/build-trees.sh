# shellcheck shell=bash
# Sourced by the scripts that build. Each job has a build tree of its own, _build-JOB, so that none
# undoes the options of another.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

install_packages() { "$root/build-aux/install-packages" "$@"; }

# quietly COMMAND [ARG...]: shows the output only on failure.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  echo "$output" >&2
  return 1
}

# configure JOB
configure() {
  local tree=$root/_build-$1 setup=(meson setup)
  case $1 in
    run) setup+=(-Dtests=false) ;;
    check) setup+=(-Dwerror=true) ;;
    sanitize) setup+=(-Dwerror=true -Doptimization=1 '-Db_sanitize=address,undefined') ;;
    fuzz)
      setup=(env CC=clang meson setup -Dwerror=true -Doptimization=1 '-Db_sanitize=address,undefined'
        -Db_lundef=false -Dfuzz=true -Dc_args=-fsanitize=fuzzer-no-link)
      ;;
  esac

  # A tree that was moved, left half made or made by another Meson is started afresh.
  if [[ -e $tree/build.ninja ]] && "${setup[@]}" --reconfigure "$tree" "$root" >/dev/null 2>&1; then
    return
  fi
  rm -rf "$tree"
  quietly "${setup[@]}" "$tree" "$root"
}

# build JOB
build() {
  configure "$1" && ninja -C "$root/_build-$1" >&2
}

# copy_source FOLDER: the files as they are now, committed or not, and no build tree.
copy_source() {
  local parts=(LICENSE NEWS README.md meson.build meson_options.txt build-aux data docs po src tests)
  mkdir -p "$1"
  tar -C "$root" --create --exclude=__pycache__ "${parts[@]}" | tar -C "$1" --extract --no-same-owner
}
