vecdoom_test_suite(game vecdoom_game)
