vecdoom_test_suite(game vecdoom_game)

find_package(SDL2 REQUIRED)
add_executable(true_color_engine true_color/engine.cpp)
target_link_libraries(true_color_engine PRIVATE SDL2::SDL2)
# Like any stock engine it is built without the sanitizers, which must be loaded before the adapter.
target_compile_options(true_color_engine PRIVATE -fno-sanitize=all)
target_link_options(true_color_engine PRIVATE -fno-sanitize=all)
add_dependencies(game_tests true_color_engine)
target_compile_definitions(game_tests PRIVATE TRUE_COLOR_ENGINE="$<TARGET_FILE:true_color_engine>")
