# shellcheck shell=sh

# conda-forge's kotlinc needs CONDA_PREFIX, which only an activated environment has.
call_kotlinc() { CONDA_PREFIX="$(dirname "$(command -v kotlinc)")/.." kotlinc "$@"; }

# The jar brings Kotlin's own library. Once it is unpacked, Java's driver finds that.
build() {
    export JAVA_OPTS='-Xmx1g -XX:-UsePerfData -XX:TieredStopAtLevel=1'
    call_kotlinc -nowarn -include-runtime -d solution.jar solution.kt Probe.java &&
        jar -J-XX:-UsePerfData xf solution.jar &&
        compile_java Probe.java Driver.java
}

version() { call_kotlinc -version 2>&1 | grep -o 'kotlinc.*'; }
