vecdoom_test_suite(pipeline vecdoom_pipeline PkgConfig::hwy)
