find_package(Boost 1.74 REQUIRED)

vecdoom_library(compare vecdoom_device vecdoom_font vecdoom_picture vecdoom_viewer)
target_link_libraries(vecdoom_compare PRIVATE Boost::headers)
