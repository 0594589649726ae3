vecdoom_library(screen vecdoom_frame)
vecdoom_hot_loops(screen)
