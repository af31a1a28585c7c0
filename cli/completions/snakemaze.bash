# bash completion for snakemaze

_snakemaze() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=
    # bash splits --kind=rooms into three words.
    [[ $current == = ]] && current=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    --method) choices='sweep bfs' ;;
    --kind) choices='scatter rooms corridor decoy unsolvable' ;;
    --layout) choices='oj contest leetgo' ;;
    --repair) choices='fix line off' ;;
    --lang) choices=$("${COMP_WORDS[0]}" judge --languages 2>/dev/null) ;;
    --format)
        choices='json contest'
        [[ ${COMP_WORDS[1]} == gen ]] && choices+=' rows pbm'
        ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices='solve show verify gen judge grade --kernels --version --help'
        elif [[ $current == -* ]]; then
            case ${COMP_WORDS[1]} in
            solve) choices='--route --json --method --strict' ;;
            show) choices='--steps --distances --play --svg --puzzle' ;;
            gen) choices='--size --seed --count --kind --rotations --format --suite --layout --force' ;;
            judge) choices='--lang --maze --thorough --time-limit --repair --sandbox --no-sandbox --command --format --json --csv --languages' ;;
            grade) choices='--out --points --title --late-penalty --include-flagged --worksheet --json --no-sandbox --force' ;;
            esac
            choices+=' --help'
        fi
        ;;
    esac
    # shellcheck disable=SC2207 # macOS's bash has no mapfile, and no choice holds a space
    COMPREPLY=($(compgen -W "$choices" -- "$current"))
}

complete -o default -F _snakemaze snakemaze
