# shellcheck shell=sh

run() { exec_node driver.cjs solution.cjs "$@"; }

version() { echo "Node.js $(node --version)"; }
