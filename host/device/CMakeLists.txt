find_package(ZLIB REQUIRED)
vecdoom_library(device vecdoom_vectors Boost::headers ZLIB::ZLIB Threads::Threads)

# The kernel's termios2 cannot share a translation unit with the <termios.h> that Asio includes.
target_sources(vecdoom_device PRIVATE tty/serial_tuning.cpp)
set_source_files_properties(tty/serial_tuning.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
