vecdoom_test_suite(screen vecdoom_screen vecdoom_terminal PkgConfig::hwy)
