#!/usr/bin/env bash
# Gradescope runs this once, to build its image. The grader is in this zip; only Node is fetched.
set -euo pipefail
cd "$(dirname "$0")"

if node -e 'const [a, b] = process.versions.node.split("."); process.exit(a > 20 || (a == 20 && b >= 19) ? 0 : 1)' 2>/dev/null; then
  exit 0
fi

version=v22.12.0
mirror="${NODE_MIRROR:-https://nodejs.org/dist}"
case "$(uname -m)" in
  aarch64) archive="node-$version-linux-arm64.tar.gz" ;;
  *) archive="node-$version-linux-x64.tar.gz" ;;
esac

if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
fi
curl -fsSL --retry 3 -O "$mirror/$version/$archive"
curl -fsSL --retry 3 "$mirror/$version/SHASUMS256.txt" | grep " $archive\$" | sha256sum -c -
mkdir -p node
tar -xzf "$archive" -C node --strip-components=1
rm "$archive"
