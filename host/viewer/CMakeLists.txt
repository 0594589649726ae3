find_package(SDL2 REQUIRED)
vecdoom_library(viewer vecdoom_device vecdoom_font vecdoom_picture Threads::Threads)
target_link_libraries(vecdoom_viewer PRIVATE SDL2::SDL2)
