# shellcheck shell=sh

build() {
    set -- your_files/*.java
    [ -e "$1" ] || set --
    compile_java Solution.java Pair.java Probe.java Driver.java "$@"
}

version() { javac -version 2>&1 | grep javac; }
