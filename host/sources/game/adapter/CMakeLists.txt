find_package(SDL2 REQUIRED)
add_library(vecdoom_adapter MODULE adapter.cpp program_image.cpp saving.cpp sound.cpp survey.cpp)
target_link_libraries(vecdoom_adapter PRIVATE vecdoom_flags SDL2::SDL2 ${CMAKE_DL_LIBS})
# It is loaded into a program that was built without the sanitizers.
target_compile_options(vecdoom_adapter PRIVATE -fno-sanitize=all)
target_link_options(vecdoom_adapter PRIVATE -fno-sanitize=all -Wl,--as-needed)
set_target_properties(vecdoom_adapter PROPERTIES PREFIX "" OUTPUT_NAME vecdoom-adapter)
install(TARGETS vecdoom_adapter LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/vecdoom)
