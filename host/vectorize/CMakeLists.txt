find_package(PkgConfig REQUIRED)
pkg_check_modules(hwy REQUIRED IMPORTED_TARGET GLOBAL libhwy)

vecdoom_library(vectorize vecdoom_art vecdoom_overlay vecdoom_renderer vecdoom_frame)
target_link_libraries(vecdoom_vectorize PRIVATE PkgConfig::hwy)
vecdoom_hot_loops(vectorize)
# Highway includes this file in itself.
set_source_files_properties(sampling.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_subdirectory(overlay)
