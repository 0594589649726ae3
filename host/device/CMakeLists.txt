find_package(Boost 1.74 REQUIRED)
find_package(ZLIB REQUIRED)
vecdoom_library(device vecdoom_vectors Boost::headers ZLIB::ZLIB Threads::Threads)
