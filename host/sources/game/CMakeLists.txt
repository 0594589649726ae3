add_subdirectory(adapter)
vecdoom_library(game vecdoom_renderer vecdoom_patch_roles Threads::Threads)
add_dependencies(vecdoom_game vecdoom_adapter)

file(RELATIVE_PATH hook_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/vecdoom)
target_compile_definitions(vecdoom_game PRIVATE
  VECDOOM_INSTALLED_HOOK="${hook_folder}/$<TARGET_FILE_NAME:vecdoom_adapter>"
  VECDOOM_BUILT_HOOK="$<TARGET_FILE:vecdoom_adapter>")
