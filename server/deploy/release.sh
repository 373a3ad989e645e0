#!/usr/bin/env bash
# Writes an archive for each target into a new folder, and their checksums in SHA256SUMS.
# It needs Go, GNU tar, zip and sha256sum. With no target, it builds them all.
set -euo pipefail
all_targets=(linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64)

# The folder must be new, so that no older archive gets a checksum.
mkdir "${1:?usage: release.sh FOLDER [OS/ARCH...]}"
out=$(cd "$1" && pwd)
shift
(($# > 0)) || set -- "${all_targets[@]}"
cd "$(dirname "$0")/../.."
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

for target; do
  os=${target%/*} arch=${target#*/}
  name=tempano-${os/darwin/macos}-$arch
  echo "Building $name"
  GOOS=$os GOARCH=$arch server/deploy/build.sh "$staging/$name"
  cp -R README.md CHANGELOG.md LICENSE docs "$staging/$name/"
  if [[ $os == linux ]]; then
    cp server/deploy/tempano.service "$staging/$name/"
  fi
  if [[ $os == windows ]]; then
    (cd "$staging" && zip -qr "$out/$name.zip" "$name")
  else
    tar --owner=0 --group=0 -C "$staging" -czf "$out/$name.tar.gz" "$name"
  fi
done

cd "$out"
sha256sum tempano-* | tee SHA256SUMS
