vecdoom_test_suite(play vecdoom_game vecdoom_server)
add_dependencies(play_tests vecdoom manual)
get_target_property(definitions cli_tests COMPILE_DEFINITIONS)
target_compile_definitions(play_tests PRIVATE ${definitions})
