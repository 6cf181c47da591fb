#!/usr/bin/env bash
# ReLayout's Table 2 at small size: word boxes against LayoutMask's inputs, each trained and scored on three sources of
# words and segments. Usage: bench/ocr-robustness.sh DATA_FOLDER OUT_FOLDER, where DATA_FOLDER holds funsd and funsd-r.
set -euo pipefail
relayout() { node "$(dirname "$0")/../apps/cli/dist/main.js" "$@"; }

while read -r name data protocol layout; do
  relayout train --data "$1/$data" --model sentence-transformers/all-MiniLM-L6-v2 --out "$2/$name" \
    --protocol "$protocol" --layout "$layout" --preset baseline --learning-rate 2e-4 --resume >&2
  echo "$name: $(relayout eval --data "$1/$data" --model "$2/$name" | grep 'all entities')"
done <<RUNS
gold-words funsd file-order words
gold-layoutmask funsd gold-segments layoutmask
funsd-r-words funsd-r file-order words
funsd-r-layoutmask funsd-r file-order layoutmask
scan-words funsd scan words
scan-layoutmask funsd scan layoutmask
RUNS
