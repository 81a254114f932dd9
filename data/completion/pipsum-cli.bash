# shellcheck shell=bash
# Bash completion for pipsum-cli(1). The commands, options and choices are read from its --help.

# _pipsum_cli_help [COMMAND]
_pipsum_cli_help() {
  LC_ALL=C LANGUAGE='' "${words[0]/#\~\//$HOME/}" "$@" --help 2>/dev/null
}

_pipsum_cli_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$*" -- "$cur")
}

_pipsum_cli() {
  local cur prev words cword help options placeholder
  # shellcheck disable=SC2034 # _init_completion sets it
  local split
  _init_completion -s || return

  if ((cword == 1)); then
    _pipsum_cli_offer --help --version \
      "$(_pipsum_cli_help | sed -nE '/^Commands:/,/^$/ s/^  ([a-z]+).*/\1/p')"
    return
  fi

  # A line for each option: its name, then the placeholder of its value if it takes one.
  help=$(_pipsum_cli_help "${words[1]}")
  options=$(sed -nE 's/^  (-., )?(--[a-z-]+( [^ ]+)?).*/\2/p' <<<"$help")
  [[ $prev == -o ]] && prev=--output
  placeholder=$(awk -v name="$prev" '$1 == name { print $2 }' <<<"$options")

  case $placeholder in
    FILE) _filedir ;;
    *'|'*) _pipsum_cli_offer "${placeholder//|/ }" ;;
    '')
      if [[ $cur != -* && $help == *' FILE'@(... | \[)* ]] && ((cword > 2)); then
        _filedir
      else
        _pipsum_cli_offer "$(cut -d ' ' -f 1 <<<"$options")"
      fi
      ;;
  esac
}

complete -F _pipsum_cli pipsum-cli
