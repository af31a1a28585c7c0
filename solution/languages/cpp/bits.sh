#!/bin/sh
# Writes a bits/stdc++.h, for compilers that lack GCC's.
set -eu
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
