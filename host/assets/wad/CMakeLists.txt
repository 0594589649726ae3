find_package(ZLIB REQUIRED)
vecdoom_library(wad vecdoom_frame ZLIB::ZLIB)
