find_library(FLATBUFFERS_LIBRARY flatbuffers REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

vecdoom_library(wire vecdoom_base vecdoom_renderer)
target_link_libraries(vecdoom_wire PRIVATE vecdoom_schema ${FLATBUFFERS_LIBRARY} ${ZSTD_LIBRARY})

# These stay objects of their own, so that the game's adapter links them and nothing else.
set_source_files_properties(scene_encoder.cpp overlay_encoder.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
