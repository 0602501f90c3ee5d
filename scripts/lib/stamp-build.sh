#!/usr/bin/env bash
# Trunk's last step. Adds the guide. Then names the build after all its contents, and gives that name to the page's
# wasm, the workers' folder and the service worker, so that the files of two builds cannot mix.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

list_files() { find . -type f | cut -c 3- | LC_ALL=C sort; }

# replace FILE OLD NEW
replace() {
  local text
  text=$(<"$1")
  if [[ $text != *"$2"* ]]; then
    echo "error: $1 does not contain $2" >&2
    exit 1
  fi
  printf '%s\n' "${text%%"$2"*}$3${text#*"$2"}" >"$1"
}

# blank_checksums SCRIPT WASM: the name of each import ends in a checksum, which stands in both files and which gzip cannot
# shrink. A count of the same length tells them apart as well.
blank_checksums() {
  local names
  names=$(grep -oE '__wbg_[A-Za-z0-9_]+_[0-9a-f]{16}' "$1" | LC_ALL=C sort -u)
  NAMES=$names perl -0777 -pi -e '
    BEGIN { for (split /\n/, $ENV{NAMES}) { $stem = substr $_, 0, -16; $short{$_} = sprintf "%s%016d", $stem, $count{$stem}++ } }
    s/__wbg_\w+?_[0-9a-f]{16}/$short{$&} \/\/ $&/ge' "$1" "$2"
}

blank_checksums app-*.js app-*_bg.wasm
for program in worker scanner lab; do blank_checksums "$program.js" "${program}_bg.wasm"; done

# The comments and the indentation of the scripts that a first visit fetches. None has a string of several lines.
perl -0777 -pi -e 's{^\s*(/\*.*?\*/|//[^\n]*)}{}gms; s/^\s+//gm' app-*.js worker.js worker_loader.js feel.js

(cd "$TRUNK_SOURCE_DIR" && cargo run --quiet --locked --manifest-path scripts/guide/Cargo.toml --target-dir target/wasm/guide) >guide.html
cp "$TRUNK_SOURCE_DIR/examples/ida_star.rs" .

# Many apps show a link's picture only if it has a whole address.
[[ -z ${SLIDESTAR_ADDRESS-} ]] || replace index.html preview.jpg "${SLIDESTAR_ADDRESS%/}/preview.jpg"

checksum=$({ list_files | tr '\n' '\0' | xargs -0 cksum && cat "$TRUNK_SOURCE_DIR"/src/words/*/*.ftl; } | cksum)
build=$(printf 'app-%08x' "${checksum%% *}")

# The page takes the build's name from that of its wasm, and finds its workers by it.
wasm=$(echo app-*_bg.wasm)
mv "$wasm" "${build}_bg.wasm"
replace index.html "$wasm" "${build}_bg.wasm"
mkdir "$build"
mv {worker,scanner,lab}{.js,_bg.wasm} {worker_loader,watch,feel,landscape,laboratory}.js "$build"

# English is built into the page, which fetches any other language as one file.
for words in "$TRUNK_SOURCE_DIR"/src/words/*/; do
  tag=$(basename "$words")
  [[ $tag == en ]] || cat "$words"*.ftl >"$build/$tag.ftl"
done

addresses=
for file in $(list_files); do
  case $file in
    index.html | service_worker.js | preview.jpg | ida_star.rs) ;;
    # It is saved on first use, by worker_loader.js.
    */scanner_bg.wasm) ;;
    *) addresses+=" $file" ;;
  esac
done
replace service_worker.js '{build}' "$build"
replace service_worker.js '{addresses}' "${addresses# }"
