# shellcheck shell=bash
# For scripts that use a build as an outsider would. Their one argument is the build folder.
set -euo pipefail
build=$(cd "$1" && pwd)
# shellcheck disable=SC2034  # The scripts use it.
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
PATH=$build/bin:$PATH

need() {
    command -v "$1" > /dev/null || { echo "Skipped: $1 is not installed." && exit 77; }
}

compile() {
    cmake -S "$1" -B "$1/build" "${@:2}" > /dev/null
    cmake --build "$1/build"
}

# expect PATTERN COMMAND...: the command succeeds and prints the pattern.
expect() {
    local output
    output=$("${@:2}") || { echo "$output" && return 1; }
    grep -q -- "$1" <<< "$output" || { echo "Expected '$1' in: $output" && return 1; }
}
