# shellcheck shell=sh

stay_offline() {
    export GO111MODULE=on GOENV=off GOPROXY=off GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0
}

# In the sandbox Go's own cache is out of reach, so each build would compile the standard library.
prepare() {
    stay_offline
    # An older Go lacks some of these.
    GOCACHE=$PWD/cache go list -e -export -deps \
        -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' \
        bufio bytes cmp container/heap container/list fmt maps math/rand os/signal runtime/debug \
        slices sort >packages
    grep -q '^packagefile fmt=' packages
}

# Most code needs only the prepared packages, and then no cache that can be written.
build_from_prepared() {
    packages=$SNAKEMAZE_CACHE/packages
    go tool compile -importcfg "$packages" -p main -complete -o main.a solution.go driver.go &&
        go tool link -importcfg "$packages" -o solution main.a
}

build() {
    stay_offline
    if [ "$SNAKEMAZE_CACHE" ]; then
        build_from_prepared >/dev/null 2>&1 && return
        export GOCACHE="$PWD/cache"
        cp -Rs "$SNAKEMAZE_CACHE/cache" . 2>/dev/null
        rm -f cache/trim.txt
    fi
    # Go ignores a go.mod that lies in TMPDIR itself.
    mkdir -p tmp
    export TMPDIR="$PWD/tmp"
    cache=$(go env GOCACHE)
    if [ "$cache" = off ] || ! mkdir -p "$cache" 2>/dev/null || [ ! -w "$cache" ]; then
        export GOCACHE="$PWD/cache"
    fi
    [ -f go.mod ] || go mod init solution 2>/dev/null
    exec go build -gcflags=-e -o solution solution.go driver.go
}

run() { exec ./solution; }

# Debian's root is made of links, so each is named.
locate() { root=$(go env GOROOT) && printf '%s\n' "PATH=$root/bin:$PATH" "$root" "$root"/*; }

version() { go version; }
