find_package(SDL2 REQUIRED)
vecdoom_library(window vecdoom_screen)
target_link_libraries(vecdoom_window PRIVATE SDL2::SDL2)
