find_package(spdlog REQUIRED)

vecdoom_library(server vecdoom_delivery vecdoom_socket)
target_link_libraries(vecdoom_server PRIVATE Boost::headers spdlog::spdlog Threads::Threads)
