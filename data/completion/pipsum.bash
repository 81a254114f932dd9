# shellcheck shell=bash
# Bash completion for pipsum(1). Its operands are rolls, or a lesson file.

_pipsum() {
  local options='--help --help-all --help-gapplication --gapplication-service --version'
  mapfile -t COMPREPLY < <(compgen -W "$options" -- "$2")
  [[ $2 == -* ]] && return
  compopt -o filenames -o plusdirs 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -f -X '!*.pipsum' -- "$2")
}

complete -F _pipsum pipsum
