#compdef snakemaze

local context state state_descr line help='--help[show help]'
typeset -A opt_args

_arguments -C $help \
    '--kernels[list the kernels that this CPU can run]' \
    '--version[print the version]' \
    '1:command:(solve show verify gen judge grade)' \
    '*::argument:->arguments' && return

case $words[1] in
solve)
    _arguments $help '*:maze file:_files' \
        '--route[also print a shortest route]' \
        '--json[print a JSON object for each maze]' \
        '--method=[choose the algorithm]:method:(sweep bfs)' \
        '--strict[accept only what LeetCode would give]'
    ;;
show)
    _arguments $help '1:maze file:_files' \
        '--steps[also list each move]' \
        '--distances[also give the fewest moves to every pose]' \
        '--play[animate the route]' \
        '--svg[write an SVG picture]' \
        '--puzzle[draw the maze without its answer]'
    ;;
verify)
    _arguments $help '1:maze file:_files' '2:route:_files'
    ;;
gen)
    _arguments $help \
        '--size=[rows and columns]:N or RxC:' \
        '--seed=[choose the maze]:seed:' \
        '--count=[make several mazes]:count:' \
        '--kind=[choose the kind]:kind:(scatter rooms corridor decoy unsolvable)' \
        '--rotations=[rotations on the best route]:rotations:' \
        '--format=[choose the spelling]:format:(json rows contest pbm)' \
        '--suite=[write a test suite]:folder:_files -/' \
        '--layout=[write the suite for one judge]:layout:(oj contest leetgo)' \
        '--force[let the suite overwrite files]'
    ;;
judge)
    _arguments $help '*:solution:_files' \
        '--lang=[name the language]:language:{compadd -- $(snakemaze judge --languages 2>/dev/null)}' \
        '--languages[list the languages]' \
        '--maze=[run only this maze]:maze:_files' \
        '--thorough[add every 4 x 4 maze]' \
        '--time-limit=[seconds of CPU time for one maze]:seconds:' \
        '--repair=[what to show of a repair]:how:(fix line off)' \
        '--sandbox[stop if the code cannot be contained]' \
        '--no-sandbox[run the code with your rights]' \
        '--format=[what the command reads]:format:(json contest)' \
        '--csv[print the scores for a spreadsheet]' \
        '--command=[judge a program]:command:_cmdstring' \
        '--json[print the verdict as JSON]'
    ;;
grade)
    _arguments $help '1:download:_files' \
        '--out=[where the results go]:folder:_files -/' \
        '--points=[the top grade]:points:' \
        '--title=[the name of the assignment]:title:' \
        '--late-penalty=[the percentage to take off late work]:percent:' \
        '--include-flagged[hand out flagged grades without a decision]' \
        '--worksheet=[the Moodle worksheet to fill in]:worksheet:_files' \
        '--json[print a JSON object for each student]' \
        '--no-sandbox[run the code with your rights]' \
        '--force[judge everyone again]'
    ;;
esac
