# shellcheck shell=sh

compile() { with_helpers c exec cc -std=gnu11 -o solution solution.c "$@"; }

build() { with_checks compile -O1 -include supplied.h driver.c; }
build_program() { with_checks compile -O1; }
build_probed() { with_cheap_checks compile -include supplied.h -include watch.h driver.c; }

version() { cc --version; }
