vecdoom_test_suite(cli)
add_dependencies(cli_tests vecdoom manual)
target_compile_definitions(cli_tests PRIVATE
  VECDOOM_PROGRAM="$<TARGET_FILE:vecdoom>"
  VECDOOM_VERSION="${PROJECT_VERSION}"
  VECDOOM_INSTALL_COMMAND="'${CMAKE_COMMAND}' --install '${PROJECT_BINARY_DIR}'")
