vecdoom_test_suite(protocol vecdoom_protocol vecdoom_pipeline)
target_compile_definitions(protocol_tests PRIVATE VECDOOM_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
