# shellcheck shell=bash
# Bash completion for pipsum(1). Its operands are rolls, so no files are offered.

_pipsum() {
  local options='--help --help-all --help-gapplication --gapplication-service --version'
  mapfile -t COMPREPLY < <(compgen -W "$options" -- "$2")
}

complete -F _pipsum pipsum
