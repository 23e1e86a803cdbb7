# shellcheck shell=bash
# The toolchain for WebAssembly, for scripts that have read common.sh. It takes minutes to make, so
# it is kept outside the checkout, where every clone finds it.
# shellcheck disable=SC2154 # common.sh sets root, cache and jobs

emscripten_version=4.0.9
# Emscripten's own package brings Binaryen 117, which cannot link what it compiles at -O2.
binaryen_version=121
fmt_version=12

# Debian 12's Emscripten is too old: its C++ library has no ranges.
has_usable_emscripten() {
  local version
  version=$(emcc -dumpversion 2>/dev/null) && ((${version%%.*} >= 4))
}

# Puts emcc and its companions on the PATH.
provide_emscripten() {
  has_usable_emscripten && return
  local instead="Emscripten 4 or later on the PATH (as emsdk gives)"
  conda_package emscripten "$emscripten_version" "$instead"
  conda_package binaryen "$binaryen_version" "$instead"
  # Not the package's bin/, whose Python and clang would hide the system's.
  PATH=$cache/emscripten-$emscripten_version/lib/emscripten-$emscripten_version:$PATH
  command -v node >/dev/null || PATH=$PATH:$cache/emscripten-$emscripten_version/bin
  export EM_BINARYEN_ROOT=$cache/binaryen-$binaryen_version
  has_usable_emscripten || fail "Emscripten does not run; delete $cache and try again"
}

# fetch_source PACKAGE FOLDER: unpacks a Debian source package, from the mirrors that this system
# uses. apt gets lists of its own, so this needs no root and changes no setting.
fetch_source() {
  local package=$1 folder=$2 release
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  mkdir -p "$folder"/{lists/partial,download}
  # shellcheck disable=SC2016 # apt expands these
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' "Release: $release" | sort -u >"$folder/sources.list"
  local apt=(apt-get -q -o Acquire::Retries=3 -o Dir::Etc::SourceList="$folder/sources.list"
    -o Dir::Etc::SourceParts=/dev/null -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder")
  "${apt[@]}" update || true
  (cd "$folder/download" && "${apt[@]}" source --download-only "$package")
  dpkg-source --extract "$folder"/download/*.dsc "$folder/source"
}

# from_source PACKAGE PREFIX WORK: runs install_PACKAGE in a copy of that package's source.
from_source() {
  local package=$1 prefix=$2 work=$3
  if [[ -d $cache/sources/$package ]]; then
    cp -a "$cache/sources/$package" "$work/source"
  elif command -v apt-get >/dev/null; then
    fetch_source "$package" "$work"
  else
    fail "without apt-get, unpack the source of $package as $cache/sources/$package"
  fi
  cd "$work/source" || exit
  "install_$package" "$prefix"
}

install_gmp() {
  # Debian leaves the manual out, but the configure script still names its folder.
  mkdir -p doc
  echo 'all install:' >doc/Makefile.in
  emconfigure ./configure --host=none --disable-assembly --disable-shared --prefix="$1" \
    CFLAGS=-O2 CC_FOR_BUILD=gcc
  make -j "$jobs"
  make install
}

install_utf8proc() {
  emcc -O2 -DUTF8PROC_STATIC -c utf8proc.c
  emar rcs "$1/lib/libutf8proc.a" utf8proc.o
  cp utf8proc.h "$1/include"
}

# Libraries that are only headers serve as they are. Each is linked by name, since /usr/include as
# a whole would put glibc's headers before Emscripten's.
link_headers() {
  local prefix=$1 name folder
  for name in boost tao nlohmann fmt; do
    for folder in /usr/local/include /usr/include ""; do
      [[ -d $folder/$name ]] && break
    done
    # The newest fmt, where it can be had, so that the tests meet both ends of the range.
    if [[ $name == fmt ]] && can_have_conda_package fmt "$fmt_version"; then
      conda_package fmt "$fmt_version"
      folder=$cache/fmt-$fmt_version/include
    fi
    [[ -n $folder ]] || fail "the headers <$name/...> are not installed"
    [[ $prefix/include/$name -ef $folder/$name ]] || ln -sfn "$folder/$name" "$prefix/include/$name"
  done
}

# configure_wasm FOLDER [CMAKE_OPTION...]: `configure` for WebAssembly, with all that it needs.
configure_wasm() {
  local prefix package
  install_packages run wasm
  provide_emscripten
  prefix=$cache/wasm-$(emcc -dumpversion)
  mkdir -p "$prefix"/{include,lib}
  link_headers "$prefix"
  for package in utf8proc gmp; do
    once "$prefix/$package.done" "Building $package for WebAssembly" from_source "$package" "$prefix"
  done
  configure "$@" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
    --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
}
