vecdoom_library(font vecdoom_vectors)
