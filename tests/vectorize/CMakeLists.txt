vecdoom_test_suite(vectorize vecdoom_vectorize vecdoom_fit vecdoom_fpga PkgConfig::hwy)
