vecdoom_test_suite(verify vecdoom_verify vecdoom_sim vecdoom_protocol)
add_dependencies(verify_tests vecdoom)
target_compile_definitions(verify_tests PRIVATE VECDOOM_PROGRAM="$<TARGET_FILE:vecdoom>")
