# shellcheck shell=bash
# What build-aux/run and build-aux/test share: the packages they need, and setting up a build directory.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# Debian's and Ubuntu's names.
run_packages=(
  gcc libc6-dev meson ninja-build pkg-config gettext libxml2-utils desktop-file-utils
  libgtk-4-dev libadwaita-1-dev libjson-glib-dev libzstd-dev libmanette-0.2-dev
  libgtksourceview-5-dev librsvg2-dev libpoppler-glib-dev webp-pixbuf-loader
  libgstreamer1.0-dev gstreamer1.0-plugins-base gstreamer1.0-plugins-good
  librsvg2-common adwaita-icon-theme shared-mime-info fonts-dejavu-core fonts-urw-base35
)
test_packages=(
  clang-format clang-tidy shellcheck flake8 mypy eslint node-typescript chromium
  xvfb xdotool openbox x11-utils x11-xkb-utils xclip imagemagick dbus-x11 at-spi2-core python3-gi
  locales poppler-utils fonts-nanum gir1.2-gtk-4.0 python3-cairo
  appstream man-db tiled nodejs time
)

# The same needs, as any system can be asked for them.
libraries=(gtk4 libadwaita-1 json-glib-1.0 libzstd gstreamer-1.0 manette-0.2 gtksourceview-5 librsvg-2.0)
run_programs=(cc meson ninja pkg-config msgfmt xmllint)
test_programs=(
  clang-format clang-tidy shellcheck flake8 mypy eslint tsc chromium
  Xvfb xdotool openbox xprop setxkbmap xclip import dbus-daemon localedef pdftoppm node
  appstreamcli desktop-file-validate groff setpriv
)

# Installs those of the given packages that are missing.
install_packages() {
  local installed package missing=() sudo=()
  installed=$'\n'$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $installed == *$'\n'"$package installed"* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Pentamaze needs these packages, and will now install them: ${missing[*]}"
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
      return 1
    fi
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -qq </dev/null || echo "Some package lists could not be fetched; trying with the rest."
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" </dev/null
}

# Fails, listing what is needed, unless the libraries and the given programs are there.
check_needs() {
  local name missing=()
  for name; do
    command -v "$name" >/dev/null || missing+=("the program $name")
  done
  for name in "${libraries[@]}"; do
    pkg-config --exists "$name" 2>/dev/null || missing+=("the library $name, with its development files")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Install these with your system's package manager, then try again:"
  printf '  %s\n' "${missing[@]}"
  echo "Pentamaze also uses the Adwaita icon theme, for sound GStreamer's base and good plug-ins,"
  echo "and to read PDF poppler-glib, with its development files."
  return 1
}

# provide run|test: makes sure that what the command needs is there.
provide() {
  local packages=("${run_packages[@]}") programs=("${run_programs[@]}")
  if [ "$1" = test ]; then
    packages+=("${test_packages[@]}")
    programs+=("${test_programs[@]}")
  fi
  if [ -f /etc/debian_version ] && command -v apt-get >/dev/null; then
    install_packages "${packages[@]}"
  else
    check_needs "${programs[@]}"
  fi
}

# configure DIR OPTION...: starts DIR afresh, unless it was set up to the end, in this place, with these options.
configure() {
  local dir=$root/$1 stamp
  shift
  stamp="$root $(command -v meson) $*"
  if [ -f "$dir/build.ninja" ] && [ "$(cat "$dir/configured" 2>/dev/null)" = "$stamp" ] &&
    ninja -C "$dir" build.ninja >/dev/null 2>&1; then
    return 0
  fi
  rm -rf "$dir"
  meson setup "$dir" "$root" "$@" && echo "$stamp" >"$dir/configured"
}
