find_package(ZLIB REQUIRED)
vecdoom_library(fpga vecdoom_frame Boost::headers ZLIB::ZLIB Threads::Threads)
vecdoom_simd_sources(fpga icebreaker/overcharge.cpp link/vector_code.cpp)

# The kernel's termios2 cannot share a translation unit with the <termios.h> that Asio includes.
set_source_files_properties(serial/serial_tuning.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
