#!/bin/sh
# Builds pacmaze if it has changed, and runs it with the arguments given.
set -eu

self=$0
while [ -L "$self" ]; do
	target=$(readlink "$self")
	case $target in
	/*) self=$target ;;
	*) self=$(dirname "$self")/$target ;;
	esac
done
root=$(CDPATH='' cd -P -- "$(dirname "$self")" && pwd)

build=$root/.build
if [ ! -w "$root" ]; then
	# Under the checkout's own path, so that no other checkout's build is taken for it.
	build=${XDG_CACHE_HOME:-$HOME/.cache}/pacmaze/checkouts$root/.build
fi
binary=$build/pacmaze

# A folder counts too: its time changes when a file in it is removed.
changed() {
	find "$root" -name '.?*' ! -path "$root" -prune -o \
		\( -name '*.go' -o -name '*.pac' -o -name 'go.*' -o -type d \) ! -path "$root" -newer "$binary" -print | grep -q .
}

needed=1.25 # As in go.mod.
need_go() {
	echo "pacman.sh: Pacmaze is built with Go $needed or later, and $1." >&2
	echo "Install it from https://go.dev/dl/ (a package manager's is often too old), then run this again." >&2
	exit 1
}

if [ ! -x "$binary" ] || changed; then
	command -v go >/dev/null 2>&1 || need_go "there is no go on your PATH"
	# Asked outside the module, so that it answers for itself and fetches nothing.
	found=$(cd / && GOTOOLCHAIN=local go version 2>/dev/null | sed -n 's/.* go\(1\.[0-9][0-9.]*\).*/\1/p')
	minor=$(echo "${found:-$needed}" | cut -d . -f 2)
	# From 1.21 on, Go fetches the version that go.mod asks for by itself.
	[ "$minor" -ge 21 ] || need_go "yours is $found"
	if [ -t 2 ]; then
		echo "Building Pacmaze..." >&2
	fi
	(umask 077 && mkdir -p "$(dirname "$build")")
	mkdir -p "$build"
	for left in "$binary".[0-9]*; do # By builds that were killed.
		kill -0 "${left##*.}" 2>/dev/null || rm -f "$left"
	done
	# Built aside and moved, so that a game that starts meanwhile gets a whole binary.
	if ! (cd "$root" && CGO_ENABLED=0 go build -buildvcs=false -o "$binary.$$" .); then
		if [ "$minor" -lt "${needed#1.}" ] && ! (cd "$root" && go list -m >/dev/null 2>&1); then
			need_go "yours is $found, which could not fetch a newer one"
		fi
		exit 1
	fi
	mv -f "$binary.$$" "$binary"
fi
exec "$binary" "$@"
