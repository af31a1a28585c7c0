#!/bin/sh
# Calls the SDK's compiler itself. `dotnet build` is slower, and may want the network.
set -eu

# The last line of a list such as "10.0.401 [/usr/lib/dotnet/sdk]", as a folder.
newest() { tail -n 1 | sed -E 's/^(.* )?([^ ]+) \[(.*)\]$/\3\/\2/'; }
sdk=$(dotnet --list-sdks | newest)
runtime=$(dotnet --list-runtimes | grep '^Microsoft.NETCore.App ' | newest)

printf '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"%s"}}}\n' \
    "${runtime##*/}" >solution.runtimeconfig.json
for library in "$runtime"/System*.dll; do set -- "$@" "-r:$library"; done
exec dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -warn:0 -unsafe -define:ONLINE_JUDGE -debug:portable \
    -out:solution.dll "$@" Supplied.cs solution.cs
