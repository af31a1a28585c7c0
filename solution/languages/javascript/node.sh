# shellcheck shell=sh
# What the tools for JavaScript and TypeScript share.

exec_node() { exec node --stack-size=30000 "$@"; }

# npm is slow to ask, and keeps its packages beside node unless it was told otherwise.
npm_has_own_prefix() {
    [ "${npm_config_prefix-}${NPM_CONFIG_PREFIX-}" ] || grep -qs '^ *prefix' ~/.npmrc
}

locate() {
    node=$(node -p process.execPath) && printf '%s\n' "PATH=${node%/*}:$PATH"
    npm_has_own_prefix && root=$(npm root -g --logs-max=0 --no-update-notifier) &&
        printf '%s\n' "NODE_PATH=$root:$NODE_PATH"
}
