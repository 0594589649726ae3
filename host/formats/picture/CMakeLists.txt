find_package(PNG REQUIRED)
vecdoom_library(picture vecdoom_frame PNG::PNG)
target_link_libraries(vecdoom_picture PRIVATE Boost::headers)
