#!/bin/sh
# Runs contract/import/is_shared_with_kernels/graph@device-local/auto/graph by itself, and fails if it does.
# FERRY_PROGRAMS names Ferry's bin folder, if that has moved. ROUNDS is how often to try.
cd "$(dirname "$0")" || exit 2

[ "${FERRY_PROGRAMS:-}" ] || FERRY_PROGRAMS=/opt/ferry/bin
program=$FERRY_PROGRAMS/ferry-conform
[ -x "$program" ] || program=$(command -v ferry-conform) ||
  { echo "cannot find ferry-conform; set FERRY_PROGRAMS to its folder" >&2 && exit 2; }

scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
export FERRY_CACHE_DIR="$scratch"
export XDG_CACHE_HOME="$scratch"
export POCL_CACHE_DIR="$scratch"
export MESA_SHADER_CACHE_DIR="$scratch"
export CUDA_CACHE_PATH="$scratch"
export AMD_COMGR_CACHE_DIR="$scratch"

for round in $(seq "${ROUNDS:-20}"); do
  timeout --verbose -k 5 180 "$program" \
    --only=contract/import/is_shared_with_kernels/graph --device=toy --driver-plugin=/opt/toy/fickle.so --memory=device-local --detensor=auto --exec=graph "$@" ||
    { echo "round $round failed with status $?" >&2 && exit 1; }
done
