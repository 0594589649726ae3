vecdoom_test_suite(fpga vecdoom_fpga)

# This one visits half a billion pixels, so it is optimized in every build, and not sanitized.
set_source_files_properties(shape_sweep.cpp PROPERTIES
  COMPILE_OPTIONS "-O2;-fno-sanitize=all" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
