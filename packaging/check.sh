#!/usr/bin/env bash
# Builds one archive and one Debian package under a strict umask, and checks their modes and notices.
set -euo pipefail
cd "$(dirname "$0")/.."

(umask 077 && SYSTEMS=linux ARCHES=amd64 packaging/build.sh)
if { tar -tvf dist/*.tar.gz && dpkg-deb -c dist/*.deb; } | grep -Ev '^(-rw-r--r--|[-d]rwxr-xr-x|l)'; then
	echo "check.sh: these have the wrong mode" >&2
	exit 1
fi

unpacked=$(mktemp -d)
trap 'rm -r "$unpacked"' EXIT
tar -xf dist/*.tar.gz -C "$unpacked" --strip-components=1
dpkg-deb -x dist/*.deb "$unpacked"
for module in $(go version -m "$unpacked/pacmaze" | awk '$1 == "dep" {print $2}'); do
	for notices in NOTICES usr/share/doc/pacmaze/copyright; do
		grep -qF "== $module " "$unpacked/$notices" || { echo "check.sh: $notices lacks $module" >&2 && exit 1; }
	done
done
