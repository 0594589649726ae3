vecdoom_library(launcher vecdoom_renderer)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
target_link_libraries(vecdoom_launcher PRIVATE PkgConfig::zip PkgConfig::xxhash)
add_dependencies(vecdoom_launcher vecdoom_adapter)

file(RELATIVE_PATH adapter_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/vecdoom)
target_compile_definitions(vecdoom_launcher PRIVATE
  VECDOOM_INSTALLED_ADAPTER="${adapter_folder}/$<TARGET_FILE_NAME:vecdoom_adapter>"
  VECDOOM_BUILT_ADAPTER="$<TARGET_FILE:vecdoom_adapter>")
