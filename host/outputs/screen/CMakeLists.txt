vecdoom_library(screen vecdoom_frame)
vecdoom_hot_loops(screen)
vecdoom_simd_sources(screen line_raster.cpp pixel_rows.cpp)
