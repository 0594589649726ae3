# shellcheck shell=sh
# Shared by the scripts here, which are run from the project's root after a build.

build=${VECDOOM_BUILD:-build}
core=${VECDOOM_CORE:-icebreaker}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# build_variant VERILATOR_ARGUMENT...: makes $build/variant_vecdoom with another design as the core.
build_variant() {
  sh rtl/sim/verilate "$build/variant" "$core" "$@"
  cmake --build "$build" --target variant_vecdoom >"$scratch/build.log" ||
    { cat "$scratch/build.log" && exit 2; }
}

# design_in FOLDER: the core's sources, packages first.
design_in() {
  find "$1/common" "$1/$core" -name '*_pkg.sv'
  find "$1/common" "$1/$core" -name '*.sv' ! -name '*_pkg.sv'
}
