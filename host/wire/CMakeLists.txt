find_library(FLATBUFFERS_LIBRARY flatbuffers REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

vecdoom_library(wire vecdoom_device vecdoom_renderer)
target_link_libraries(vecdoom_wire PRIVATE vecdoom_schema ${FLATBUFFERS_LIBRARY} ${ZSTD_LIBRARY})
