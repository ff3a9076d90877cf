# shellcheck shell=bash
# What the scripts beside this one share. Nothing here writes to standard output.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # the scripts use these
{
  build_packages=(gcc libc6-dev meson ninja-build pkgconf gettext libadwaita-1-dev libxml2-utils
    libepoxy-dev libpulse-dev librsvg2-common adwaita-icon-theme)
  desktop_packages=(xvfb xauth openbox xdotool xclip x11-xkb-utils x11-utils dbus at-spi2-core
    python3-pyatspi imagemagick fonts-cantarell fonts-dejavu-core fonts-nanum fonts-vlgothic)
}

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "[ERROR] $*"
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# The sound tests run a PulseAudio of their own. Installing it would replace a desktop's PipeWire,
# so there those tests skip.
sound_packages=(pulseaudio-utils)
has pipewire-pulse || sound_packages+=(pulseaudio)

# shellcheck disable=SC2034 # the scripts use these
{
  check_packages=("${build_packages[@]}" "${desktop_packages[@]}" "${sound_packages[@]}" locales
    desktop-file-utils appstream orca ibus ibus-hangul ibus-gtk4 libgl1-mesa-dri)
  lint_packages=("${build_packages[@]}" git clang-format clang-tidy shellcheck flake8 mypy)
  packaging_packages=("${build_packages[@]}" "${desktop_packages[@]}" "${sound_packages[@]}" git
    xz-utils man-db weston locales libglib2.0-bin flatpak flatpak-builder ostree elfutils)
  debootstrap_packages=(debootstrap debian-archive-keyring git)
}

agrees() {
  local answer
  [[ -t 0 ]] || return 0
  read -r -p "$1 [Y/n] " answer && [[ ${answer,,} =~ ^(|y|yes)$ ]]
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif [[ -t 0 || -t 2 ]]; then
    has sudo && sudo "$@"
  else
    has sudo && sudo --non-interactive "$@"
  fi
}

# Prints those of the named Debian packages that are not installed.
missing_packages() {
  local package
  for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || echo "$package"
  done
}

# renamed_packages fedora|arch PACKAGE... prints that distribution's names for Debian packages.
renamed_packages() {
  local distribution=$1 package fedora arch
  local -A names
  shift

  # shellcheck disable=SC2034 # read through $distribution
  while read -r package fedora arch; do
    names[$package]=${!distribution}
  done < <(grep '^[^#]' "$top/build-aux/package-names.txt")

  for package; do
    echo "${names[$package]:-$package}"
  done | tr , '\n' | LC_ALL=C sort -u | paste -sd ' '
}

# Says how to get the named Debian packages on a system with no apt.
suggest_packages() {
  if has dnf; then
    say "Install what is missing with:"
    say "  sudo dnf install $(renamed_packages fedora "$@")"
  elif has pacman; then
    say "Install what is missing with:"
    say "  sudo pacman -S --needed $(renamed_packages arch "$@")"
  else
    say "There is no apt here. Install your distribution's versions of these Debian packages:"
    say "  $*"
  fi
}

# Installs what is missing of the named Debian packages. Standard input is kept for the game.
install_packages() {
  local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)

  if ! has apt-get; then
    suggest_packages "$@"
    return 1
  fi

  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0

  say "These packages are missing: ${missing[*]}"
  agrees "Install them?" || return 1

  # One unreachable source fails the update, and need not stop the install.
  as_root "${apt[@]}" update </dev/null >&2 || true
  as_root "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Like install_packages, but ends the script on failure. Without apt it names them and carries on.
need_packages() {
  install_packages "$@" || ! has apt-get || die "The packages above are needed, and were not installed."
}

# Has new builds use GNOME 50's toolkit, from conda-forge.
use_newest_toolkit() {
  local kit=${NEWEST_TOOLKIT:-$top/_build/newest-toolkit}

  has micromamba || die "The newest toolkit needs micromamba."
  [[ -e $kit/lib/pkgconfig/libadwaita-1.pc && -e $kit/lib/pkgconfig/libpulse.pc ]] ||
    micromamba create --yes --quiet --prefix "$kit" --channel conda-forge gtk4=4.22 libadwaita=1.9 \
      glib pkg-config zlib expat xorg-xorgproto liblzma-devel libxml2-devel pulseaudio-client >&2
  "$kit/bin/glib-compile-schemas" "$kit/share/glib-2.0/schemas" # the file chooser needs its own

  export PKG_CONFIG=$kit/bin/pkg-config PKG_CONFIG_PATH=$kit/lib/pkgconfig:$kit/share/pkgconfig
  export LDFLAGS=-Wl,-rpath,$kit/lib
}

# reconfigure NAME has Meson look at the system again, if _build/NAME is set up already.
reconfigure() {
  local folder=$top/_build/$1 log=$top/_build/$1.log

  [[ ! -f $folder/build.ninja ]] ||
    meson setup --reconfigure "$folder" "$top" </dev/null >"$log" 2>&1 || { cat "$log" >&2 && false; } ||
    die "The build could not be set up again."
}

# configure NAME [MESON OPTION...] sets _build/NAME up, unless it is already.
configure() {
  local folder=$top/_build/$1 log=$top/_build/$1.log
  shift
  mkdir -p "$top/_build"
  [[ ! -f $folder/build.ninja ]] || return 0

  say "Building Bridge Crossing..."
  rm -rf "$folder"
  meson setup "$@" "$folder" "$top" </dev/null >"$log" 2>&1 || { cat "$log" >&2 && false; } ||
    die "The build could not be set up."
}

# build NAME [MESON OPTION...] builds there too, and shows the details only on failure. It gives way
# to any test of the window that runs beside it.
build() {
  local log=$top/_build/$1.log

  configure "$@"
  nice ninja -C "$top/_build/$1" </dev/null >"$log" 2>&1 || { cat "$log" >&2 && false; } ||
    die "The build failed."
}
