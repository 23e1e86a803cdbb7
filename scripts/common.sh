# shellcheck shell=bash
# The set-up that run, test and lint share. Everything here writes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

fail() {
  echo "$0: $*" >&2
  exit 2
}

# packages_for GROUP...: the packages that scripts/packages.txt lists under those groups.
packages_for() {
  local group
  for group in "$@"; do
    awk -v group="$group" '$1 == group { print $2 }' "$root/scripts/packages.txt"
  done
}

is_debian_12() {
  grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release
}

apt_get() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 "$@" >&2 </dev/null
}

# install_packages GROUP...: installs what is missing on Debian 12, and elsewhere lists the needs.
install_packages() {
  local package missing=()
  for package in $(packages_for "$@"); do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! is_debian_12; then
    echo "This is not Debian 12, so nothing is installed for you." \
      "The build needs your system's equivalents of: ${missing[*]}" >&2
    return 0
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source fails the update, though the others may have all that is needed.
  apt_get update || true
  apt_get install -y --no-install-recommends "${missing[@]}" ||
    fail "as root, run: apt-get install ${missing[*]}"
}

# configure FOLDER [CMAKE_OPTION...]: a folder that CMake has already set up keeps its settings.
configure() {
  local folder=$1 first_time=()
  shift
  if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    first_time=(--fresh -DCMAKE_UNITY_BUILD=ON)
    if command -v ninja >/dev/null; then first_time+=(-G Ninja); fi
  fi
  cmake -S "$root" -B "$folder" --log-level=WARNING "${first_time[@]}" "$@" >&2 </dev/null
}

# build FOLDER [CMAKE_BUILD_OPTION...]
build() {
  cmake --build "$@" --parallel "$jobs" >&2 </dev/null
}
