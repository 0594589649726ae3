vecdoom_library(fit vecdoom_frame)
vecdoom_hot_loops(fit)
