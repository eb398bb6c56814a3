#!/usr/bin/env bash
# Prints the licence notices of all that is linked into the game for $GOOS and $GOARCH.
# With --debian it points to the system's copy of the Apache licence, as Debian asks.
set -euo pipefail
cd "$(dirname "$0")/.."
style=${1:-}
shopt -s nullglob nocaseglob

# notice prints the licence files in a folder, under a heading.
notice() {
	local files=("$2"/{licen[cs]e,copying,notice,patents}*)
	for file in "${files[@]}"; do
		printf '\n======== %s: %s ========\n\n' "$1" "${file##*/}"
		if [ "$style" = --debian ] && head -n 3 "$file" | grep -q 'Apache License'; then
			echo "The Apache License, Version 2.0: see /usr/share/common-licenses/Apache-2.0."
		else
			cat "$file"
		fi
	done
	[ "${#files[@]}" -gt 0 ]
}

missing() {
	echo "notices.sh: $1 has no licence file" >&2
	exit 1
}

echo "Pacmaze is linked with the libraries below, which ask that these notices go with it."
root=$(go env GOROOT)
go="Go $(go env GOVERSION | sed 's/^go//')"
# Homebrew keeps the licence above the root, and Debian with its documents.
notice "$go" "$root" || notice "$go" "$root/.." || cat "/usr/share/doc/golang-${root##*-}-go/copyright" || missing Go

CGO_ENABLED=0 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' . |
	LC_ALL=C sort -u | while read -r path version dir; do
	notice "$path $version" "$dir" || missing "$path"
done
