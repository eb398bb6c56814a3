#!/usr/bin/env bash
# Builds archives for Linux and macOS, and Debian packages, into dist/.
# Usage: [SYSTEMS=linux] [ARCHES=amd64] packaging/build.sh [VERSION]
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

VERSION=${1:-$(go run . --version | awk '{print $NF}')}
export VERSION
stage=dist/stage
rm -rf dist
mkdir -p "$stage/completions"

go run ./internal/tools/manpage | gzip -9n >"$stage/pacmaze.6.gz"
for shell in bash zsh fish; do
	go run . completion "$shell" >"$stage/completions/pacmaze.$shell"
done
cp -R README.md CHANGELOG.md docs "$stage"
chmod -R u=rwX,go=rX "$stage" # A copy keeps the checkout's modes.
find "$stage" -type f -exec chmod 644 {} +

# Debian wants a changelog. It is unsigned, as the project has no address.
printf 'pacmaze (%s) unstable; urgency=medium\n\n  * See CHANGELOG.md for the steps of an upgrade.\n' "$VERSION" | gzip -9n >dist/changelog.gz

# The archive's files belong to root, not to whoever built it.
owner=(--owner=0 --group=0 --numeric-owner)
tar --version | grep -q GNU || owner=(--uid 0 --gid 0 --numeric-owner)

for os in ${SYSTEMS:-linux darwin}; do
	for ARCH in ${ARCHES:-amd64 arm64}; do
		export ARCH
		CGO_ENABLED=0 GOOS=$os GOARCH=$ARCH go build -trimpath -buildvcs=false \
			-ldflags "-s -w -X pacmaze/internal/cli.version=$VERSION" -o "$stage/pacmaze" .
		GOOS=$os GOARCH=$ARCH packaging/notices.sh >"$stage/NOTICES"
		name=pacmaze_${VERSION}_${os}_$ARCH
		cp -R "$stage" "dist/$name"
		tar -C dist "${owner[@]}" -czf "dist/$name.tar.gz" "$name"
		rm -r "dist/${name:?}"
		if [ "$os" = linux ]; then
			GOOS=$os GOARCH=$ARCH packaging/notices.sh --debian >dist/copyright
			go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.45.2 package --config packaging/nfpm.yaml --packager deb --target dist
		fi
	done
done
rm -r "$stage" dist/changelog.gz dist/copyright
ls dist
