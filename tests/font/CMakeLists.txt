vecdoom_test_suite(font vecdoom_font)
