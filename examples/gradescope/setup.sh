#!/bin/sh
# Gradescope runs this once, as root. docs/grading.md says how to make the zip that holds it.
set -eu
source=${AUTOGRADER:-/autograder}/source

apt-get update
# Add the tools of any other language that the class may use.
apt-get install -y cmake make gcc g++ default-jdk-headless python3 python3-sortedcontainers
cmake -S "$source" -B "$source/build"
cmake --build "$source/build" --target snakemaze_command
