# Draws performance.svg from times.tsv, both in the current folder.
set terminal svg size 960,380 font "sans-serif,13" background "white"
set output "performance.svg"
set datafile separator tab
stats "times.tsv" using 2 skip 1 nooutput
solvers = STATS_columns - 2

set multiplot layout 1,3
set logscale xy
set xrange [10:10000]
set yrange [0.01:1e7]
set ytics ("0.1 µs" 0.1, "1 µs" 1, "10 µs" 10, "0.1 ms" 100, "1 ms" 1e3, "10 ms" 1e4, "0.1 s" 1e5, "1 s" 1e6) nomirror
set xtics nomirror
unset mxtics
set border 3
set grid linecolor "#cbd5e1" dashtype 1
set xlabel "n"
set style line 1 linecolor "#64748b" linewidth 2 pointtype 4 pointsize 0.6
set style line 2 linecolor "#b45309" linewidth 2 pointtype 8 pointsize 0.7
set style line 3 linecolor "#111827" linewidth 1 dashtype 2 pointtype 0
set style line 4 linecolor "#15803d" linewidth 3 pointtype 7 pointsize 0.6
set style line 5 linecolor "#2563eb" linewidth 2 pointtype 6 pointsize 0.6

do for [family in "scatter rooms halls"] {
    set title family font ",15"
    if (family eq "halls") { set key top left reverse Left samplen 2 } else { unset key }
    plot for [i = 1:solvers] "<grep -E '^(family|".family.")' times.tsv" \
        using 2:(column(i + 2)) with linespoints linestyle i title columnhead(i + 2)
}
unset multiplot
