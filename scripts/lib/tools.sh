# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it from the repository's root.
# Each `need_…` takes the tool on PATH, else has a package manager install it, else stops and says what to install.

# Outside the checkout, so that every checkout shares it; apart from the solver's saved tables,
# so that freeing those leaves the tools alone.
TOOLS="${SLIDESTAR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/slidestar-tools}"
SCRIPTS="$PWD/scripts"
WASM_TARGET=wasm32-unknown-unknown
WASM_BINDGEN_RELEASES=https://github.com/rustwasm/wasm-bindgen/releases/download
OLDEST_NODE=20
# An older wasm-opt makes a site that does not start.
OLDEST_WASM_OPT=110

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

conda_command() { command -v micromamba || command -v mamba || command -v conda; }

# conda_install NAME PACKAGE…: leaves the packages' programs in $TOOLS/NAME/bin.
conda_install() {
  local folder="$TOOLS/$1" conda
  shift
  # The marker tells a finished installation from an interrupted one.
  [[ -e $folder/.installed ]] && return
  conda=$(conda_command) || return
  say "Installing $* from conda-forge into $folder"
  rm -rf "$folder"
  "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 &&
    touch "$folder/.installed"
}

# Only for root: a build script should not ask for a password.
apt_install() {
  have apt-get && [[ $EUID == 0 ]] || return
  say "Installing $* with apt"
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >&2
}

# provide CHECK MANAGER:PACKAGES…: asks each package manager in turn, until the command CHECK succeeds.
# A manager that this machine lacks is passed over.
# shellcheck disable=SC2086 # The check and the packages are lists of words.
provide() {
  local check=$1 source packages
  shift
  for source; do
    $check &>/dev/null && return
    packages=${source#*:}
    case $source in
      conda:*) conda_install "${packages%%=*}" $packages && PATH="$TOOLS/${packages%%=*}/bin:$PATH" ;;
      cargo:*) cargo install --locked --root "$TOOLS/cargo" $packages >&2 && PATH="$TOOLS/cargo/bin:$PATH" ;;
      apt:*) apt_install $packages ;;
      brew:*) have brew && brew install $packages >&2 ;;
      playwright:*) playwright install --no-shell $packages >&2 ;;
    esac || true
  done
  $check &>/dev/null
}

# conda-forge has no wasm library for Rust 1.95, the oldest that the crate supports.
conda_rust() { conda_install rust-1.96 rust=1.96 "rust-std-$WASM_TARGET=1.96"; }

need_rust() {
  have cargo && return
  conda_rust || die "Rust is missing. Install it from https://rustup.rs and run this again."
  PATH="$TOOLS/rust-1.96/bin:$PATH"
}

need_rust_linters() {
  need_rust
  cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
  rustup component add rustfmt clippy || die "rustfmt or clippy is missing. Install both for your Rust."
}

rust_has_wasm() { [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]]; }

# Prepares `with_wasm_rust`. Conda comes before rustup, which hangs where it cannot reach its server.
need_wasm_rust() {
  need_rust
  WASM_RUST_BIN=
  rust_has_wasm && return
  if conda_rust; then
    WASM_RUST_BIN="$TOOLS/rust-1.96/bin"
  elif ! { have rustup && rustup target add "$WASM_TARGET"; }; then
    die "Your Rust lacks the $WASM_TARGET target. Install that target, or Rust from https://rustup.rs."
  fi
}

# Runs a command with the Rust that can build wasm. It may not be the Rust of native builds, and
# two compilers in one build folder would keep redoing each other's work.
with_wasm_rust() {
  PATH="${WASM_RUST_BIN:+$WASM_RUST_BIN:}$PATH" CARGO_TARGET_DIR="$PWD/target/wasm" "$@"
}

trunk_is_recent() { [[ $(trunk --version) == "trunk 0.2"[1-9]* ]]; }

# trunk_can_download VERSION: whether that release of wasm-bindgen is in reach. Trunk itself sets
# no time limit, so it would hang on a network that drops the request.
trunk_can_download() {
  [[ $(uname -m) =~ ^(x86_64|aarch64|arm64)$ ]] &&
    curl --head --location --fail --silent --max-time 5 \
      "$WASM_BINDGEN_RELEASES/$1/wasm-bindgen-$1-x86_64-unknown-linux-musl.tar.gz" &>/dev/null
}

# compile_wasm_bindgen VERSION FOLDER: leaves the program in FOLDER/bin.
compile_wasm_bindgen() (
  say "Compiling wasm-bindgen $1 into $2; this takes a minute or so, once"
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cp -R "$SCRIPTS/wasm-bindgen/." "$scratch" &&
    cargo update --quiet --manifest-path "$scratch/Cargo.toml" wasm-bindgen-cli-support --precise "$1" &&
    WASM_BINDGEN_VERSION=$1 cargo install --locked --debug --force --path "$scratch" --root "$2" >&2
)

