#!/bin/sh
# Prints the path of an interpreter for the version in $1, such as 3.12.1, if there is one.
series=$(echo "$1" | cut -d. -f1,2)
where='import sys; assert sys.version_info >= (3, 9); print(sys.executable)'
if_right="import sys; assert sys.version.startswith('$series.'); $where"
{
    # The usual one comes first, since it may be a virtual environment's, with its packages.
    python3 -c "$if_right" ||
        PYENV_VERSION=$1 python3 -c "$if_right" ||
        "python$series" -c "$where"
} 2>/dev/null
