vecdoom_test_suite(settings vecdoom_game_menu)
target_compile_definitions(settings_tests PRIVATE
  VECDOOM_RELEASED_SETTINGS="${CMAKE_CURRENT_SOURCE_DIR}/released.ini")
