vecdoom_test_suite(compare vecdoom_compare vecdoom_sim vecdoom_wire)
add_dependencies(compare_tests vecdoom)
target_compile_definitions(compare_tests PRIVATE VECDOOM_PROGRAM="$<TARGET_FILE:vecdoom>")
