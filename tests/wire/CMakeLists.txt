vecdoom_test_suite(wire vecdoom_wire vecdoom_pipeline)
target_compile_definitions(wire_tests PRIVATE VECDOOM_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
