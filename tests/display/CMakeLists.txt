vecdoom_test_suite(display vecdoom_cost_models vecdoom_display SDL2::SDL2)

add_executable(measure_window benchmark/window.cpp)
target_link_libraries(measure_window PRIVATE vecdoom_window vecdoom_protocol)
