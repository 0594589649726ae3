vecdoom_test_suite(display vecdoom_display SDL2::SDL2)
