# shellcheck shell=sh

exec_dotnet() {
    # The runtime needs no ICU this way, and maps no file larger than the judge allows.
    export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_EnableWriteXorExecute=0
    export DOTNET_EnableDiagnostics=0 DOTNET_CLI_TELEMETRY_OPTOUT=1
    exec dotnet "$@"
}

# The last line of a list such as "10.0.401 [/usr/lib/dotnet/sdk]", as a folder.
newest() { tail -n 1 | sed -E 's/^(.* )?([^ ]+) \[(.*)\]$/\3\/\2/'; }

# Calls the SDK's compiler itself. `dotnet build` is slower, and may want the network.
compile() {
    sdk=$(dotnet --list-sdks | newest)
    runtime=$(dotnet --list-runtimes | grep '^Microsoft.NETCore.App ' | newest)
    printf '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"%s"}}}\n' \
        "${runtime##*/}" >solution.runtimeconfig.json || return
    for library in "$runtime"/System*.dll; do set -- "$@" "-r:$library"; done
    exec_dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -warn:0 -unsafe -define:ONLINE_JUDGE \
        -debug:portable -out:solution.dll "$@" Supplied.cs solution.cs
}

build() { compile -main:Snakemaze.Driver Driver.cs; }
build_program() { compile; }
run() { exec_dotnet solution.dll; }

locate() {
    root=$(dotnet --list-sdks | sed -n '$s/.*\[\(.*\).sdk\]$/\1/p') && [ "$root" ] &&
        printf '%s\n' "PATH=$root:$PATH" "$root/host" "$root/sdk" "$root/shared"
}

version() { dotnet --list-sdks | tail -n 1 | sed 's/^/.NET SDK /; s/ \[.*//'; }
