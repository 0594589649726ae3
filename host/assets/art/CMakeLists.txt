find_package(cereal REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

add_subdirectory(tracer)
vecdoom_library(art vecdoom_tracer vecdoom_picture vecdoom_svg vecdoom_patch_roles Threads::Threads)
target_link_libraries(vecdoom_art PRIVATE cereal::cereal ${XXHASH_LIBRARY})

# Cached art is filed under a hash of the sources that make it, so that none outlives a change.
file(GLOB_RECURSE tracer_sources CONFIGURE_DEPENDS
  tracer/*.cpp tracer/*.hpp cache.cpp catalogue.cpp strokes.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tracer_sources})
set(fingerprint ${CMAKE_SYSTEM_PROCESSOR})
foreach(source IN LISTS tracer_sources)
  file(SHA1 ${source} hash)
  string(SHA1 fingerprint ${fingerprint}${hash})
endforeach()
target_compile_definitions(vecdoom_art PRIVATE VECDOOM_TRACER_FINGERPRINT="${fingerprint}")
