#!/usr/bin/env bash
# Builds the program for GOOS and GOARCH into a folder, with the licences that must go
# with it: ours, the embedded scripts', Go's, and those of every linked module.
set -euo pipefail
mkdir -p "${1:?usage: build.sh FOLDER}"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."
export CGO_ENABLED=0

go build -trimpath -ldflags='-s -w' -o "$out/" .

# copy_licenses FOLDER NAME
copy_licenses() {
  mkdir -p "$out/licenses/$2"
  find "$1" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname '*notice*' \) \
    -exec install -m 644 {} "$out/licenses/$2/" \;
  [[ -n $(ls "$out/licenses/$2") ]] || { echo "$2 has no licence file" >&2; exit 1; }
}

copy_licenses . .
copy_licenses "$(go env GOROOT)" go
for folder in static/third_party/*/; do
  copy_licenses "$folder" "$(basename "$folder")"
done
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | sort -u |
  while read -r module folder; do
    copy_licenses "$folder" "$module"
  done
