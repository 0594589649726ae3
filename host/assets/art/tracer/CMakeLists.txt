vecdoom_library(tracer vecdoom_wad vecdoom_frame)
vecdoom_hot_loops(tracer)
