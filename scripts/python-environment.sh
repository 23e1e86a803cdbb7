# shellcheck shell=bash
# shellcheck disable=SC2154  # root and cache come from common.sh
# A Python that has all that python/environment.txt lists.

python_version=3.14

create_python_by_conda() {
  rm -rf "$1"
  micromamba create --yes --prefix "$1" --override-channels --channel conda-forge \
    "python=$python_version" --file "$root/python/environment.txt"
}

create_python_by_venv() {
  python3 -m venv --clear "$1"
  "$1/bin/python" -m pip install --requirement "$root/python/environment.txt"
}

# Sets $python: to UPSTAR_PYTHON, or else to an environment in the cache. That comes from
# conda-forge if there is micromamba, and otherwise from pip.
provide_python() {
  local prefix create=create_python_by_conda
  python=${UPSTAR_PYTHON:-}
  [[ -z $python ]] || return 0
  prefix=$cache/python-$python_version-$(cksum <"$root/python/environment.txt" | cut -d ' ' -f 1)
  if [[ ! -e $prefix.done ]] && ! command -v micromamba >/dev/null; then
    install_packages venv
    create=create_python_by_venv
  fi
  once "$prefix.done" "Installing Python's packages" "$create" "$prefix"
  python=$prefix/bin/python
}
