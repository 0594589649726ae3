add_subdirectory(adapter)
vecdoom_library(game vecdoom_renderer vecdoom_patch_roles Threads::Threads)
find_package(SDL2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(vecdoom_game PRIVATE SDL2::SDL2 PkgConfig::zip)
add_dependencies(vecdoom_game vecdoom_adapter)

file(RELATIVE_PATH adapter_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/vecdoom)
target_compile_definitions(vecdoom_game PRIVATE
  VECDOOM_INSTALLED_ADAPTER="${adapter_folder}/$<TARGET_FILE_NAME:vecdoom_adapter>"
  VECDOOM_BUILT_ADAPTER="$<TARGET_FILE:vecdoom_adapter>")
