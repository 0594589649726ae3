vecdoom_test_suite(fit vecdoom_fit)
