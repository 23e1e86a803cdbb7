#!/usr/bin/env bash
# Runs census.cgt in parts under GNU parallel, and merges their --json lines into one table.
#
#   census.sh [PARTS [ROWS COLUMNS]] [OPTION FOR PARALLEL...]
#   census.sh 8 4 4
#   census.sh 64 4 5 --sshlogin :,alice,bob
#
# Each machine needs upstar on its PATH, or at the path in $UPSTAR.
set -euo pipefail

numbers=()
while [[ ${1-} =~ ^[1-9][0-9]*$ ]]; do
  numbers+=("$1")
  shift
done
parts=${numbers[0]-4} rows=${numbers[1]-3} columns=${numbers[2]-4}

upstar=${UPSTAR-upstar}
[[ $upstar == */* ]] && upstar=$(realpath --no-symlinks --canonicalize-missing "$upstar")
cd "$(dirname "$0")"

# Other machines need a copy of the script.
if [[ " $*" =~ \ (-S|--sshlogin|--slf) ]]; then set -- --basefile census.cgt "$@"; fi

run_parts() {
  seq "$parts" | parallel --quote --keep-order --halt soon,fail=1 "$@" \
    "$upstar" --json census.cgt {} "$parts" "$rows" "$columns"
}

# A printed line is {"type":"print",...,"text":"TEMPERATURE COUNT BOARD"}.
merge() {
  awk -F '"text":"' '
    /"type":"print"/ {
      split($2, field, /[ "]/)
      count[field[1]] += field[2]
      if (!(field[1] in example)) example[field[1]] = field[3]
    }
    END {
      for (t in count) {
        size = split(t, fraction, "/") == 2 ? fraction[1] / fraction[2] : t
        printf "%f %11s %9d  %s\n", size, t, count[t], example[t]
      }
    }' | LC_ALL=C sort --general-numeric-sort | cut --delimiter=' ' --fields=2-
}

if ! lines=$(run_parts "$@"); then
  grep -v '"type":"print"\|"ok":true' <<<"$lines" >&2 || true
  echo "census.sh: a part failed, so there is no table" >&2
  exit 1
fi
printf '%11s %9s  %s\n' temperature boards example
merge <<<"$lines"
