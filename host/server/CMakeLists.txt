find_package(spdlog REQUIRED)

vecdoom_library(server vecdoom_wire vecdoom_device vecdoom_pipeline)
target_link_libraries(vecdoom_server PRIVATE Boost::headers spdlog::spdlog Threads::Threads)
