find_package(rapidcheck REQUIRED)
vecdoom_test_suite(wad vecdoom_wad rapidcheck)
