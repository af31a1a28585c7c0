#!/bin/sh
# Builds the solution. With the argument "prepare", it fills a folder of the cache for the sandbox,
# where Go's own cache is out of reach and the standard library would be built anew each time.
export GO111MODULE=on GOENV=off GOPROXY=off GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0

if [ "$1" = prepare ]; then
    # An older Go lacks some of these.
    GOCACHE=$PWD/cache go list -e -export -deps \
        -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' \
        bufio bytes cmp container/heap container/list fmt maps math/rand os/signal runtime/debug \
        slices sort >packages
    exec grep -q '^packagefile fmt=' packages
fi

if [ "$SNAKEMAZE_CACHE" ]; then
    # Most code needs only those packages, and then no cache that can be written.
    packages=$SNAKEMAZE_CACHE/packages
    go tool compile -importcfg "$packages" -p main -complete -o main.a solution.go driver.go \
        >/dev/null 2>&1 &&
        go tool link -importcfg "$packages" -o solution main.a >/dev/null 2>&1 &&
        exit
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
