vecdoom_test_suite(viewer vecdoom_viewer SDL2::SDL2)
