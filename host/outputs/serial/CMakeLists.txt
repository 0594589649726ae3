vecdoom_library(serial vecdoom_base)
