# fish completion for snakemaze

complete -c snakemaze -l help -d 'Show help'

set -l first complete -c snakemaze -n __fish_use_subcommand -f
$first -l kernels -d 'List the kernels that this CPU can run'
$first -l version -d 'Print the version'
$first -a solve -d 'Print the fewest moves'
$first -a show -d 'Draw a maze and a shortest route'
$first -a verify -d 'Check a route'
$first -a gen -d 'Make mazes, or a test suite'
$first -a judge -d 'Test a LeetCode solution'

set -l solve complete -c snakemaze -n '__fish_seen_subcommand_from solve'
$solve -l route -d 'Also print a shortest route'
$solve -l json -d 'Print a JSON object for each maze'
$solve -l method -xa 'sweep bfs' -d 'Choose the algorithm'
$solve -l strict -d 'Accept only what LeetCode would give'

set -l show complete -c snakemaze -n '__fish_seen_subcommand_from show'
$show -l steps -d 'Also list each move'
$show -l distances -d 'Also list the fewest moves to every pose'
$show -l play -d 'Animate the route'
$show -l svg -d 'Write an SVG picture'

set -l gen complete -c snakemaze -n '__fish_seen_subcommand_from gen'
$gen -l size -x -d 'Rows and columns, as N or RxC'
$gen -l seed -x -d 'Choose the maze'
$gen -l count -x -d 'Make several mazes'
$gen -l kind -xa 'scatter rooms corridor decoy unsolvable' -d 'Choose the kind'
$gen -l rotations -x -d 'Rotations on the best route'
$gen -l format -xa 'json rows pbm' -d 'Choose the spelling'
$gen -l suite -xa '(__fish_complete_directories)' -d 'Write a test suite'
$gen -l force -d 'Let the suite overwrite files'

set -l judge complete -c snakemaze -n '__fish_seen_subcommand_from judge'
$judge -l command -r -d 'Judge a program'
$judge -l json -d 'Print the verdict as JSON'
