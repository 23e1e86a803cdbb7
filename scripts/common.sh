# shellcheck shell=bash
# The set-up that the scripts share. Everything here writes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/upstar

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

# once STAMP TITLE COMMAND...: runs COMMAND, with a scratch folder as its last argument, unless it
# has succeeded before. Its output is shown only if it fails.
once() {
  local stamp=$1 title=$2 status
  shift 2
  [[ ! -e $stamp ]] || return 0
  mkdir -p "$(dirname "$stamp")"
  (
    # Of several scripts started together, one does the work and the others wait.
    if command -v flock >/dev/null; then flock 9; fi
    [[ ! -e $stamp ]] || exit 0
    echo "$title, once, in $cache" >&2
    rm -rf "$stamp.work"
    mkdir "$stamp.work"
    # As the condition of an `if`, the command would go on past a step that fails.
    set +e
    (
      set -e
      "$@" "$stamp.work"
    ) >"$stamp.log" 2>&1 </dev/null
    status=$?
    if ((status != 0)); then
      tail -n 20 "$stamp.log" >&2
      fail "$title failed; the whole output is in $stamp.log"
    fi
    rm -rf "$stamp.work" "$stamp.log"
    touch "$stamp"
  ) 9>"$stamp.lock"
}

can_have_conda_package() {
  [[ -e $cache/$1-$2.done ]] || command -v micromamba >/dev/null
}

# create_conda_prefix NAME VERSION ANOTHER_PACKAGE, which may be empty.
create_conda_prefix() {
  rm -rf "${cache:?}/$1-$2"
  micromamba create --yes --prefix "$cache/$1-$2" --override-channels --channel conda-forge \
    "$1=$2" ${3:+"$3"}
}

# conda_package NAME VERSION [WHAT_WOULD_DO_INSTEAD [ANOTHER_PACKAGE]]: conda-forge's package, as
# $cache/NAME-VERSION.
conda_package() {
  can_have_conda_package "$1" "$2" ||
    fail "this needs ${3:-$1}, or micromamba, with which it would fetch $1 from conda-forge"
  once "$cache/$1-$2.done" "Installing $1 $2" create_conda_prefix "$1" "$2" "${4:-}"
}

# Debian 12's Node.js is too old for Vite.
has_usable_node() {
  command -v npm >/dev/null && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || minor >= ({ 20: 19, 22: 13 }[major] ?? Infinity) ? 0 : 1);
  ' 2>/dev/null
}

# Puts node on the PATH, and what web/package-lock.json names in web/node_modules.
provide_node_packages() {
  local version=22 lock=$root/web/package-lock.json installed=$root/web/node_modules/.installed
  if ! has_usable_node; then
    conda_package nodejs "$version" "Node.js 20.19 or later, with npm"
    PATH=$cache/nodejs-$version/bin:$PATH
  fi
  cmp -s "$lock" "$installed" && return
  npm --prefix "$root/web" ci --no-audit --no-fund --ignore-scripts --loglevel=error >&2 </dev/null &&
    cp "$lock" "$installed"
}

# The sources that have been edited since FOLDER was first built, as a CMake list. They stay on it
# after a commit, because each change of the list compiles a batch again.
edited_sources() {
  {
    sed -n 's/^UPSTAR_COMPILE_ALONE:[A-Z]*=//p' "$1/CMakeCache.txt" | tr ';' '\n'
    git -C "$root" diff --name-only --relative HEAD
    git -C "$root" ls-files --others --exclude-standard
  } 2>/dev/null | sed -n '/\.cpp$/p' | sort -u | paste -sd ';' || true
}

# configure FOLDER [CMAKE_OPTION...]: a folder that CMake has already set up keeps its settings.
# Its first build is in batches, for speed. After that a file leaves its batch when it is edited.
configure() {
  local folder=$1 choices
  shift
  if grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    choices=(-DUPSTAR_COMPILE_ALONE:STRING="$(edited_sources "$folder")")
  else
    choices=(--fresh -DCMAKE_UNITY_BUILD="${CMAKE_UNITY_BUILD:-ON}")
    if command -v ninja >/dev/null; then choices+=(-G Ninja); fi
  fi
  cmake -S "$root" -B "$folder" --log-level=WARNING "${choices[@]}" "$@" >&2 </dev/null
}

# build FOLDER [CMAKE_BUILD_OPTION...]
build() {
  cmake --build "$@" --parallel "$jobs" >&2 </dev/null
}
