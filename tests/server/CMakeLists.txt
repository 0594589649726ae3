vecdoom_test_suite(server vecdoom_cost_models vecdoom_server)
add_dependencies(server_tests vecdoom)
target_compile_definitions(server_tests PRIVATE
  VECDOOM_PROGRAM="$<TARGET_FILE:vecdoom>"
  VECDOOM_SOURCE="${PROJECT_SOURCE_DIR}"
  VECDOOM_PYTHON="${VECDOOM_PYTHON}")

add_executable(measure_subscribers benchmark/subscribers.cpp)
target_link_libraries(measure_subscribers PRIVATE vecdoom_beam vecdoom_socket)
