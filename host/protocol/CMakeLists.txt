find_package(nlohmann_json REQUIRED)
find_library(FLATBUFFERS_LIBRARY flatbuffers REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

vecdoom_library(protocol vecdoom_frame)
target_link_libraries(vecdoom_protocol PRIVATE Boost::headers nlohmann_json::nlohmann_json
  vecdoom_schema ${FLATBUFFERS_LIBRARY} ${ZSTD_LIBRARY})
add_subdirectory(socket)
