# shellcheck shell=sh

python=${SNAKEMAZE_TOOL:-python3}

build() { exec "$python" -B check.py >interpreter; }

run() {
    read -r python <interpreter
    # A fixed seed for hashes keeps the order of a set of strings, and so the verdict, the same.
    export PYTHONHASHSEED=0 PYTHONUTF8=1
    exec "$python" -B driver.py "$@"
}

locate() {
    "$python" -c '
import os, site, sys
print("PATH=" + os.path.dirname(sys.executable) + ":" + os.environ["PATH"])
print("PYTHONUSERBASE=" + site.getuserbase())
print(*sys.path, sep="\n")'
}

version() { "$python" --version; }

find_version() {
    series=$(echo "$1" | cut -d. -f1,2)
    where='import sys; assert sys.version_info >= (3, 9); print(sys.executable)'
    if_right="import sys; assert sys.version.startswith('$series.'); $where"
    # The usual one comes first, since it may be a virtual environment's, with its packages.
    python3 -c "$if_right" ||
        PYENV_VERSION=$1 python3 -c "$if_right" ||
        "python$series" -c "$where"
} 2>/dev/null
