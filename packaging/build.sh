#!/usr/bin/env bash
# Builds archives for Linux and macOS, and Debian packages, into dist/.
# Usage: packaging/build.sh [VERSION]
set -euo pipefail
cd "$(dirname "$0")/.."

VERSION=${1:-$(go run . --version | awk '{print $NF}')}
export VERSION
stage=dist/stage
rm -rf dist
mkdir -p "$stage/completions"

go run ./internal/tools/manpage | gzip -9n >"$stage/pacmaze.6.gz"
for shell in bash zsh fish; do
	go run . completion "$shell" >"$stage/completions/pacmaze.$shell"
done
cp -R README.md docs "$stage"

for os in linux darwin; do
	for ARCH in amd64 arm64; do
		export ARCH
		CGO_ENABLED=0 GOOS=$os GOARCH=$ARCH go build -trimpath -buildvcs=false \
			-ldflags "-s -w -X pacmaze/internal/cli.version=$VERSION" -o "$stage/pacmaze" .
		name=pacmaze_${VERSION}_${os}_$ARCH
		cp -R "$stage" "dist/$name"
		tar -C dist -czf "dist/$name.tar.gz" "$name"
		rm -r "dist/${name:?}"
		if [ "$os" = linux ]; then
			go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.45.2 package --config packaging/nfpm.yaml --packager deb --target dist
		fi
	done
done
rm -r "$stage"
ls dist
