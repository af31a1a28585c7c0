#!/bin/sh
# Prints the versions of javac and java, a line for each, if they differ.
folder_of() { dirname "$(readlink -f "$(command -v "$1")")"; }
[ "$(folder_of javac)" = "$(folder_of java)" ] && exit # which spares starting either
compiler=$(javac -J-XX:-UsePerfData -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
runtime=$(java -XX:-UsePerfData -version 2>&1 | sed -n 's/^[a-z]* version "\([0-9]*\).*/\1/p')
if [ "$compiler" ] && [ "$runtime" ] && [ "$compiler" != "$runtime" ]; then
    printf 'javac %s\njava %s\n' "$compiler" "$runtime"
fi
