find_package(ZLIB REQUIRED)
vecdoom_library(fpga vecdoom_frame vecdoom_serial Boost::headers ZLIB::ZLIB Threads::Threads)
vecdoom_simd_sources(fpga icebreaker/worst_case.cpp link/vector_code.cpp)
