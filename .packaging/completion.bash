# Bash completion for gridplay. It asks the program, so it knows the puzzles and options that are installed.
# shellcheck shell=bash

# Prints each option of a puzzle as KEY=, and as KEY=VALUE for each value that has a name.
_gridplay_options() {
    local option value values
    "$@" --json 2>/dev/null | grep -o '"key":"[^"]*"\|"values":\[[^]]*\]' | paste - - |
        sed 's/"key"://; s/"values"://; s/[][",]/ /g' | while read -r option values; do
        echo "$option="
        for value in $values; do echo "$option=$value"; done
    done
}

_gridplay() {
    # Split here, because readline would also break a word at "=".
    local line=${COMP_LINE:0:COMP_POINT} words=() command=() folders=() puzzle="" index choices
    read -ra words <<<"$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    local program=${words[0]/#\~/$HOME} word=${words[-1]} flag=${words[-2]}
    for ((index = 1; index < ${#words[@]} - 1; ++index)); do
        case ${words[index - 1]} in
        -p | --puzzle) puzzle=${words[index]} ;;
        --plugin-dir) folders+=(--plugin-dir "${words[index]/#\~/$HOME}") ;;
        *) [[ ${#command[@]} == 0 || ${command[*]} == plugin ]] && [[ ${words[index]} != -* && ${words[index - 1]} != -* ]] &&
            command+=("${words[index]}") ;;
        esac
    done

    case $flag in
    -p | --puzzle) choices=$("$program" list "${folders[@]}" 2>/dev/null | awk 'NR > 1 { print $1 }') ;;
    --resume | --delete | --game)
        local lister=games
        [[ $flag == --game || ${command[*]} == records ]] && lister=records
        choices=$("$program" "$lister" --json 2>/dev/null | grep -o '"id":"[^"]*' | cut -d'"' -f4)
        ;;
    --daily) choices=today ;;
    --kind) choices="moves logic" ;;
    --paper) choices="a4 letter" ;;
    --theme) choices="light dark" ;;
    --option)
        choices=$(_gridplay_options "$program" info "${folders[@]}" -p "$puzzle")
        if [[ $word == *=* ]]; then
            choices=$(awk -F= -v key="${word%%=*}" '$1 == key { print $2 }' <<<"$choices")
            word=${word#*=}
        else
            choices=$(grep '=$' <<<"$choices")
            compopt -o nospace 2>/dev/null
        fi
        ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$program" "${command[@]}" --help | grep -oE '^  (-., |    )--[a-z-]+' | grep -oE -- '--.*')
        elif [[ ${command[*]} == plugin ]]; then
            choices="new check"
        elif [[ ${#command[@]} == 0 && ($flag != -*) ]]; then
            choices="play list info new levels solve hint rate review apply render print games records plugin"
        fi
        ;;
    esac
    # Not compgen -W, which would expand what a plugin chose to call its values.
    COMPREPLY=()
    local choice
    while read -r choice; do
        [[ -n $choice && $choice == "$word"* ]] && COMPREPLY+=("$choice")
    done <<<"${choices// /$'\n'}"
    return 0
}

complete -o default -F _gridplay gridplay
