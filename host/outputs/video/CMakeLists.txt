vecdoom_library(video vecdoom_frame)
