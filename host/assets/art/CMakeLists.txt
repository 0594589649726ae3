vecdoom_library(art vecdoom_picture vecdoom_svg vecdoom_wad vecdoom_frame Threads::Threads)

# Cached drawings are filed under a hash of the tracer's sources, so that none outlives a change.
file(GLOB tracer_sources CONFIGURE_DEPENDS *.cpp *.hpp ../../frame/palette.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tracer_sources})
set(fingerprint ${CMAKE_SYSTEM_PROCESSOR})
foreach(source IN LISTS tracer_sources)
  file(SHA1 ${source} hash)
  string(SHA1 fingerprint ${fingerprint}${hash})
endforeach()
target_compile_definitions(vecdoom_art PRIVATE VECDOOM_TRACER_FINGERPRINT="${fingerprint}")
