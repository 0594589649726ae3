find_package(spdlog REQUIRED)
vecdoom_library(base fmt::fmt spdlog::spdlog Boost::headers)
