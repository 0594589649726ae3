vecdoom_library(frame vecdoom_base)
