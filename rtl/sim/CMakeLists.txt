vecdoom_library(sim vecdoom_device)
target_include_directories(vecdoom_sim PUBLIC ${PROJECT_SOURCE_DIR}/rtl)
