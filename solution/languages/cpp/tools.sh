# shellcheck shell=sh
# A compiler takes HEADER.gch in place of HEADER, if it was made with the same flags. The functions
# named "prepare" make those in the cache.

prepared=${SNAKEMAZE_CACHE:-.}

# For compilers that lack GCC's bits/stdc++.h.
write_bits() {
    mkdir -p bits
    for name in algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono \
        cinttypes climits cmath compare complex concepts cstdarg cstddef cstdint cstdio \
        cstdlib cstring ctime deque exception forward_list fstream functional \
        initializer_list iomanip iostream iterator limits list map memory mutex numbers \
        numeric optional queue random ranges regex set span sstream stack stdexcept string \
        string_view thread tuple type_traits unordered_map unordered_set utility valarray \
        variant vector version format print; do
        printf '#if __has_include(<%s>)\n#include <%s>\n#endif\n' "$name" "$name"
    done >bits/stdc++.h
}

# With -idirafter, our bits/stdc++.h is found only where the compiler has none.
compile() { exec c++ -std=c++2b -idirafter "$prepared" "$@"; }
precompile() { compile -x c++-header "$@"; }
make_driver() { write_bits && cc -O1 -c -x c++ driver.c; }

# link_with HEADER FLAGS...
link_with() {
    header=$1
    shift
    [ "$prepared" != . ] || make_driver || return
    with_helpers cpp compile "$@" -o solution -include "$prepared/$header" solution.cpp \
        "$prepared/driver.o"
}

prepare() { make_driver && with_checks precompile -Og -o supplied.hpp.gch supplied.hpp; }
build() { with_checks link_with supplied.hpp -Og; }

prepare_probed() { make_driver && with_cheap_checks precompile -o probe.hpp.gch probe.hpp; }
# A batch may have hundreds of long errors. This keeps their places, and any word of a bad
# precompiled header or a full disk, which the judge must not blame on a variant.
build_probed() {
    with_cheap_checks link_with probe.hpp 2>&1 |
        grep -oE '^solution.cpp:.*(error|from here)|PCH|\.gch|[Pp]recompiled|No space.*|Disk quota.*' |
        cut -c1-70
    test -f solution
}

# A program includes what it likes. GCC looks for bits/stdc++.h.gch wherever it looks for that.
prepare_program() {
    write_bits && mkdir -p gch/bits && echo '#include <bits/stdc++.h>' >all.hpp &&
        with_checks precompile -Og -o gch/bits/stdc++.h.gch all.hpp
}
build_program() {
    write_bits && with_checks with_helpers cpp compile -Og -I "$prepared/gch" -o solution solution.cpp
}

version() { c++ --version; }
