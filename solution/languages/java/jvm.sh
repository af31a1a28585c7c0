# shellcheck shell=sh
# What the tools for Java and Kotlin share. Without -UsePerfData, each JVM would write to /tmp.

compile_java() {
    exec javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 \
        -Xlint:overrides,fallthrough,empty -Xmaxerrs 999 -cp none -d . "$@"
}

run() {
    exec java -XX:-UsePerfData -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow -Xmn64m -Xmx900m \
        -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp . snakemaze.Driver "$@"
}

locate() {
    home=$(java -XX:-UsePerfData -XshowSettings:properties -version 2>&1 |
        sed -n 's/^ *java.home = //p')
    [ "$home" ] && printf '%s\n' "PATH=$home/bin:$PATH" "JAVA_HOME=$home" "$home"
}

folder_of() { dirname "$(readlink -f "$(command -v "$1")")"; }

compare_versions() {
    [ "$(folder_of javac)" = "$(folder_of java)" ] && return # which spares starting either
    compiler=$(javac -J-XX:-UsePerfData -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
    runtime=$(java -XX:-UsePerfData -version 2>&1 | sed -n 's/^[a-z]* version "\([0-9]*\).*/\1/p')
    if [ "$compiler" ] && [ "$runtime" ] && [ "$compiler" != "$runtime" ]; then
        printf 'javac %s\njava %s\n' "$compiler" "$runtime"
    fi
}
