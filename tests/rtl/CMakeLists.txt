vecdoom_test_suite(rtl vecdoom_sim)
