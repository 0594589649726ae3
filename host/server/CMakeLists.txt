find_package(spdlog REQUIRED)

vecdoom_library(server vecdoom_socket vecdoom_fpga vecdoom_fpga vecdoom_pipeline)
target_link_libraries(vecdoom_server PRIVATE Boost::headers spdlog::spdlog Threads::Threads)