# provide_wasm_bindgen [for-trunk]: the program must be of exactly the library's version. Returns 1 if it is left to Trunk
# to download.
provide_wasm_bindgen() {
  local version folder
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  folder="$TOOLS/wasm-bindgen-$version"
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
  if [[ ! -x $folder/bin/wasm-bindgen ]]; then
    [[ -n ${1:-} ]] && trunk_can_download "$version" && return 1
    compile_wasm_bindgen "$version" "$folder" ||
      die "wasm-bindgen could not be installed. Install wasm-bindgen-cli $version."
  fi
  PATH="$folder/bin:$PATH"
}

wasm_opt_is_recent() { [[ $(wasm-opt --version) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= OLDEST_WASM_OPT)); }

need_wasm_opt() {
  provide wasm_opt_is_recent conda:binaryen brew:binaryen apt:binaryen ||
    die "wasm-opt $OLDEST_WASM_OPT or later is missing. Install Binaryen."
}

# It writes gzip's format, a twentieth smaller.
need_zopfli() {
  provide "have zopfli" conda:zopfli apt:zopfli brew:zopfli cargo:zopfli || die "Zopfli is missing. Install the zopfli package of your system."
}

# Prepares `with_wasm_rust trunk`. Trunk is left online only when it has a tool to download.
need_page_tools() {
  need_wasm_rust
  provide trunk_is_recent conda:trunk=0.21 cargo:trunk@0.21.14 ||
    die "Trunk could not be installed. Install Trunk 0.21 or later."
  local must_download=
  provide_wasm_bindgen for-trunk || must_download=yes
  # Naming a version keeps Trunk from the old one on PATH.
  provide wasm_opt_is_recent conda:binaryen || { must_download=yes && export TRUNK_TOOLS_WASM_OPT=version_123; }
  if [[ -z $must_download ]]; then
    with_wasm_rust cargo fetch --quiet
    export TRUNK_OFFLINE=true
  fi
}

node_is_recent() { have node && have npm && (($(node -p 'parseInt(process.versions.node)') >= OLDEST_NODE)); }

need_node() {
  provide node_is_recent conda:nodejs=22 brew:node ||
    die "Node.js $OLDEST_NODE or later is missing. Install it, with npm, from https://nodejs.org."
}

need_node_modules() {
  need_node
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "Installing the npm packages"
    # If the folder is a link to that of another checkout, npm would empty that one.
    rm -rf node_modules
    npm ci >&2
    cp package-lock.json node_modules/.installed-lock.json
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}

need_shellcheck() {
  provide "have shellcheck" conda:shellcheck apt:shellcheck brew:shellcheck ||
    die "ShellCheck is missing. Install the shellcheck package of your system."
}

# find_program VARIABLE PROGRAM…: exports the path of the first that runs, unless the caller has chosen one.
# Being on PATH is not enough: Ubuntu has stubs that only tell the user to install a snap.
find_program() {
  local variable=$1 program
  shift
  [[ -n ${!variable:-} ]] && return
  for program; do
    command "$program" --version &>/dev/null && export "$variable=$(type -P "$program")" && return
  done
  return 1
}

find_chromium() {
  find_program CHROMIUM chromium chromium-browser google-chrome \
    /Applications/{Chromium.app/Contents/MacOS/Chromium,"Google Chrome.app/Contents/MacOS/Google Chrome"} ||
    find_program CHROMIUM "$(node -p 'require("@playwright/test").chromium.executablePath()')"
}

find_firefox() { find_program FIREFOX firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox; }

# Playwright's own WebKit cannot be downloaded everywhere, and Safari's driver cannot run without a
# screen, so the tests use WebKitGTK, which only Linux has.
find_webkit() { have WebKitWebDriver && have xvfb-run && have xauth; }

# provide_browser chromium|firefox|webkit: exports CHROMIUM or FIREFOX. If it fails, BROWSER_ADVICE says what to do.
provide_browser() {
  case $1 in
    chromium)
      BROWSER_ADVICE="Install Chromium or Chrome, or set CHROMIUM to its path."
      provide find_chromium apt:chromium playwright:chromium
      ;;
    firefox)
      BROWSER_ADVICE="Install Firefox, or set FIREFOX to its path."
      provide find_firefox apt:firefox-esr conda:firefox "brew:--cask firefox"
      ;;
    webkit)
      BROWSER_ADVICE="It needs Linux. On Debian or Ubuntu: sudo apt install webkit2gtk-driver xvfb xauth"
      provide find_webkit "apt:webkit2gtk-driver xvfb xauth"
      ;;
  esac
}

need_browser() {
  need_node_modules
  provide_browser "$1" || die "The browser $1 is missing. $BROWSER_ADVICE"
}

# Exports GNU_TIME. The shell's own `time` and the BSD one cannot write a program's peak memory to a file.
need_gnu_time() {
  provide "find_program GNU_TIME gtime time" conda:time apt:time brew:gnu-time ||
    die "GNU time is missing. Install the time package of your system."
}
