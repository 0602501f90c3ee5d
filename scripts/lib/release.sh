# shellcheck shell=bash
# The last release, for the benchmark to measure beside this build. Source it after tools.sh.

RELEASE_COMMIT=2fb577f

# Exports RELEASE_CHECKOUT, a copy of the release's source. It is kept, so that it is compiled only once.
need_release_checkout() {
  git cat-file -e "$RELEASE_COMMIT^{commit}" 2>/dev/null ||
    die "The last release, commit $RELEASE_COMMIT, is not in this clone. Run: git fetch --unshallow"
  export RELEASE_CHECKOUT="$TOOLS/release-$RELEASE_COMMIT"
  mkdir -p "$RELEASE_CHECKOUT"
  git archive "$RELEASE_COMMIT" | tar -x -C "$RELEASE_CHECKOUT"
}
