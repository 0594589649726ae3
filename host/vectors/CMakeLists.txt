vecdoom_library(vectors vecdoom_base)
