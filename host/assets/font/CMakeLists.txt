vecdoom_library(font vecdoom_frame)
