find_package(SDL2 REQUIRED)
find_package(X11 REQUIRED)
vecdoom_library(window vecdoom_screen)
target_link_libraries(vecdoom_window PRIVATE SDL2::SDL2 X11::X11)
# Xlib's header defines macros with common names, such as None and Status.
set_source_files_properties(lost_screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
