# shellcheck shell=bash
# Python, and the tools of training/. Source it after tools.sh.

export PYTHONDONTWRITEBYTECODE=1

python_is_recent() { python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))'; }

need_python() {
  provide python_is_recent conda:python=3.12 apt:python3-venv brew:python ||
    die "Python 3.10 or later is missing. Install it, with its venv module."
}

# python_tools NAME PIP_ARGUMENT…: installs packages into an environment of their own, and puts it on PATH.
python_tools() {
  local folder="$TOOLS/python-$1"
  shift
  if [[ ! -e $folder/.installed ]]; then
    need_python
    say "Installing Python packages into $folder"
    python3 -m venv --clear "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
    touch "$folder/.installed"
  fi
  PATH="$folder/bin:$PATH"
}

need_python_linters() { python_tools linters ruff==0.17.8 mypy==2.5.0 numpy pillow; }

# need_debian_packages FILE…: the fonts that those files list, and the photos.
need_debian_packages() {
  local packages
  mapfile -t packages < <(cat "$@" && echo mate-backgrounds)
  dpkg --status "${packages[@]}" &>/dev/null || apt_install "${packages[@]}" ||
    die "The pictures are drawn with Debian's fonts and photos. Run: sudo apt install ${packages[*]}"
}

# The pictures that the benchmark cuts into puzzles. They are only unpacked, since installing them would bring their games.
need_art() {
  export SLIDESTAR_ART="$TOOLS/art"
  [[ -e $SLIDESTAR_ART/.unpacked ]] && return
  say "Unpacking Debian's art into $SLIDESTAR_ART"
  mkdir -p "$SLIDESTAR_ART"
  (
    cd "$SLIDESTAR_ART" || exit
    apt-get download lomiri-wallpapers-16.04 palapeli-data 'wesnoth-*-trow' >&2
    for package in *.deb; do dpkg-deb --extract "$package" .; done
    touch .unpacked
  )
}

# Prepares training/benchmark_pictures.py.
need_picture_maker() {
  need_debian_packages training/held-out-fonts.txt
  need_art
  python_tools pictures numpy opencv-python-headless pillow scikit-image
}

# PyTorch comes from conda-forge, since PyPI's build for Linux brings gigabytes of GPU libraries.
need_trainer() {
  need_debian_packages training/training-fonts.txt
  conda_install training python=3.12 pytorch-cpu=2.13.0 pip ||
    die "Training needs micromamba, mamba or conda."
  PATH="$TOOLS/training/bin:$PATH"
  pip install --quiet --requirement training/requirements.txt >&2
}
