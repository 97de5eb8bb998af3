# shellcheck shell=bash
# Completes gynseg's commands and options from its own help, and anything else as a file.
_gynseg() {
    local word help commands=() current=${COMP_WORDS[COMP_CWORD]}
    local names='/^SUBCOMMANDS:/,$ s/^  \([a-z][a-z-]*\).*/\1/p'
    help=$("${COMP_WORDS[0]}" --help)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        sed -n "$names" <<<"$help" | grep -qxF -- "$word" || break
        commands+=("$word")
        help=$("${COMP_WORDS[0]}" "${commands[@]}" --help)
    done
    if [[ $current == -* ]]; then
        word=$(grep -oE -- '--[a-z][a-z0-9-]*' <<<"$help" | sort -u)
    else
        word=$(sed -n "$names" <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$word" -- "$current")
}
complete -o default -F _gynseg gynseg
